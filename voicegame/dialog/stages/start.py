"""What is known before the first word."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from engine import Record
from voicegame.inputs import Downloadable
from voicegame.records import Records
from voicegame.settings import Lineup

LARGEST_SEED = 2**53
"""Any JSON reader keeps a number of this size whole."""


@dataclass(frozen=True)
class Start:
    """A `lineup`, a daily deal or a game to `resume` leaves nothing to ask."""

    seed: int = 0
    is_seed_secret: bool = False
    lineup: Lineup | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    """The fields of a Draft that flags have fixed."""
    ceremony: bool = True
    is_daily: bool = False
    day: date | None = None
    """Of the daily deal, if one was named."""
    resume: Record | None = None
    unfinished: Record | None = None
    """A game to offer."""
    screen_reader_found: bool = False
    has_board: bool = False
    downloads: Downloadable = field(default_factory=Downloadable)
    records: Records = field(default_factory=Records)
    today: date = date(2000, 1, 1)
