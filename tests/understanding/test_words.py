import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Card, Place
from tests.helpers import Table, in_order, language
from voicegame.announcement import part
from voicegame.understanding.grammar import Grammar
from voicegame.wording.narrator import Narrator, Style


def understood(line, code="en"):
    phrase = Grammar(language(code).vocabulary, ["Zoë"], typed=True).parse(line)
    return phrase and ", ".join(map(str, phrase.commands))


@pytest.mark.parametrize(
    "line", ["b3", "B 3", "b-3", "3b", "Bravo 3.", "flip bravo three please", "\uff22\uff13"]
)
def test_a_place_as_people_type_it(line):
    assert understood(line) == "B3"


@pytest.mark.parametrize(
    ("code", "line", "commands"),
    [
        ("en", "b3 d1", "B3, D1"),
        ("en", "two five", "face 2/5"),
        ("en", "bravo three, two five", "chatter"),
        ("en", "play for zoe", "away Zoë"),
        ("es", "QUE NECESITO", "need"),
        ("es", "eco dos", "E2"),
        ("fr", "echo deux", "E2"),
        ("fr", "Repeter", "repeat"),
        ("fr", "take", "take"),
    ],
)
def test_commands(code, line, commands):
    assert understood(line, code) == commands


@given(st.text(max_size=30) | st.text("abch 0139,/-.t", max_size=9))
def test_any_line_gets_an_answer_in_plain_text(line):
    said = Table(in_order()).type(line)
    assert said or not line.strip()
    assert said.isprintable()


@pytest.mark.parametrize(
    ("code", "cards", "text"),
    [
        ("en", 1, "Ada, one card."),
        ("en", 2, "Ada, two cards."),
        ("es", 1, "Ada, una carta."),
        ("fr", 0, "Ada, aucune carte."),
        ("fr", 21, "Ada, vingt et une cartes."),
    ],
)
def test_plurals(code, cards, text):
    assert Narrator(language(code)).text(part("score-of", name="Ada", cards=cards)) == text


@pytest.mark.parametrize(
    ("name", "shown"),
    [("r2. d2", "r2. d2"), ("{ $x }", "{ $x }"), ("a\x1b[2Jb\u202e", "a[2Jb"), ("<b>李", "<b>李")],
)
def test_a_name_stays_text(name, shown):
    text = Narrator(language("en")).text(part("score-of", name=name, cards=2))
    assert text == f"{shown}, two cards."


def test_styles_of_a_flip():
    flip, narrator = part("flipped", place=Place("A", 4), face=Card(2, 5)), Narrator(language("en"))
    styles = [Style(), Style(letters=True), Style(letters=True, spoken=True), Style(compact=True)]
    assert [narrator.text(flip, style) for style in styles] == [
        "Alpha four. Two five.",
        "A four. Two five.",
        "Eigh four. Two five.",
        "A4 2/5.",
    ]
