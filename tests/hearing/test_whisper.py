import pytest

from benchmarks.room import MODELS
from tests.helpers import language
from voicegame.hearing.recognizers.whisper.signs import parse
from voicegame.hearing.recognizers.whisper.tokens import Tokens
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.words import squash


@pytest.mark.needs("whisper")
@pytest.mark.parametrize("text", ["चिड़िया तीन", "熊猫三", "원숭이 카메라", "Écho deux."])
def test_tokens_spell_any_script(text):
    tokens = Tokens(MODELS / "whisper-base")
    spelt, unfinished = "", b""
    for token in tokens.prompt(text)[1:]:
        letters, unfinished = tokens.spell(unfinished, token)
        spelt += letters
    assert (spelt, unfinished) == (squash(text), b"")


@pytest.mark.parametrize(
    ("text", "is_place"), [("D1.", True), ("D one", True), ("Done.", False), ("Gate", False)]
)
def test_a_word_is_not_a_letter_and_a_number(text, is_place):
    assert bool(parse(text, Grammar(language("en").vocabulary))) == is_place
