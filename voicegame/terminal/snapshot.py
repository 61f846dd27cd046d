"""All that the full-screen board may know. No face-down face is in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine import Card, Place, View
from voicegame.announcement import Part
from voicegame.settings import Preferences

LEAST_COLUMNS, LEAST_ROWS = 80, 24


@dataclass(frozen=True)
class Snapshot:
    """`shown` are the cards face up, or those of a miss; `marked` the cursor's or the scan's."""

    preferences: Preferences
    label: Callable[[Part], str]
    view: View | None = None
    names: Sequence[str] = ()
    shown: Mapping[Place, Card] | None = None
    marked: frozenset[Place] = frozenset()
    earlier: Sequence[str] = ()
    captions: Sequence[str] = ()
    picture: Sequence[str] = ()
    """A QR code, which takes the table's place until a key is pressed or a move is made."""
    menu: Sequence[str] = ()
    item: int = 0
    heard: str = ""
    microphone: str = "off"
    keys: Sequence[tuple[str, str]] = ()
