"""Questions that one station puts to another: knocks at the door, and undoes."""

import pytest

from engine import Player
from tests.helpers import ADA_AND_BEN, in_order
from voicegame.remote.reception import MOST_FROM_AN_ADDRESS

THREE = (*ADA_AND_BEN, Player("Cat"))


@pytest.mark.parametrize("answers_between", [False, True])
def test_a_guest_who_knocks_reloads_and_knocks_again_is_asked_about_once(hosted, answers_between):
    host = hosted(in_order())
    nina = host.phone("Nina").play(host.code)
    nina.drop()
    if answers_between:
        assert "Nina is no longer waiting" in host.type("yes")
    nina.play(host.code)
    if not answers_between:
        host.type("yes")
    assert nina.is_in
    assert sum("asks to join" in line for line in host.said) == 1


def test_a_yes_that_was_kept_is_for_nobody_else(hosted):
    host = hosted(in_order())
    host.phone("Nina").play(host.code).drop()
    host.type("yes")
    assert host.phone("Nina", "192.168.1.66").play(host.code).is_waiting
    assert host.phone("Nina").play(host.code).is_waiting
    assert host.phone("Eve").play(host.code).is_waiting


def test_a_seat_is_not_promised_to_a_device_that_cannot_be_known_again(hosted):
    host = hosted(in_order())
    ben, first, second = host.phone("Ben").play(), host.phone("Ben"), host.phone("Ben")
    first.visitor = second.visitor = ""
    first.play().drop()
    assert host.type("yes").endswith("That request to join has been withdrawn.")
    assert (second.play().is_waiting, ben.is_in) == (True, True)
    assert host.type("yes").endswith("Ben now plays from the other device.")


def test_a_seat_that_the_host_has_moved_does_not_go_back_unasked(hosted):
    host = hosted(in_order())
    first, second = host.phone("Ben").play(), host.phone("Ben").play()
    host.type("yes")
    assert (first.play().is_waiting, second.is_in) == (True, True)
    host.type("no")
    assert second.connect().is_in


def test_a_knock_is_withdrawn_when_its_device_joins_as_somebody_else(hosted):
    host = hosted(in_order())
    ben, other = host.phone("Ben").play(), host.phone("Ben").play()
    other.name = "Zoe"
    assert other.play().is_in
    assert "That request to join has been withdrawn." in " ".join(host.said[-2:])
    assert host.type("yes").startswith("That question is over.")
    assert (host.phone("Ben").play().is_waiting, ben.is_in) == (True, True)


def test_a_knock_waits_for_what_the_host_has_asked_for(hosted):
    host = hosted(in_order())
    ben, nina = host.phone("Ben").play(), host.phone("Nina").play(host.code)
    host.type("end game", "yes")
    ben.type("yes")
    assert (host.match.view.is_over, nina.is_waiting) == (True, True)
    assert host.said[-1].endswith("Nina asks to join. Let them in?")
    host.type("yes")
    assert nina.is_in


def test_the_host_is_told_of_a_lapse_and_a_late_yes_starts_nothing(hosted):
    host = hosted()
    host.type("Ada, Ben")
    nina = host.phone("Nina").play(host.code)
    assert host.wait().startswith("With no answer, Nina has not been let in.")
    assert nina.heard.endswith("The host did not answer; ask them, and try again.")
    assert host.type("yes").startswith("That question is over.")
    assert host.match is None
    host.type("yes")
    assert host.match.people == ["Ada", "Ben"]


def test_six_guests_with_the_right_code_are_each_asked_about(hosted):
    host = hosted(in_order())
    names = ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    phones = [host.phone(name).play(host.code) for name in names]
    for name in names:
        assert host.said[-1].endswith(f"{name} asks to join. Let them in?")
        host.type("no" if name == "Ed" else "yes")
    assert [phone.is_in for phone in phones] == [name != "Ed" for name in names]


def test_a_yes_gives_no_more_than_was_asked_for(hosted):
    host = hosted(in_order(players=THREE))
    ada = host.phone("Ada").play(host.code)
    assert host.said[-1] == "Ada asks to join. Let them in?"
    host.type("b1")
    assert "to have Ada's seat" in host.type("yes")
    assert ada.is_waiting


def test_one_address_cannot_fill_the_table_and_a_known_guest_has_room(hosted):
    host = hosted(in_order())
    ben = host.phone("Ben").play()
    ben.drop()
    watchers = [host.phone("").watch() for _ in range(MOST_FROM_AN_ADDRESS + 1)]
    assert [phone.is_in for phone in watchers] == [True] * MOST_FROM_AN_ADDRESS + [False]
    assert (ben.connect().is_in, host.phone("Cy", "192.168.1.21").play().is_in) == (True, True)


@pytest.fixture
def after_bens_take(hosted):
    host = hosted(in_order(players=THREE, moves="pass"))
    ben, cat = host.phone("Ben").play(), host.phone("Cat").play()
    ben.type("b1 b2", "take")
    return host, ben, cat


def test_an_undo_names_the_move_and_its_owner_and_a_reload_is_no_answer(after_bens_take):
    host, ben, cat = after_bens_take
    cat.type("undo")
    question = "Cat asks to undo the take by Ben. Do you agree?"
    assert (host.said[-1], ben.heard.endswith(question)) == (question, True)
    assert ben.connect().heard.endswith(question)
    host.type("yes")
    assert ben.type("yes").startswith("Okay. Undone: the take.")


@pytest.mark.parametrize("way", ["drop", "leave"])
def test_the_move_of_somebody_who_is_away_is_not_undone(after_bens_take, way):
    host, ben, _ = after_bens_take
    getattr(ben, way)()
    assert host.type("undo") == "That was Ben's move, and Ben is not here to agree."
    assert len(host.match.view.chains) == 1


@pytest.mark.parametrize("way", ["drop", "leave"])
def test_a_question_ends_when_its_asker_goes(after_bens_take, way):
    host, ben, cat = after_bens_take
    cat.type("undo")
    host.type("yes")
    getattr(cat, way)()
    assert ben.state.question is None
    ben.type("yes")
    assert len(host.match.view.chains) == 1
