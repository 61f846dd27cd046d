"""Whose daily deal it is, and getting back to a game that was left, from one run to the next."""

from datetime import timedelta

import pytest

from tests.dialog.test_evening import finish
from tests.remote.evening import DAY, Evening
from voicegame.storage.saves import load

TOMORROW = DAY + timedelta(1)


@pytest.fixture
def computer():
    evening = Evening("--daily", "--players", "Mia")
    yield evening
    evening.kill()


def test_the_daily_deal_goes_to_whoever_keeps_it_up(computer):
    finish(computer)
    computer.restart("--players", "Ann,Ben")
    computer.today = TOMORROW
    assert "Mia, this is the deal for February 1" in computer.restart("--daily")
    assert "two days in a row" in finish(computer)


def test_a_new_game_in_between_does_not_forget_the_player(computer):
    assert computer.type("new game", "yes", "daily deal").startswith("Mia, this is the deal")


def test_in_the_middle_of_yesterdays_deal_asking_again_gives_todays(computer):
    computer.type("a1")
    computer.today = TOMORROW
    assert "January 31, 2027. Today has a new deal." in computer.restart("--daily")
    assert "deal for February 1" in computer.type("daily deal", "yes")
    assert "back to your deal" in computer.restart("--daily", DAY)


@pytest.mark.parametrize("line", ["call me Omar", "I'm Omar"])
def test_another_name_before_a_move_is_another_player(computer, line):
    computer.type("a1")
    assert "Mia, back to your deal" in computer.restart("--daily")
    assert computer.type(line).startswith("Omar, this is the deal")
    finish(computer)
    assert "Mia, back to your deal" in computer.restart("--daily", "--players", "Mia")
    assert len(computer.match.record.moves) == 1
    assert computer.table.records.names == ["Omar"]


def test_a_daily_try_goes_on_under_a_new_name(computer):
    computer.type("a1")
    computer.restart("--players", "Mia,Ben")
    computer.type("rename Mia to Amelia")
    assert computer.restart("--daily").count("Amelia") == 2
    assert "Mia" not in finish(computer)
    assert computer.table.records.standing("Amelia", DAY).daily_streak == 1


def test_a_spare_name_is_told_how_to_change_and_keeps_its_file(tmp_path):
    computer = Evening("--daily", "--save", tmp_path / "daily.json")
    assert "call me, and the name" in " ".join(computer.said)
    computer.type("call me Mia", "a1")
    computer.kill()
    saved = load(tmp_path / "daily.json")
    assert (saved.players[0].name, len(saved.moves), saved.daily) == ("Mia", 1, DAY)


def test_games_with_no_opponent_are_not_told_as_losses(computer):
    finish(computer)
    assert computer.type("records").startswith("Mia: one game, with no opponent.")


def test_continue_in_the_set_up_finds_the_game_of_those_people(computer):
    computer.restart("--players", "Ann,Ben,Cy")
    computer.type("a1", "Cy is leaving")
    left = computer.match.record
    computer.restart("--players", "Di,Ed")
    computer.restart("--players", "Gran,Joe")
    computer.type("end game", "yes")
    computer.restart("--no-ceremony")
    assert computer.type("continue") == "Continue the unfinished game of Di and Ed?"
    assert computer.type("no").startswith("Gran and Joe")
    assert computer.type("ann, Ben", "continue") == "Continue the unfinished game of Ann and Ben?"
    computer.type("yes")
    assert computer.match.record == left
    computer.type("a2")
    computer.restart()
    assert len(computer.match.record.moves) == 2


def test_continue_with_nothing_to_continue_says_so(computer):
    finish(computer)
    computer.restart("--no-ceremony")
    assert computer.type("continue").startswith("There is no unfinished game to continue. How many")
