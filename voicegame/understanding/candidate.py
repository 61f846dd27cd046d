"""What some words may mean, and how that was found."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.commands import Action, Command, Commands, Cost

_DOUBTFUL_CHANCE = 0.6
_REMARK = Command(Action.CHATTER)


class Basis(Enum):
    EXACT = auto()
    """A phrase of the manual, and nothing else."""
    TEMPLATE = auto()
    GUESS = auto()
    SOUND = auto()
    """A phrase of the grammar, as a recogniser weighed it."""


@dataclass(frozen=True)
class Candidate:
    commands: Commands
    basis: Basis = Basis.TEMPLATE
    chance: float = 1.0
    is_proven: bool = True
    """There is no other likely reading. A guess never is."""
    is_whole: bool = True
    """No word is left over."""
    explicit: bool = False
    """A form that nobody says by chance."""
    lettered: bool = False
    """A place said with a bare letter."""
    loose: bool = True
    """An everyday form, which people also say to each other."""
    for_game: float = 0.0
    """The chance that words which were not understood were said to the game."""
    otherwise: Command = _REMARK
    """What the words are taken for if this is too unlikely."""

    @property
    def action(self) -> Action:
        return self.commands[0].action

    @property
    def cost(self) -> Cost:
        return max(each.action.cost for each in self.commands)

    @property
    def is_request(self) -> bool:
        return self.cost is not Cost.NOTHING

    def doubted(self, when: object = True) -> "Candidate":
        chance = min(self.chance, _DOUBTFUL_CHANCE)
        return replace(self, chance=chance, is_proven=False) if when else self


def plain(action: Action, *arguments: str | int) -> Candidate:
    return Candidate((Command(action, arguments),))
