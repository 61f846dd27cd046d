"""What every recogniser offers."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import tanh
from typing import TYPE_CHECKING

from voicegame.announcement import Part
from voicegame.commands import Command, Phrase
from voicegame.understanding.grammar import Grammar

if TYPE_CHECKING:
    from voicegame.hearing.utterance import Utterance

Commands = tuple[Command, ...]


@dataclass(frozen=True)
class Opinion:
    """What one recogniser makes of one utterance."""

    text: str = ""
    """The likeliest phrase of the grammar, as it was written."""
    chances: Mapping[Phrase, float] = field(default_factory=dict)
    """What is missing from a total of one is the chance of other talk."""
    transcripts: tuple[str, ...] = ()
    """Readings that no grammar bound, the best first."""
    has_words: bool = True
    """False when the recogniser can tell that this is noise or a mumble."""
    unproven: frozenset[Phrase] = frozenset()
    """These may be asked about, but are never acted on, whatever their chance."""

    @cached_property
    def by_commands(self) -> dict[Commands, float]:
        """Phrases that mean the same, taken together."""
        chances: dict[Commands, float] = defaultdict(float)
        for phrase, each in self.chances.items():
            chances[phrase.commands] += each
        return dict(chances)

    @property
    def likeliest(self) -> Phrase | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)


class Recognizer(ABC):
    name: str
    rank = 0
    """Of those that are installed, the highest decides. The others may only add caution."""
    reads_freely = True
    longest_seconds = 7.0
    """Longer speech is not given to it."""
    warning: Part | None = None
    """Something that the player should know about its model."""

    @abstractmethod
    def prepare(self, grammar: Grammar) -> None:
        """Listen for this grammar from now on."""

    @abstractmethod
    def hear(self, utterance: "Utterance", expected: frozenset[Command] = frozenset()) -> Opinion:
        """A recogniser that weighs only its best guess must also try what is `expected`."""

    def second_opinion(self, utterance: "Utterance") -> Opinion:
        """Asked for only while a place is being said, so that it delays nothing."""
        return self.hear(utterance)

    def glance(self, utterance: "Utterance") -> Phrase | None:
        """A plain place, if there is a much quicker way to find one than `hear`."""
        return None


def chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
