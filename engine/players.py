"""Who sits at the table."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from engine.errors import InvalidGameError
from engine.game import MAX_SEATS

MAX_NAME_LENGTH = 100


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Rival(StrEnum):
    """The bots of the ladder, from the lowest rung up."""

    BEGINNER = "beginner"
    GAMBLER = "gambler"
    CAUTIOUS = "cautious"
    THIEF = "thief"
    BUILDER = "builder"
    CHAMPION = "champion"


@dataclass(frozen=True)
class Player:
    """A person, or a bot of some level. `away` marks a person whose seat a bot is minding."""

    name: str
    bot: Level | None = None
    away: bool = False
    aids: bool = False
    unknown_keys: Mapping[str, object] = field(default_factory=dict, hash=False)
    rival: Rival | None = None
    """A bot with a manner of its own. `bot` is then the nearest level."""
    members: tuple[str, ...] = ()
    """The people of a team, who take its turns in rotation."""
    helped: bool = False
    """Has a helping hand."""
    absent: tuple[str, ...] = ()
    """The people who have left a team, and may come back to it."""


def check_names(names: Sequence[str]) -> None:
    """Raise unless there are one to eight names that can be told apart."""
    if not 1 <= len(names) <= MAX_SEATS:
        raise InvalidGameError("seats", count=len(names))
    seen = set()
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise InvalidGameError("long-name", limit=MAX_NAME_LENGTH)
        folded = unicodedata.normalize("NFKC", name).casefold()
        visible = " ".join("".join(filter(str.isprintable, folded)).split())
        if not visible:
            raise InvalidGameError("empty-name")
        if visible in seen:
            raise InvalidGameError("doubled-name", name=name)
        seen.add(visible)
