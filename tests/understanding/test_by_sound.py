import pytest

from engine import Place
from tests.helpers import language
from voicegame.commands import Action, Command, flip
from voicegame.situation import Situation, Topic
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.habit import Habit
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.speech import (
    Opinion,
    by_sound,
    by_sound_and_words,
    doubted,
    said_again,
)

B3, D3 = Place("B", 3), Place("D", 3)
TAKE, YES = Command(Action.TAKE), Command(Action.YES)


def opinion(chances):
    grammar = Grammar(language("en").vocabulary)
    return Opinion("text", {grammar.parse(text): chance for text, chance in chances.items()})


@pytest.mark.parametrize(
    ("chances", "situation", "outcome"),
    [
        ({"bravo three": 0.95}, {}, "act B3"),
        ({"bravo three": 0.5, "b three": 0.45}, {}, "act B3"),
        ({"b three": 0.55, "d three": 0.4}, {}, "ask B3"),
        ({"bravo three": 0.1}, {}, ""),
        ({"two five": 0.99}, {}, ""),
        ({"try delta one": 0.99}, {}, ""),
        ({"undo": 0.99}, {}, "ask undo"),
        ({"quit": 0.99}, {}, "ask quit"),
        ({"end game": 0.99}, {}, "ask end"),
        ({"bravo three": 0.99}, {"party": True}, "ask B3"),
        ({"take it": 0.99}, {"party": True}, "ask take"),
        ({"flip bravo three": 0.99}, {"party": True}, "act B3"),
        ({"score": 0.6}, {}, "act score"),
        ({"score": 0.4}, {}, ""),
        ({"score": 0.99}, {"party": True}, "act score"),
        ({"bravo three": 0.5}, {"asked": flip(B3)}, "act B3"),
        ({"bravo three": 0.99}, {"heeded": frozenset({Action.SKIP})}, ""),
        # A clear place is never bent into a legal one; an unclear one is asked about.
        ({"b three": 0.95, "d three": 0.04}, {"open_places": frozenset({D3})}, "act B3"),
        ({"b three": 0.55, "d three": 0.44}, {"open_places": frozenset({D3})}, "ask D3"),
        # What the game has asked for is likelier, but never overrules a clear command.
        ({"take": 0.5}, {}, "ask take"),
        ({"take": 0.5}, {"prompted": frozenset({TAKE})}, "act take"),
        ({"take": 0.3, "help": 0.6}, {"prompted": frozenset({TAKE})}, "ask take"),
        ({"take": 0.1, "help": 0.85}, {"prompted": frozenset({TAKE})}, "act help"),
        ({"yes": 0.2}, {"asked": flip(B3), "prompted": frozenset({YES})}, ""),
        ({"i'll take it": 0.99}, {}, "act take"),
        ({"i'll take it": 0.99}, {"in_company": True}, "ask take"),
        ({"i'll take it": 0.99}, {"in_company": True, "topic": Topic.TAKE_OR_FLIP}, "act take"),
        # Half a place.
        ({"bravo": 0.9}, {}, "act row B"),
        ({"bravo": 0.5}, {}, ""),
        ({"b": 0.9}, {}, ""),
        ({"d": 0.9}, {"asked": flip(B3)}, "act row D"),
        ({"three": 0.9}, {}, ""),
        ({"three": 0.9}, {"topic": Topic.COLUMN}, "act number 3"),
    ],
)
def test_act_ask_or_ignore(chances, situation, outcome):
    heard = by_sound(opinion(chances), Situation(**situation))
    assert " ".join(f"{'ask' if heard.ask else 'act'} {c}" for c in heard.commands) == outcome


def sure_of(text, situation=Situation()):  # noqa: B008
    return by_sound(opinion({text: 0.99}), situation)


def test_a_second_recogniser_disputes_only_when_it_is_sure_of_another_place():
    opinions = [{"d three": 0.9}, {"d three": 0.6}, {"b three": 0.9}, {"score": 0.9}, {}]
    disputes = [opinion(each).is_sure_of_other_places((flip(B3),)) for each in opinions]
    assert disputes == [True, False, False, False, False]
    assert doubted(sure_of("b three"), Situation()).ask


def test_a_letter_is_asked_about_until_a_table_of_nato_words_takes_up_letters():
    habit, letter = Habit(), sure_of("b four")
    assert not habit.applied(letter, Situation()).ask
    for text in ("alpha one", "bravo two", "delta one"):
        habit.note(sure_of(text))
    assert not habit.applied(sure_of("bravo four"), Situation()).ask
    for answer in ("no", "yes"):
        question = habit.applied(letter, Situation())
        assert question.ask
        habit.note(question)
        habit.note(sure_of(answer))
    assert not habit.applied(letter, Situation()).ask


@pytest.mark.parametrize(
    ("chances", "asked"),
    [
        ({"bravo three": 0.1}, ["B3"]),
        ({"bravo three": 0.19, "delta three": 0.01}, ["B3"]),
        ({"bravo three": 0.01}, []),
        ({"two five": 0.98, "bravo three": 0.01}, []),
    ],
)
def test_a_faint_place_that_is_said_again_is_asked_about_and_never_flipped(chances, asked):
    vocabulary = language("en").vocabulary
    assert not by_sound(opinion(chances), Situation()).commands
    heard = said_again(opinion(chances), Situation(), Grammar(vocabulary), Interpreter(vocabulary))
    assert ([*map(str, heard.commands)], heard.acts) == (asked, ())


@pytest.mark.parametrize(("asked", "is_for_game"), [(Command(Action.START), True), (None, False)])
def test_in_company_a_faint_yes_to_a_question_is_not_passed_over_in_silence(asked, is_for_game):
    vocabulary = language("en").vocabulary
    situation = Situation(in_company=True, asked=asked)
    readers = Grammar(vocabulary), Interpreter(vocabulary)
    heard = by_sound_and_words(opinion({"yes": 0.15}), situation, *readers)
    assert (heard.commands, heard.is_for_game) == ((), is_for_game)
