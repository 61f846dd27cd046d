"""One parser and one tree, which gives the recognisers their phrases and also matches text."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

from voicegame.understanding.words import Words, folded, split

_PIECE = re.compile(r"<[^<>]*>|{[^{}]*}|\.\.\.|[()\[\]|]|[^\s()\[\]|<>{}]+|\S")
_BRACKETS = {"(": ")", "[": "]"}
SHORTHAND = {"{place}": "{row} {column}", "{face}": "{v} {h}"}
_OTHER = "({other_row} [{other_column}]|{other_column})"
ANYTHING = "anything"

Filled = tuple[tuple[str, Words], ...]
"""Each slot that was passed, with the words that stood in it."""
SlotEnds = Callable[[str, Words, int], Iterator[int]]
"""Where a slot that begins at a word could end."""


@dataclass(frozen=True)
class Template:
    """A word, a slot, templates in a row, or a choice between them."""

    word: str = ""
    slot: str = ""
    items: tuple["Template", ...] = ()
    is_choice: bool = False

    def phrases(self) -> Iterator[tuple[str, ...]]:
        """Every way to say it. The first has no optional words."""
        if self.word or self.slot:
            yield (self.word or f"{{{self.slot}}}",)
        elif self.is_choice:
            yield from chain.from_iterable(each.phrases() for each in self.items)
        else:
            yield from (sum(parts, ()) for parts in product(*(e.phrases() for e in self.items)))

    def ends(self, words: Words, at: int, slot_ends: SlotEnds) -> Iterator[tuple[int, Filled]]:
        """Each way in which it fits the words from `at` on."""
        if self.word:
            end = at + len(self._folded)
            # Most words fail on the first, which is much quicker to try.
            may_fit = end == at or (end <= len(words) and words[at].text == self._folded[0])
            if may_fit and folded(words[at:end]) == self._folded:
                yield end, ()
        elif self.slot:
            for end in slot_ends(self.slot, words, at):
                yield end, ((self.slot, words[at:end]),)
        elif self.is_choice:
            for each in self.items:
                yield from each.ends(words, at, slot_ends)
        else:
            found: list[tuple[int, Filled]] = [(at, ())]
            for each in self.items:
                steps = ((filled, each.ends(words, end, slot_ends)) for end, filled in found)
                found = [(end, filled + more) for filled, ends in steps for end, more in ends]
                if not found:
                    return
            yield from found

    @cached_property
    def needs(self) -> frozenset[frozenset[str]]:
        """A text must hold a word of each of these sets, which rules out most at a glance."""
        if self.is_choice:
            rarest = [min(each.needs, key=len, default=frozenset()) for each in self.items]
            return frozenset([frozenset().union(*rarest)] if all(rarest) else [])
        own = (frozenset([word]) for word in self._folded)
        return frozenset(own).union(*(each.needs for each in self.items))

    @cached_property
    def leaves(self) -> tuple["Template", ...]:
        inner = chain.from_iterable(each.leaves for each in self.items)
        return (self,) if self.word or self.slot else tuple(inner)

    @cached_property
    def _folded(self) -> tuple[str, ...]:
        return folded(split(self.word))


class Parser:
    """Knows the `<parts>` that a file's templates share."""

    def __init__(self, parts: Mapping[str, str], parsed: dict[str, Template] | None = None) -> None:
        self._unparsed = parts
        self._parts = {} if parsed is None else parsed

    def parse(self, text: str) -> Template:
        """Raises ValueError."""
        for short, long in {**SHORTHAND, "{other}": _OTHER}.items():
            text = text.replace(short, long)
        return self._choice(iter([*_PIECE.findall(text), ""]), "", text)

    def _choice(self, pieces: Iterator[str], closer: str, text: str) -> Template:
        options: list[list[Template]] = [[], []] if closer == "]" else [[]]
        for piece in pieces:
            if piece == closer:
                rows = [row[0] if len(row) == 1 else Template(items=tuple(row)) for row in options]
                return rows[0] if len(rows) == 1 else Template(items=tuple(rows), is_choice=True)
            if piece == "|":
                options.append([])
            elif piece in _BRACKETS:
                options[-1].append(self._choice(pieces, _BRACKETS[piece], text))
            elif piece in ("", ")", "]", "<", ">", "{", "}"):
                break
            else:
                options[-1].append(self._leaf(piece))
        raise ValueError(text)

    def _leaf(self, piece: str) -> Template:
        name = piece[1:-1]
        if piece[0] == "{" or piece == "...":
            return Template(slot=ANYTHING if piece == "..." else name)
        if piece[0] != "<":
            return Template(word=piece)
        if name not in self._parts:
            if name not in self._unparsed:
                raise ValueError(piece)
            # Without itself, so that a part cannot hold itself.
            others = {key: text for key, text in self._unparsed.items() if key != name}
            lines = filter(str.strip, self._unparsed[name].splitlines())
            self._parts[name] = Parser(others, self._parts).parse("|".join(lines))
        return self._parts[name]
