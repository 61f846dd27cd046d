from dataclasses import replace

import pytest

from tests.helpers import ADA_AND_BEN, MINI, Table, in_order, language, played_out
from voicegame.settings import Lineup


@pytest.fixture
def stations():
    ada = Table(in_order())
    return ada, ada.seat_guest("phone", language("fr"), "Ben")


def test_a_whole_game_at_two_stations_in_two_languages():
    ada = Table(lineup=Lineup(MINI, ADA_AND_BEN), seed=3, listens=False)
    ben = ada.seat_guest("phone", language("fr"), "Ben")
    ada.is_listening = True
    for _ in range(3):
        ada.wait()
    whole = played_out(ada.saved)
    for number, move in enumerate(whole.moves):
        is_adas = replace(whole, moves=whole.moves[:number]).replay()[0].turn == 0
        if is_adas:
            ada.hear(str(move))
        else:
            ben.hear("prendre" if move == "take" else str(move))
    assert ada.saved.moves == whole.moves
    flips = sum(move != "take" for move in whole.moves)
    rows = ("Alpha", "Bravo", "Charlie", "Delta")
    for station in (ada, ben):
        assert sum(line.startswith(rows) for line in station.transcript) == flips
    assert "Game over!" in " ".join(ada.transcript)
    assert "Fin de la partie" in " ".join(ben.transcript)
    assert (ada.transcript[-1], ben.transcript[-1]) == ("Play again?", "On rejoue ?")


def test_an_answer_a_refusal_and_a_setting_stay_at_their_station(stations):
    ada, ben = stations
    before = list(ada.transcript)
    assert ben.type("b1") == "Attendez, c'est à Ada."
    assert ben.type("my chains").startswith("Ben")
    ben.type("faster")
    assert (ada.transcript, ada.preferences.rate, ben.preferences.rate) == (before, 190, 220)


def test_a_question_is_answered_only_where_it_was_put(stations):
    ada, ben = stations
    ada.hear("bravo one", ask=True)
    ben.type("oui")
    assert ada.moves == ""
    ada.hear("yes")
    assert ben.transcript[-1] == "Bravo un. Trois un."


def test_a_move_outdates_a_question_elsewhere(stations):
    ada, ben = stations
    ada.type("b1")
    ben.press("z")
    ada.type("b2")
    ben.type("oui")
    assert ada.moves == "B1 B2"


def test_the_pause_is_shared_and_the_microphone_is_not(stations):
    ada, ben = stations
    ben.type("stop listening", "pause")
    assert ada.hear("bravo one").startswith("Paused.")
    assert ben.hear("continuer") == ""
