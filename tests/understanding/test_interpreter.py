import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Place
from tests.fitted import FITTED
from tests.helpers import language, words_of
from voicegame.commands import MOVES, YES_OR_NO, Action, Command, Cost, flip
from voicegame.situation import IN_PLAY, Situation, Topic
from voicegame.understanding import policy
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.meaning.matcher import LazyMatcher

PLAY = Situation(names=("Tom", "Mario", "José", "Jose", "😀", "李明"), heeded=IN_PLAY - YES_OR_NO)
COMPANY = replace(PLAY, in_company=True)
QUESTION = replace(PLAY, heeded=IN_PLAY, topic=Topic.YES_OR_NO)
ASKED_B3 = replace(QUESTION, asked=flip(Place("B", 3)))
SET_UP = Situation(setting_up=True, heeded=frozenset(Action) - MOVES, topic=Topic.PLAYERS)


@cache
def interpreter(code):
    return Interpreter(
        language(code).vocabulary, LazyMatcher(language(code).vocabulary, None, FITTED)
    )


def decided(text, situation=PLAY, code="en", *, typed=False, by=None):
    found = (by or interpreter(code)).read(text, situation, typed=typed)
    return policy.decide(found, situation, typed=typed)


def read(*what, **how):
    """The commands, with a question mark if the game would ask."""
    decision = decided(*what, **how)
    return "; ".join(map(str, decision.acts + decision.asks)) + "?" * bool(decision.asks)


class Insistent:
    """A matcher that is certain of one thing."""

    def __init__(self, key):
        self.command = Command.of(key)

    def chances(self, text):
        return {self.command: 1.0}

    def nearest(self, text, *, negated):
        return {self.command: 1.0}

    def is_usual(self, word, command):
        return True


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Um, okay, I'll have bravo three."),
        ("en", "Bra- bravo, uh, three"),
        ("en", "I'll, I'll go with B3, please"),
        ("en", "B as in bravo, three"),
        ("en", "Column three in row bravo"),
        ("en", "Bravo two, no, three"),
        ("en", "Delta three, sorry, bravo"),
        ("en", "Take, no wait, bravo three"),
        ("en", "Echo one, no, echo two, I mean bravo three"),
        ("es", "Pues voy a probar bravo tres"),
        ("es", "Be de Barcelona, tres"),
        ("es", "Delta uno, no, perdón, bravo tres"),
        ("fr", "Euh, je vais tenter bravo trois"),
        ("fr", "Ligne bravo, colonne trois"),
        ("fr", "Bravo deux, enfin trois"),
    ],
)
def test_a_move_in_everyday_words_acts(code, text):
    assert read(text, COMPANY, code) == "B3"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Try delta one"),
        ("en", "I'd try delta one"),
        ("en", "Okay, you should take it"),
        ("en", "Don't flip bravo three"),
        ("en", "It was at bravo two"),
        ("en", "Um, bravo three, two five"),
        ("en", "Bravo three, no wait"),
        ("en", "Bravo three, not sure"),
        ("en", "Done."),
        ("en", "I see a three"),
        ("es", "Deberías voltear bravo tres"),
        ("es", "No quiero bravo tres"),
        ("fr", "Essaie delta un"),
        ("fr", "Il y a deux"),
    ],
)
def test_advice_rehearsal_and_talk_are_no_move(code, text):
    decision = decided(text, COMPANY, code)
    assert not [each for each in decision.acts + decision.asks if each.action in MOVES]


@pytest.mark.parametrize(
    ("text", "situation", "expected"),
    [
        ("Dell to 2", PLAY, "D2?"),
        ("I want a two", PLAY, "A2?"),
        ("Let's play golf too", PLAY, "G2?"),
        ("I think bravo three", COMPANY, "B3?"),
        ("I'll have bravo three", replace(PLAY, party=True), "B3?"),
        ("Could you flip bravo three", replace(PLAY, party=True), "B3"),
        ("take", COMPANY, "take"),
        ("Take it", COMPANY, "take"),
        ("Okay, take it", COMPANY, "take?"),
        ("A four", COMPANY, "A4?"),
        ("A4", COMPANY, "A4"),
        ("I'll take it", PLAY, "take"),
        ("I'll take it", COMPANY, "take?"),
        ("I'll take it", replace(COMPANY, topic=Topic.TAKE_OR_FLIP), "take"),
        ("One more", replace(PLAY, topic=Topic.TAKE_OR_FLIP), "flip-again"),
        ("No, I said bravo four", PLAY, "undo; B4?"),
        ("No, I said bravo four", ASKED_B3, "B4"),
        ("That's wrong", PLAY, "undo?"),
        ("That's wrong", QUESTION, "no"),
        ("No, delta", ASKED_B3, "row D"),
        ("No, four", ASKED_B3, "number 4"),
        ("Number three", replace(PLAY, topic=Topic.COLUMN), "number 3"),
        ("It was at bravo two", replace(PLAY, topic=Topic.PLACE), "B2"),
        ("Sure", QUESTION, "yes"),
        ("Uh huh", QUESTION, "yes"),
        ("Okay", Situation(), "yes"),
        ("Okay", PLAY, ""),
        ("Yes", COMPANY, ""),
        ("Show me the points so far", replace(PLAY, topic=Topic.SONG), ""),
        ("Okay, skip", replace(PLAY, topic=Topic.SONG), "skip"),
    ],
)
def test_the_situation_decides(text, situation, expected):
    assert read(text, situation) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sure", "yes"),
        ("is it my turn", "turn"),
        ("stop the game", "quit?"),
        ("scroe", "score"),
        ("b3 d1 z12", "B3; D1; Z12"),
        ("so where did we see the two five", "where 2/5"),
        ("qwfp zxcv", "unknown qwfp zxcv"),
    ],
)
def test_typed_lines(text, expected):
    assert read(text, typed=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm Maria", "i-am Maria"),
        ("Call me Sam, please", "call-me Sam"),
        ("It's spelled A-N-N-A", "spell Anna"),
        ("Not Mario, Maria", "rename Mario Maria"),
        ("Call Tom T H O M", "rename Tom Thom"),
        ("Say 李明 as Lee Ming", "pronounce 李明 Lee Ming"),
        ("Play for José", "away José"),
        ("Play for Jose", "away Jose"),
        ("Play for 😀", "away 😀"),
        ("Play for Marrio", "away Mario"),
        ("Add Nina", "add Nina"),
        ("Nina wants to play", "add Nina"),
        ("Okay, Tom has to go", "leave Tom"),
        ("Give Tom a hand", "hand on Tom"),
    ],
)
def test_names(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tom, Mario and José are a team", "team Tom Mario José"),
        ("Four of us in two teams", "people 4; teams 2"),
        ("Okay, add a bot", "bots more"),
        ("Who won", "score"),
        ("Take that back", "undo?"),
    ],
)
def test_between_games(text, expected):
    assert read(text, replace(SET_UP, names=PLAY.names, topic=None)) == expected


def test_a_name_is_plain_text():
    assert read("call me Zo\x1b\u202eë", typed=True) == "call-me Zoë"


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        (
            "en",
            "Small deck, three of us and a hard bot",
            "people 3; bots 1; level hard; deck small",
        ),
        ("en", "two people, one bot", "people 2; bots 1"),
        ("en", "Two bots, no, one", "bots 1"),
        ("en", "hard bot", "level hard; bots some"),
        ("en", "Maria and Tom against two easy bots", "names Maria Tom; bots 2; level easy"),
        ("en", "Maria, Will and Grandpa", "names Maria Will Grandpa"),
        ("en", "It's me and Tom", "names  Tom"),
        ("en", "Maria", "names Maria"),
        ("en", "Mike, Oscar", "names Mike Oscar"),
        ("en", "Mike Alpha Romeo Yankee", "spell Mary"),
        ("es", "Somos tres y un robot difícil", "people 3; bots 1; level hard"),
        ("fr", "Léa et Hugo, sans les coins", "names Léa Hugo; corners off"),
    ],
)
def test_a_set_up_in_a_sentence(code, text, expected):
    assert read(text, SET_UP, code) == expected


@pytest.mark.parametrize(
    "text", ["Popcorn.", "Thanks, Tom.", "Tom, sit down", "Nobody wants to play", "I'm starving"]
)
def test_talk_in_the_set_up_seats_nobody(text):
    assert decided(text, SET_UP).acts == ()


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_language_can_be_asked_for_in_its_own_words(code):
    texts = ("English please", "en español", "parle français")
    assert [read(text, code=code) for text in texts] == [
        f"language {c}" for c in ("en", "es", "fr")
    ]


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_exact_phrase_keeps_its_meaning(code):
    grammar = Grammar(language(code).vocabulary, ["Tom"], typed=True)
    for form in grammar.forms:
        if form.command.action.cost is not Cost.NOTHING:
            for words in product(*(choice[:2] for choice in words_of(grammar, form))):
                text = " ".join(words)
                assert decided(text, PLAY, code, typed=True).acts == grammar.parse(text).commands


@pytest.mark.parametrize("key", ["flip", "take", "pass", "undo", "end", "quit", "daily", "leave"])
def test_a_costly_guess_is_only_ever_asked_about(key):
    guesser = Interpreter(language("en").vocabulary, Insistent(key))
    decision = decided("zork" + " bravo three" * (key == "flip"), typed=True, by=guesser)
    assert (decision.acts, [each.action for each in decision.asks]) == ((), [key])


@pytest.mark.parametrize("text", ["Is that the one?", "No, that is surely it"])
def test_a_question_or_a_denial_never_confirms_a_move(text):
    guesser = Interpreter(language("en").vocabulary, Insistent("yes"))
    assert Command(Action.YES) not in decided(text, ASKED_B3, by=guesser).acts


WORDS = "yes no not don't and , . ? I'm Tom b3 take it the music off 2 hard bot me against if um"
SENTENCES = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)


@settings(max_examples=300)
@given(st.text(max_size=40) | SENTENCES, st.sampled_from([PLAY, SET_UP, ASKED_B3]), st.booleans())
def test_any_text_can_be_read_and_a_typed_one_is_answered(text, situation, typed):
    decision = decided(text, situation, typed=typed)
    commands = decision.acts + decision.asks
    assert commands or not typed
    for command in (each for each in commands if each.action.cost is not Cost.NOTHING):
        assert command.is_well_formed
        assert str(command).isprintable()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (Command(Action.PEOPLE, (1,)), "just me"),
        (Command(Action.BOTS, (1,)), "one bot"),
        (Command(Action.NAMES, ("", "Tom")), "we are me, Tom"),
        (Command(Action.RENAME, ("Tom", "Thomas")), "rename Tom to Thomas"),
    ],
)
def test_how_a_command_is_worded(command, words):
    assert " ".join(map(str, language("en").vocabulary.wording(command))) == words


def test_exact_phrases_and_rules_need_no_numpy():
    program = """
import sys
from voicegame.language import Language
from voicegame.situation import Situation
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.meaning.matcher import LazyMatcher
words = Language().vocabulary
(found,) = Interpreter(words, LazyMatcher(words)).read("so, I want b3", Situation(), typed=True)
print(*found.commands, "numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "B3 False\n"
