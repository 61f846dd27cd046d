"""Themes, and what to draw with when the terminal has no colour or only ASCII."""

import os
import sys
from dataclasses import dataclass

from voicegame.art.beadwork import Piece
from voicegame.settings import Preferences
from voicegame.terminal.board.text import Line, Run

# Text on its background, each pair at 7 to 1 or better, all from the 256-colour palette.
THEMES = {
    "dark": {
        "board": ("#ffffff", "#000000"),
        "quiet": ("#bcbcbc", "#000000"),
        "accent": ("#ffff00", "#000000"),
        "back": ("#5fafd7", "#000000"),
        "face": ("#000000", "#ffffff"),
        "miss": ("#000000", "#ffd787"),
    },
    "light": {
        "board": ("#000000", "#ffffff"),
        "quiet": ("#444444", "#ffffff"),
        "accent": ("#870000", "#ffffff"),
        "back": ("#000087", "#ffffff"),
        "face": ("#ffffff", "#000000"),
        "miss": ("#000000", "#ffd787"),
    },
}
_DRAWN = "▄█▀·─│┐└┌┘░▒▓"
_ASCII = str.maketrans(_DRAWN, "_#\".-|.'.':+%")
_SHADES = "·░▒▓█"


def luminance(colour: str) -> float:
    """As the Web Content Accessibility Guidelines define it."""
    levels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


@dataclass(frozen=True)
class Look:
    ascii_only: bool
    colour: bool
    animals: tuple[str, ...] = ()
    """With picture faces, a sign of two cells for each second number."""

    @classmethod
    def of(cls, preferences: Preferences) -> "Look":
        encodable = _DRAWN.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding)
        return cls(preferences.ascii or encodable != _DRAWN, not os.environ.get("NO_COLOR"))

    def second_number(self, h: int) -> str:
        return self.animals[h - 1] if h <= len(self.animals) else str(h)

    def drawn(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii_only else text

    def beads(self, piece: Piece) -> list[Line]:
        """Two rows of beads to a line of text."""
        pairs = zip(piece[::2], piece[1::2], strict=True)
        return [list(map(self._bead_pair, upper, lower)) for upper, lower in pairs]

    def _bead_pair(self, upper: str, lower: str) -> Run:
        if not self.colour:
            light = ((luminance(upper) + luminance(lower)) / 2) ** 0.5
            return Run(self.drawn(_SHADES[round(light * (len(_SHADES) - 1))]))
        return Run(" ", f"bg:{upper}") if self.ascii_only else Run("▀", f"{upper} bg:{lower}")
