"""What every way of showing the game offers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import Protocol

from voicegame.inputs import Input
from voicegame.terminal.snapshot import Snapshot

Post = Callable[[Input], None]


def no_level() -> float:
    return -inf


@dataclass(frozen=True)
class Scene:
    """What a screen may know between two inputs. `level` gives the microphone's, in decibels."""

    prompt: str = ""
    hot_keys: Collection[str] = ()
    completions: Callable[[], Sequence[str]] = tuple
    is_walking: bool = False
    level: Callable[[], float] = no_level
    board: Snapshot | None = None


class Screen(Protocol):
    def show(self, line: str) -> None:
        """Give an announcement."""

    def update(self, scene: Scene) -> None: ...

    def close(self) -> str:
        """Leave the terminal as it was found. Returns the line that was being typed."""
