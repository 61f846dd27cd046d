"""Words to commands.

Text is matched letter by letter without its case, accents, spaces and punctuation. So one grammar
reads "B 3", "b-3" and "Bravo three.", and can also follow a recogniser that spells as it goes.
"""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine import Card, Place
from voicegame.commands import Action, Argument, Command, Phrase
from voicegame.understanding.vocabulary import Filler, Template, Vocabulary


def squash(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@dataclass(eq=False)
class _Node:
    letters: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[str, "_Node"] = field(default_factory=dict)
    template: Template | None = None
    filler: Filler | None = None

    def spell(self, text: str) -> "_Node":
        node = self
        for letter in squash(text):
            node = node.letters.setdefault(letter, _Node())
        return node


class Cursor(NamedTuple):
    """A point in a phrase. Inside a slot, `resume` is where the phrase goes on after it."""

    node: _Node
    filled: tuple[Filler, ...] = ()
    resume: _Node | None = None


class Grammar:
    """The phrases of some actions, for some players."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        names: Sequence[str] = (),
        *,
        without: Collection[Action] = (),
        typed: bool = False,
    ) -> None:
        self.vocabulary = vocabulary
        seats = [Filler(name, (name,)) for name in names if squash(name)]
        self.slots: Mapping[str, Sequence[Filler]] = {**vocabulary.slots, "name": seats}
        self.templates = [
            template
            for template in (*vocabulary.templates, *vocabulary.loose_templates)
            if template.action not in without and not template.is_free
            if typed or not template.typed_only
        ]
        self._slot_roots = {slot: _slot_tree(fillers) for slot, fillers in self.slots.items()}
        self._root = _Node()
        for template in self.templates:
            self._add(template, template.parts)
        for template in self.templates:
            for courtesy in vocabulary.courtesies:
                self._add(template, courtesy.replace("{}", " ".join(template.parts)).split())

    def parse(self, text: str) -> Phrase | None:
        return self.meaning(self.advance(self.start(), squash(text)))

    def start(self) -> list[Cursor]:
        return list(self._settle(Cursor(self._root)))

    def advance(self, cursors: list[Cursor], squashed: str) -> list[Cursor]:
        """Where the phrases stand after more letters; empty when none goes on that way."""
        for letter in squashed:
            cursors = [
                settled
                for node, filled, resume in cursors
                if letter in node.letters
                for settled in self._settle(Cursor(node.letters[letter], filled, resume))
            ]
            if not cursors:
                break
        return cursors

    def meaning(self, cursors: Iterable[Cursor]) -> Phrase | None:
        """What has been said, if a phrase ends here."""
        ends = [(node.template, filled) for node, filled, _ in cursors if node.template]
        return _phrase(*min(ends, key=lambda end: end[0].loose)) if ends else None

    def choices(self, template: Template) -> list[list[str]]:
        """The spoken words that can stand at each position of a template."""
        return [
            [filler.spellings[0].lower() for filler in self.slots[slot]]
            if (slot := _slot_of(part))
            else [part]
            for part in template.parts
        ]

    def _add(self, template: Template, parts: Sequence[str]) -> None:
        node = self._root
        for part in parts:
            slot = _slot_of(part)
            node = node.slots.setdefault(slot, _Node()) if slot else node.spell(part)
        node.template = node.template or template

    def _settle(self, cursor: Cursor) -> Iterator[Cursor]:
        """The cursor, and all that it leads to with no further letter."""
        yield cursor
        node, filled, resume = cursor
        if node.filler and resume:
            yield from self._settle(Cursor(resume, (*filled, node.filler)))
        for slot, after in node.slots.items():
            yield Cursor(self._slot_roots[slot], filled, after)


def _slot_of(part: str) -> str | None:
    return part[1:-1] if part.startswith("{") else None


def _slot_tree(fillers: Iterable[Filler]) -> _Node:
    root = _Node()
    for filler in fillers:
        for spelling in filler.spellings:
            root.spell(spelling).filler = filler
    return root


def _phrase(template: Template, filled: Sequence[Filler]) -> Phrase:
    values: dict[str, list[int | str]] = {}
    for slot, filler in zip(filter(None, map(_slot_of, template.parts)), filled, strict=True):
        values.setdefault("row" if slot == "row_word" else slot, []).append(filler.value)
    values.pop("filler", None)
    rows, columns = values.pop("row", []), values.pop("column", [])
    if template.loose:
        rows, columns = rows[-1:], columns[-1:]
    found: list[Argument] = [*rows]
    if columns:
        found = [Place(str(r), int(c)) for r, c in zip(rows, columns, strict=False)]
    faces = zip(values.pop("v", []), values.pop("h", []), strict=False)
    found += [Card(int(v), int(h)) for v, h in faces]
    found += [value for rest in values.values() for value in rest]
    fixed = [int(word) if word.isdigit() else word for word in template.fixed]
    if template.action is Action.FLIP:
        commands = tuple(Command(Action.FLIP, (place,)) for place in found)
    elif template.action is Action.CHATTER:
        commands = (Command(Action.CHATTER),)
    else:
        commands = (Command(template.action, (*fixed, *found)), *template.also)
    lettered = any(filler.lettered for filler in filled)
    return Phrase(commands, template.explicit, lettered, template.loose)
