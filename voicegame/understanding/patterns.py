"""The patterns of `everyday.toml`, matched word by word."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from voicegame.understanding.vocabulary import SHORTHAND, Filler, Vocabulary
from voicegame.understanding.words import Sentence, folded, split

Slots = dict[str, list[Sentence]]
"""The words that stood in each kind of slot, in order."""

_PIECE = re.compile(r"<[^<>]*>|{[^{}]*}|\.\.\.|[()\[\]|]|[^\s()\[\]|<>{}]+|\S")
_BRACKETS = {"(": ")", "[": "]"}
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "...": r"(?:\S+ )*?"}
_ANY_WORDS = {
    "word": r"\S+ ",
    "name": r"(?:\S+ ){1,3}?",
    "new": r"(?:\S+ )+?",
    "names": r"(?:\S+ )+?",
    "letters": r"(?:\S+ )+?",
}


class Pattern:
    """It is compiled on first use, so that loading a language stays quick."""

    def __init__(self, expression: str, slots: Sequence[str]) -> None:
        self._expression = expression
        self.slots = slots

    def whole(self, words: Sentence) -> Slots | None:
        found = self._compiled.fullmatch(folded(words))
        return self._filled(found, words) if found else None

    def start_of(self, words: Sentence) -> tuple[int, Slots]:
        """How many of the first words it matches, which may be none."""
        found = self._compiled.match(folded(words))
        return (found[0].count(" "), self._filled(found, words)) if found else (0, {})

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._expression)

    def _filled(self, found: re.Match[str], words: Sentence) -> Slots:
        slots: Slots = {}
        for group, slot in enumerate(self.slots, 1):
            if found[group]:
                start, end = (found.string.count(" ", 0, at) for at in found.span(group))
                slots.setdefault(slot, []).append(words[start:end])
        return slots


class PatternMaker:
    """Knows a language's slots, and the `<parts>` that its patterns share."""

    def __init__(self, vocabulary: Vocabulary, parts: Mapping[str, Sequence[str]]) -> None:
        self._parts = parts
        letters = [row for row in vocabulary.slots["row"] if row.lettered]
        self._fillers = {
            slot: {folded(split(form)): each for each in fillers for form in each.spellings}
            for slot, fillers in {**vocabulary.slots, "letter": letters}.items()
        }
        self._expressions = _ANY_WORDS | {
            slot: "|".join(map(re.escape, sorted(forms, key=len, reverse=True))) or "(?!)"
            for slot, forms in self._fillers.items()
        }
        row, column = (f"(?:{self._expressions[slot]})" for slot in ("row", "column"))
        self._expressions["other"] = f"{row}{column}?|{column}"

    def filler(self, slot: str, words: Sentence) -> Filler | None:
        return self._fillers[slot].get(folded(words))

    def make(self, pattern: str) -> Pattern:
        """Raises ValueError."""
        slots: list[str] = []
        return Pattern("".join(self._translated(pattern, slots, ())), slots)

    def _translated(self, pattern: str, slots: list[str], within: Sequence[str]) -> Iterator[str]:
        for short, long in SHORTHAND.items():
            pattern = pattern.replace(short, long)
        awaited: list[str] = []
        for piece in _PIECE.findall(pattern):
            name = piece[1:-1]
            if piece in _BRACKETS:
                awaited.append(_BRACKETS[piece])
            elif piece in _BRACKETS.values() and (not awaited or awaited.pop() != piece):
                raise ValueError(pattern)
            if piece in _SIGNS:
                yield _SIGNS[piece]
            elif piece[0] == "{" and name in self._expressions:
                slots.append(name)
                yield f"({self._expressions[name]})"
            elif piece[0] == "<" and name in self._parts and name not in within:
                choices = f"({'|'.join(self._parts[name])})"
                yield from self._translated(choices, slots, (*within, name))
            elif piece[0] in "<>{}":
                raise ValueError(pattern)
            else:
                yield re.escape(folded(split(piece)))
        if awaited:
            raise ValueError(pattern)
