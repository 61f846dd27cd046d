"""The last flips, five lines high."""

from collections.abc import Mapping

from engine import Card, Place
from voicegame.terminal.board.look import Look
from voicegame.terminal.board.text import Line, Run

_CHARACTERS = "123456789ABCDEFGH"
_FONT = """
.#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ### .## #.#
##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.. #.. #.#
.#. ### .## ### ### ### .#. ### ### ### ##. #.. #.# ##. ##. #.# ###
.#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.# #.. #.# #.. #.. #.# #.#
### ### ### ..# ### ### .#. ### ### #.# ##. .## ##. ### #.. .## #.#
"""
_ROWS = [dict(zip(_CHARACTERS, row.split(), strict=True)) for row in _FONT.strip().splitlines()]
HEIGHT = len(_ROWS) + 1


def draw_flips(shown: Mapping[Place, Card], look: Look, count: int) -> list[Line]:
    """Always `count` flips high, so that nothing below it moves."""
    ink = {ord("#"): look.drawn("██"), ord("."): "  "}

    def large(text: str, row: Mapping[str, str]) -> str:
        return "  ".join(row[character].translate(ink) for character in text)

    lines: list[Line] = []
    for place, card in list(shown.items())[-count:]:
        for at, row in enumerate(_ROWS):
            animal = look.second_number(card.h) if at == len(_ROWS) // 2 else ""
            second = animal if look.animals else large(str(card.h), row)
            face = f"{large(str(card.v), row)}     {second}"
            lines.append([Run(large(str(place), row) + " " * 8), Run(face, "class:accent")])
        lines.append([])
    return [*lines, *([] for _ in range(count * HEIGHT))][: count * HEIGHT - 1]
