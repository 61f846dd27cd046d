"""The beadwork, in a small form for the page to draw."""

from string import ascii_letters

from engine import Rules
from voicegame.art.beadwork import piece


def picture() -> dict[str, dict[str, str]]:
    """Each face of the largest deck has a letter for each bead, row by row."""
    rules = Rules(corners=True)
    pieces = {
        str(card): [colour for row in piece(rules, card) for colour in row]
        for card in sorted(rules.cards)
    }
    colours = sorted({colour for beads in pieces.values() for colour in beads})
    letters = dict(zip(colours, ascii_letters, strict=False))
    return {
        "colours": {letter: colour for colour, letter in letters.items()},
        "pieces": {face: "".join(letters[c] for c in beads) for face, beads in pieces.items()},
    }
