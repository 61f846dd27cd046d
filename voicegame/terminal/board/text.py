"""Lines of styled text, measured in the terminal's cells."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from voicegame.inputs import Input


class Run(NamedTuple):
    text: str
    style: str = ""
    click: Input | None = None
    """What a click on it means."""
    has_focus: bool = False


Line = list[Run]


def width_of(line: Line) -> int:
    return sum(get_cwidth(run.text) for run in line)


def cut(text: str, width: int) -> str:
    used = 0
    for index, character in enumerate(text):
        used += get_cwidth(character)
        if used > width:
            return text[:index]
    return text


def shortened(text: str, width: int) -> str:
    return text if get_cwidth(text) <= width else cut(text, width - 1) + "~"


def fitted(line: Line, width: int) -> Line:
    """Exactly as wide as that."""
    runs: Line = []
    for run in line:
        runs.append(run._replace(text=cut(run.text, width)))
        width -= get_cwidth(runs[-1].text)
    return [*runs, Run(" " * width)]


def wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if get_cwidth(f"{lines[-1]} {word}".strip()) <= width:
            lines[-1] = f"{lines[-1]} {word}".strip()
            continue
        while word:
            lines.append(cut(word, width))
            word = word[len(lines[-1]) :]
    return [line for line in lines if line]


def beside(left: Sequence[Line], width: int, right: Sequence[Line]) -> list[Line]:
    pairs = zip_longest(left, right, fillvalue=list[Run]())
    return [[*fitted(first, width), *second] for first, second in pairs]


def joined(blocks: Iterable[Sequence[Line]]) -> list[Line]:
    """Blocks of the same height, side by side."""
    return [[run for line in lines for run in line] for lines in zip(*blocks, strict=True)]
