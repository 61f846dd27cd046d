"""A sentence of `sentences.toml`: a template, what it means, and when it applies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path

from engine import Card, Place
from voicegame.commands import Argument, Command, Commands, Cost
from voicegame.understanding.templates import SHORTHAND, Parser, Template


class Kind(StrEnum):
    """In the order that they are tried. The top of the English file explains each."""

    AFTER_NAME = auto()
    AFTER_COLUMN = auto()
    AFTER_PLACE = auto()
    AFTER_TAKE_OR_FLIP = auto()
    AFTER_YES_OR_NO = auto()
    AFTER_ASKED_PLACE = auto()
    DENIAL = auto()
    HEDGED = auto()
    ADVICE = auto()
    EXACT_EXPLICIT = auto()
    EXPLICIT = auto()
    EXACT = auto()
    LISTED = auto()
    EVERYDAY = auto()
    TYPED = auto()
    INTRODUCTION = auto()
    ANSWER = auto()
    ALONE = auto()
    DOUBTFUL = auto()
    DECOY = auto()
    # These have readers of their own.
    LOOSE = auto()
    CORRECTION = auto()
    SET_UP = auto()


IN_GRAMMAR = (Kind.EXACT, Kind.EXACT_EXPLICIT, Kind.TYPED, Kind.DECOY, Kind.LOOSE)
FREE_SLOTS = frozenset({"new", "names", "letters"})
"""They take any text, which no grammar can follow."""
_GIVES = {
    "row_word": ["row"],
    "column": ["column", "number", "bots"],
    "number": ["number", "bots"],
    "letters": ["new"],
    "name": ["name", "names"],
    "names": ["names", "new", "name"],
    "scale": ["scale", "setting"],
    "option": ["setting"],
    "amount": ["value"],
    "verb": ["value"],
}


@dataclass(frozen=True, eq=False)
class Sentence:
    commands: Commands
    """What stands in the slots is added to the last of them."""
    kind: Kind
    text: str
    parser: Parser
    file: Path

    @cached_property
    def template(self) -> Template:
        """Parsed on first use, so that loading a language stays quick. Raises ValueError."""
        return self.parser.parse(self.text)

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(leaf.slot for leaf in self.template.leaves if leaf.slot)

    def meaning(self, values: Iterable[tuple[str, Argument]]) -> Commands:
        """Several values for one argument give a command for each, as two places do."""
        given: dict[str, list[Argument]] = defaultdict(list)
        for slot, value in values:
            for parameter in _GIVES.get(slot, [slot]):
                given[parameter].append(value)
        places = zip(given["row"], given["column"], strict=False)
        if self.kind is Kind.LOOSE:
            # In "bravo three, no, four" the last row and the last column count.
            places = zip(given["row"][-1:], given["column"][-1:], strict=False)
        given["place"] = [Place(str(row), int(str(column))) for row, column in places]
        faces = zip(given["v"], given["h"], strict=False)
        given["face"] = [Card(int(str(v)), int(str(h))) for v, h in faces]
        *earlier, last = self.commands
        found = [last]
        for parameter in (each.removesuffix("?") for each in last.lacking):
            options = [given[parameter]] if parameter == "names" else zip(given[parameter])
            pairs = [(each, option) for option in options for each in found]
            found = [replace(c, arguments=(*c.arguments, *more)) for c, more in pairs] or found
        return (*earlier, *found)

    def check(self, samples: Iterable[tuple[str, Argument]]) -> None:
        """Raises ValueError for an unknown slot, or slots that do not complete the command."""
        values = {slot: value for slot, value in samples if slot in self.slots}
        commands = self.meaning(values.items())
        is_sound = all(c.is_well_formed or c.action.cost is Cost.NOTHING for c in commands)
        if values.keys() != self.slots or not is_sound:
            raise ValueError(self.text)

    def forms(self) -> Iterator["Form"]:
        return (Form(self, parts) for parts in self.template.phrases())


@dataclass(frozen=True)
class Form:
    """A sentence with each of its choices made: words, and slots such as `{row}`."""

    sentence: Sentence
    parts: tuple[str, ...]

    @property
    def command(self) -> Command:
        return self.sentence.commands[0]

    @property
    def slots(self) -> list[str]:
        return [part[1:-1] for part in self.parts if part.startswith("{")]

    @property
    def words(self) -> list[str]:
        """The parts, with a place or a face as one slot."""
        text = " ".join(self.parts)
        for short, long in SHORTHAND.items():
            text = text.replace(long, short)
        return text.split()
