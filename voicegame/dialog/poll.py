"""A yes-or-no question to several stations, which needs a yes from each."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.announcement import Part
from voicegame.dialog.station import Station


@dataclass
class Poll:
    words: Part
    waiting: list[Station]
    then: Callable[[bool | None], None]
    """Gets None when it ends with no answer."""
    is_about_game: bool = True
    """A move makes it meaningless."""
    asker: Station | None = None
    """It ends when they go."""
    postpone: Callable[[], None] | None = None
    """If it can wait for another question, this has it asked again later."""
