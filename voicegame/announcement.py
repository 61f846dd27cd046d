"""What the game has to say, before it is put into a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum

from engine import Card, Place, RuleError
from voicegame.records import Notes


class Earcon(StrEnum):
    FLIP = "flip"
    ADDS = "adds"
    MISS = "miss"
    TAKE = "take"
    JOIN = "join"
    STEAL = "steal"
    UNDO = "undo"
    UNSURE = "unsure"
    REFUSED = "refused"
    PUZZLED = "puzzled"
    CHANGED = "changed"
    LISTENING = "listening"
    REMINDER = "reminder"
    OVER = "over"


class Keep(Enum):
    """What an interruption spares."""

    VITAL = "vital"
    LATEST = "latest"
    """Only the vital parts of the last announcement that has any."""
    NOTHING = "nothing"


class TuneKind(StrEnum):
    SONG = "song"
    HUM = "hum"
    SHUFFLE = "shuffle"
    DANCE = "dance"
    FANFARE = "fanfare"


@dataclass(frozen=True)
class Tune:
    """A little piece of music; the same seed gives the same one."""

    kind: TuneKind
    seed: str = ""
    notes: Notes = ()
    """A player's own, in place of ones made up from the seed."""


Sound = Earcon | Card | Tune
"""A card stands for its tone."""


@dataclass(frozen=True)
class Part:
    """A message of `locales/` and its arguments. An interruption drops it unless it is `vital`."""

    message: str
    arguments: Mapping[str, object] = field(default_factory=dict)
    sounds: tuple[Sound, ...] = ()
    vital: bool = False
    shared: bool = False
    """Everybody at the table is told this."""
    muted: bool = False
    """It is shown, and not spoken."""

    def sounding(self, *sounds: Sound) -> "Part":
        return replace(self, sounds=sounds)

    def made_vital(self) -> "Part":
        return replace(self, vital=True)

    def plain(self) -> "Part":
        """Only the words, for telling again."""
        return Part(self.message, self.arguments)


def part(message: str, /, **arguments: object) -> Part:
    return Part(message, arguments)


@dataclass(frozen=True)
class Either:
    """A list that is read with "or". A plain list is read with "and"."""

    options: tuple[object, ...]


@dataclass(frozen=True)
class Worded:
    """Text that a host has already put into this station's language."""

    text: str
    spoken: str


@dataclass(frozen=True)
class Row:
    """A row of the table, read as a NATO word or a letter."""

    letter: str


def refusal(error: RuleError) -> Part:
    facts = dict(error.facts)
    if isinstance(last := facts.get("last"), Place):
        facts |= {"row": Row(last.row), "column": last.column}
    return Part(f"rule-{error.rule}", facts)


class TroubleError(Exception):
    """Something that the player is told in one sentence."""

    def __init__(self, message: str, /, **arguments: object) -> None:
        super().__init__(message)
        self.part = Part(message, arguments)
