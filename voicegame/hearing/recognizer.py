"""What every recogniser offers."""

from abc import ABC, abstractmethod
from math import tanh
from typing import TYPE_CHECKING

from voicegame.announcement import Part
from voicegame.commands import Command, Phrase
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

if TYPE_CHECKING:
    from voicegame.hearing.trained import Belief, TrainedModel
    from voicegame.hearing.utterance import Utterance


class Recognizer(ABC):
    name: str
    rank = 0
    """Of those that are installed, the highest decides. The others may only add caution."""
    reads_freely = True
    longest_seconds = 7.0
    """Longer speech is not given to it."""
    warning: Part | None = None
    """Something that the player should know about its model."""
    model: "TrainedModel | None" = None

    @abstractmethod
    def prepare(self, grammar: Grammar) -> None:
        """Listen for this grammar from now on."""

    @abstractmethod
    def hear(self, utterance: "Utterance", expected: frozenset[Command] = frozenset()) -> Opinion:
        """A recogniser that weighs only its best guess must also try what is `expected`."""

    def second_opinion(self, utterance: "Utterance") -> Opinion:
        """Asked for only while a place is being said, so that it delays nothing."""
        return self.hear(utterance)

    def believe(self, utterance: "Utterance") -> "Belief | None":
        return self.model.believe(utterance) if self.model else None

    def glance(self, utterance: "Utterance") -> Phrase | None:
        """A plain place, found much more quickly than by `hear`."""
        return self.model.glance(utterance) if self.model else None


def chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
