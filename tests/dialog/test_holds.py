"""The pause, the microphone's state and a lost speaker."""

import pytest

from engine import Level, Player
from tests.helpers import ADA_AND_BEN, MINI, Table, in_order, settings
from voicegame.dialog.effects import RestartHearing
from voicegame.inputs import Listening, SoundBegan, SoundEnded, Speaking
from voicegame.settings import Lineup

WITH_BOT = (Player("Ada"), Player("Pixel", Level.HARD))


@pytest.fixture
def draw():
    return Table(lineup=Lineup(MINI, ADA_AND_BEN), listens=False)


def test_stop_hushes_the_draw(draw):
    draw.hear("stop")
    assert draw.listen() == ""


def test_slower_is_heard_in_the_draw_and_is_no_song(draw):
    draw.step(SoundBegan())
    draw.hear("slower")
    draw.step(SoundEnded(0.6, loud=False))
    heard = draw.listen()
    assert heard.startswith("170 words a minute.")
    assert heard.endswith("sing!")


def test_a_pause_holds_the_ceremony(draw):
    draw.listen()
    draw.hear("pause")
    draw.step(SoundBegan())
    draw.step(SoundEnded(3, loud=False))
    assert draw.patience is None
    assert draw.listen().startswith("Paused.")
    draw.hear("continue")
    assert draw.listen().endswith("sing!")


@pytest.mark.parametrize(
    "lines", [["end game", "yes", "play again"], ["end game", "yes", "pause", "yes"]]
)
def test_a_pause_ends_with_its_game(lines):
    table = Table(in_order(), ceremony=False)
    table.type("pause", *lines, "b1")
    assert table.moves == "B1"


@pytest.mark.parametrize("line", ["hands free", "start listening", "screen reader off"])
def test_the_game_listens_whenever_it_says_so(line):
    table = Table(in_order())
    table.hear("stop listening")
    assert "listening" in table.type(line).lower()
    table.hear("bravo one")
    assert table.moves == "B1"


def test_it_does_not_claim_to_listen_when_it_cannot():
    assert Table(in_order(), microphone=False).type("hands free") == "The microphone is not in use."
    tapping = Table(in_order(), settings=settings(tap_to_talk=True))
    assert tapping.type("start listening").startswith("Tap to talk.")


def test_start_listening_tries_failed_hearing_again():
    table = Table(in_order())
    table.step(Listening((), has_failed=True))
    assert table.type("start listening") == "One moment."
    assert table.has(RestartHearing)


def test_bots_wait_for_a_lost_speaker_and_what_was_missed_is_told():
    table = Table(in_order(players=WITH_BOT))
    table.type("a1")
    table.lose_sound()
    assert table.type("d1") == ""
    assert (table.patience, table.dialog.is_busy) == (None, False)
    assert table.step(Speaking(2)) == (
        "To catch up: Alpha one. One three. Delta one. Five three. It's Pixel's turn."
    )
    assert table.dialog.is_busy


def test_a_player_who_can_see_may_go_on_without_sound():
    table = Table(in_order(players=WITH_BOT, moves="pass"))
    table.lose_sound()
    table.type("continue")
    assert table.dialog.is_busy


def test_a_screen_reader_needs_no_speaker_of_ours():
    table = Table(in_order(players=WITH_BOT, moves="pass"), settings=settings(screen_reader=True))
    table.lose_sound()
    assert table.dialog.is_busy
