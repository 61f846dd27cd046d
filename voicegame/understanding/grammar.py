"""The exact phrases, letter by letter, without case, accents, spaces and punctuation.

So one grammar reads "B 3", "b-3" and "Bravo three.", and can also follow a recogniser that spells
as it goes.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from voicegame.commands import Action, Phrase
from voicegame.understanding.sentences import FREE_SLOTS, IN_GRAMMAR, Form, Kind
from voicegame.understanding.vocabulary import Filler, Vocabulary
from voicegame.understanding.words import squash


@dataclass(eq=False)
class _Node:
    letters: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[str, "_Node"] = field(default_factory=dict)
    form: Form | None = None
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
        pictures: bool = False,
    ) -> None:
        self.vocabulary = vocabulary
        seats = [Filler(name, (name,)) for name in names if squash(name)]
        self.slots = {**vocabulary.slots, "name": seats}
        if pictures:
            # A recogniser of whole words gets only a first spelling, and needs "cat" and "cats".
            animals = ((e.value, s) for e in vocabulary.slots["animal"] for s in e.spellings)
            self.slots["h"] = [*self.slots["h"], *(Filler(value, (s,)) for value, s in animals)]
        kinds = (kind for kind in IN_GRAMMAR if typed or kind is not Kind.TYPED)
        self.forms = [
            form
            for kind in kinds
            for sentence in vocabulary.sentences[kind]
            for form in sentence.forms()
            if form.command.action not in without and FREE_SLOTS.isdisjoint(form.slots)
        ]
        self.actions = {form.command.action for form in self.forms}
        self._slot_roots = {slot: _slot_tree(fillers) for slot, fillers in self.slots.items()}
        self._root = _Node()
        for form in self.forms:
            self._add(form, form.parts)
        for form in self.forms:
            for courtesy in vocabulary.courtesies:
                self._add(form, courtesy.replace("{}", " ".join(form.parts)).split())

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
        ends = [(node.form, filled) for node, filled, _ in cursors if node.form]
        ends.sort(key=lambda end: end[0].sentence.kind is Kind.LOOSE)
        return _phrase(*ends[0]) if ends else None

    def _add(self, form: Form, parts: Sequence[str]) -> None:
        node = self._root
        for part in parts:
            slot = _slot_of(part)
            node = node.slots.setdefault(slot, _Node()) if slot else node.spell(part)
        node.form = node.form or form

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


def _phrase(form: Form, filled: Sequence[Filler]) -> Phrase:
    values = zip(form.slots, (each.value for each in filled), strict=True)
    kind = form.sentence.kind
    lettered = any(filler.lettered for filler in filled)
    commands = form.sentence.meaning(values)
    return Phrase(commands, kind is Kind.EXACT_EXPLICIT, lettered, kind is Kind.LOOSE)
