from engine import Player
from tests.helpers import Table, in_order


def with_names(*names):
    return Table(in_order(players=tuple(map(Player, names))))


def away(table):
    return [player.name for player in table.saved.players if player.away]


def test_a_name_stays_text_in_every_command_that_holds_it():
    table = with_names("\x1b[2JAda", "Ben")
    table.type("play for me")
    table.press("escape", *["down"] * 20)
    assert "[2JAda is back" in " ".join(table.transcript)
    assert "\x1b" not in " ".join(table.transcript)


def test_names_that_differ_only_by_an_accent_are_two_people():
    for name in ("José", "Jose"):
        table = with_names("Ada", "José", "Jose")
        table.type(f"play for {name}")
        assert away(table) == [name]


def test_a_name_that_cannot_be_said_can_come_back():
    table = with_names("😀", "Ben", "Cy")
    table.type("play for me", "play for Ben")
    assert table.hear("i'm back") == "Is 😀 back?"
    assert table.hear("no") == "Is Ben back?"
    table.hear("i'm back")
    assert table.hear("yes").startswith("Welcome back, 😀.")
    assert away(table) == ["Ben"]
