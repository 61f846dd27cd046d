"""A table's short code. It is two places, because the game hears those best."""

from collections.abc import Sequence
from secrets import choice

from engine import Place
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.vocabulary import Vocabulary

PLACES_IN_A_CODE = 2
_PLACES = [Place(row, column) for row in "ABCDEFGH" for column in range(1, 10)]


def new_code() -> str:
    return code_of([choice(_PLACES) for _ in range(PLACES_IN_A_CODE)])


def code_of(places: Sequence[Place]) -> str:
    return "".join(map(str, places))


def places_of(code: str) -> list[Place]:
    return [Place.parse(code[at : at + 2]) for at in range(0, len(code), 2)]


def places_in(text: str, vocabulary: Vocabulary) -> list[Place]:
    """Written in any way that a move can be."""
    phrase = Grammar(vocabulary, typed=True).parse(text)
    return [each.place for each in phrase.commands if each.place] if phrase else []
