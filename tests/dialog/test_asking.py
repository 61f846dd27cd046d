"""A yes or a no settles the last question spoken, and nothing else."""

from dataclasses import replace

import pytest

from tests.helpers import Table, in_order, played_out
from voicegame.dialog.effects import Download
from voicegame.inputs import Leaving

WHOLE = played_out(in_order())


@pytest.fixture
def last_take():
    return Table(replace(WHOLE, moves=WHOLE.moves[:-1]))


@pytest.mark.parametrize("word", ["yes", "no"])
def test_a_bystanders_answer_before_the_question_does_nothing(last_take, word):
    with last_take.talking_over():
        last_take.hear("take")
        last_take.listen(parts=1)
        last_take.hear(word)
    heard = last_take.listen()
    assert "amazing" in heard
    assert heard.endswith("Play again?")
    assert (last_take.has_left, last_take.saved.moves) == (False, WHOLE.moves)


def test_an_answer_that_began_before_the_question_does_not_count(last_take):
    with last_take.talking_over():
        last_take.hear("take")
        version = last_take.situation.version
    last_take.listen()
    assert last_take.hear("no", version=version) == ""
    assert last_take.hear("no") == "Say what to change, start, or quit."


@pytest.mark.parametrize("line", ["no", "yes", "quit", "score", "stop"])
def test_no_command_costs_the_titles(last_take, line):
    with last_take.talking_over():
        last_take.type("take", line)
    heard = last_take.listen()
    assert "Game over!" in heard
    assert "amazing" in heard


def test_a_question_that_was_cut_off_comes_again(last_take):
    with last_take.talking_over():
        last_take.hear("take")
        last_take.hear("slower")
    assert last_take.listen().endswith("170 words a minute. Play again?")


def test_a_question_that_was_hushed_is_put_before_it_is_answered():
    table = Table(download_megabytes=332, listens=False)
    table.type("stop")
    assert table.listen() == ""
    table.type("yes")
    assert not table.has(Download)
    assert table.listen().endswith("Shall I fetch it?")


@pytest.mark.parametrize("way", [Table.hear, Table.type])
def test_a_late_yes_to_a_lapsed_question_starts_no_download(way):
    table = Table(download_megabytes=332)
    assert table.hear("quit", ask=True) == "Save and quit?"
    with table.talking_over():
        table.wait()
        assert table.listen(parts=1) == "No answer, so never mind."
        way(table, "yes")
    assert table.listen().endswith("Shall I fetch it?")
    assert not table.has(Download)
    assert not table.has_left


def test_the_first_yes_after_a_lapse_does_not_answer_the_next_question():
    table = Table()
    table.type("Ada and Ben")
    assert table.hear("tutorial", ask=True) == "Tutorial?"
    assert table.wait().startswith("No answer, so never mind.")
    assert table.hear("yes").startswith("That question is over.")
    assert "ceremony" in table.hear("yes")


@pytest.mark.parametrize("line", ["no", "faster"])
def test_the_stages_question_comes_back_after_another(line):
    table = Table(download_megabytes=332)
    table.hear("quit", ask=True)
    assert table.hear(line).endswith("Shall I fetch it?")


def test_a_guess_is_a_real_question():
    table = Table(in_order(moves="B1 B2"))
    assert table.type("tkae") == "Did you mean take?"
    assert table.type("yes").startswith("Ada takes it.")


def test_a_guessed_download_still_gets_its_own_offer():
    table = Table(in_order(), download_megabytes=332)
    assert "332 megabytes" in table.type("downlaod")


def test_an_unclear_yes_gets_the_question_again():
    table = Table(in_order())
    table.hear("bravo one", ask=True)
    assert table.hear("yes", ask=True, doubtful=True) == "Say yes or no. Bravo one?"
    assert table.moves == ""


def test_the_menu_offers_yes_and_no_to_an_open_question():
    table = Table(in_order(moves="B1"))
    table.press("z")
    assert table.press("escape").startswith("Yes, one of")
    table.type("")
    assert table.moves == ""


def test_a_second_stop_silences_everything():
    table = Table(in_order())
    with table.talking_over():
        table.type(*["a1", "d1"] * 10, "stop")
        assert len(table.queue) == 20
        table.type("stop")
    assert table.listen() == ""


@pytest.mark.parametrize("leave", [lambda t: t.type("quit"), lambda t: t.step(Leaving())])
def test_leaving_says_only_the_latest_news(leave):
    table = Table(in_order())
    with table.talking_over():
        table.type(*["a1", "d1"] * 10)
        leave(table)
    assert table.listen() == "Delta one. Five three. Saved. Goodbye."
