import pytest

from engine import Deck, Level, Player, Rules
from tests.helpers import ADA_AND_BEN, MINI, Table, in_order, settings
from voicegame.commands import MOVES
from voicegame.dialog.effects import Download
from voicegame.inputs import SoundBegan, SoundEnded
from voicegame.settings import Lineup

LINEUP = Lineup(MINI, ADA_AND_BEN)


@pytest.mark.parametrize(
    ("people", "deck", "seats"),
    [("one", Deck.MINI, 2), ("four", Deck.SMALL, 4), ("eight", Deck.STANDARD, 8)],
)
def test_a_first_game_takes_two_answers(people, deck, seats):
    table = Table()
    assert table.opening.endswith("How many people are playing?")
    table.hear(people)
    table.hear("yes")
    assert (table.saved.rules.deck, len(table.saved.players)) == (deck, seats)


def test_the_line_up_can_be_changed_in_any_order():
    table = Table()
    table.type("corners", "Zoë, 李", "add a bot", "hard", "chains of three")
    assert "long" in table.type("start")
    assert table.saved.rules == Rules(corners=True, min_chain=3)
    assert table.saved.players == (Player("Zoë"), Player("李"), Player("Sprocket", Level.HARD))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ada, ada", "Two players are called ada."),
        ("12", "not twelve"),
    ],
)
def test_a_line_up_that_makes_no_game_is_refused(line, reason):
    table = Table()
    assert reason in table.type(line)
    assert table.type("yes").endswith("How many people are playing?")


def test_a_later_game_offers_the_same_as_last_time():
    table = Table(settings=settings(last_game=LINEUP))
    assert table.opening.endswith("Ada and Ben, with the mini deck. Same as last time?")
    table.hear("yes")
    assert table.saved.players == ADA_AND_BEN


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_download_is_offered_once_and_needs_a_yes(answer):
    table = Table(download_megabytes=332)
    assert "332 megabytes" in table.opening
    table.hear(answer)
    assert table.has(Download) == (answer == "yes")
    assert "megabytes" not in Table(download_megabytes=332, settings=table.settings).opening


@pytest.mark.parametrize("way", [Table.hear, Table.type])
def test_the_download_can_be_asked_for_in_a_game_and_still_needs_a_yes(way):
    table = Table(in_order(), download_megabytes=332)
    for answer in ("no", "yes"):
        assert "332 megabytes" in way(table, "improve hearing")
        assert not table.has(Download)
        way(table, answer)
    assert table.has(Download)
    assert "nothing to download" in way(Table(in_order()), "improve hearing")


def test_a_running_screen_reader_is_offered():
    table = Table(screen_reader_found=True)
    table.type("yes")
    assert table.preferences.screen_reader


def test_an_unfinished_game_is_offered():
    table = Table(unfinished=in_order(moves="B1"))
    assert table.type("yes").endswith("It's Ada's turn. Face up: Bravo one. Three one.")


def test_the_ceremony_listens_and_hears_no_move():
    table = Table(lineup=LINEUP)
    assert table.opening.endswith("sing!")
    assert not table.situation.heeded & MOVES
    table.step(SoundBegan())
    assert table.step(SoundEnded(4, loud=True)).endswith("Quietly.")
    assert table.wait().startswith("I didn't hear a thing. Perfect.")
    table.step(SoundBegan())
    assert "goes first" in table.step(SoundEnded(0.1, loud=True))


def test_the_ceremony_can_be_skipped():
    assert Table(lineup=LINEUP).press(" ").endswith("Quietly.")
    assert "goes first" in Table(lineup=LINEUP).hear("skip")
    table = Table(lineup=LINEUP)
    table.type("b1")
    assert table.moves == "B1"


def test_a_rematch_is_a_new_game_in_which_the_winner_keeps_the_title():
    table = Table(in_order(moves="pass B1 B2 take end"), ceremony=False)
    assert "Ben plays the winner and the amazing." in table.hear("yes")
    assert (table.saved.moves, table.saved.first) == ((), 1)


def test_the_tutorial_copes_with_a_learner_who_wanders():
    table = Table()
    table.hear("tutorial")
    assert "I'll turn it back" in table.hear("charlie three")
    assert "no such place" in table.hear("golf one")
    table.hear("alpha one")
    assert "That's a miss" in table.hear("bravo two")
    assert "Coach takes it" in table.let_bots_play()
    table.type("a1 d1")
    assert table.hear("take").endswith("Three five was at bravo two.")
    said = table.type("b2", "take")
    assert "Learner steals Coach's chain!" in said
    assert said.endswith("How many people are playing?")
    assert table.logged("move") == []


def test_the_tutorial_gives_a_game_back_as_it_was():
    table = Table(in_order(moves="B1"))
    assert table.type("tutorial", "a1", "skip").endswith("Face up: Bravo one. Three one.")
    assert table.moves == "B1"


@pytest.mark.parametrize(
    ("lines", "people", "bots"),
    [
        (["two bots", "three people"], 3, 2),
        (["just me", "two bots", "three people"], 3, 2),
        (["just me", "three people"], 3, 0),
        (["no bots", "just me"], 1, 0),
        (["five people", "easy"], 5, 0),
        (["five people", "hard"], 5, 0),
        (["two people", "hard bot"], 2, 1),
        (["chains of four", "two people"], 2, 0),
        (["nine bots", "two people"], 2, 0),
        (["1" * 26, "9" * 999, "two people"], 2, 0),
    ],
)
def test_an_answer_changes_only_what_it_names(lines, people, bots):
    table = Table()
    table.type(*lines, "start")
    is_bot = [bool(player.bot) for player in table.saved.players]
    assert is_bot == [False] * people + [True] * bots


@pytest.mark.parametrize(
    ("line", "reason"),
    [("chains of four", "must be two or three"), ("1" * 26, "one to eight players")],
)
def test_an_answer_that_can_never_do_is_refused_at_once(line, reason):
    assert reason in Table().type(line)


def test_the_menu_reads_as_people_speak():
    assert Table().press("escape").startswith("Just me, one of")
