"""The beadwork in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import Card, Rules, View
from voicegame.announcement import Part, part

_MOST_PIECES = 2
_COMPASS = {-1: ("top", "left"), 0: ("", ""), 1: ("bottom", "right")}


def picture_of(rules: Rules) -> Part:
    return part("picture-birds" if rules.corners else "picture-green")


def beads_won(view: View, names: Sequence[str]) -> Iterator[Part]:
    """The pieces that the winner has most of."""
    for seat in view.titles.winner[:1]:
        cards = (card for chain in view.chains_of(seat) for card in chain.cards)
        counts = Counter(_piece(view.rules, card) for card in cards)
        pieces = [part(f"piece-{name}") for name, _ in counts.most_common(_MOST_PIECES)]
        yield part("beads-won", name=names[seat], pieces=pieces)


def _piece(rules: Rules, card: Card) -> str:
    """A bird, the flower's heart, or the leaf that lies in that direction."""
    if bird := rules.corner_of(card):
        return str(bird)
    centre = (max(each.v for each in rules.cards) + 1) // 2
    down, across = card.v - centre, card.h - centre
    if down == across == 0:
        return "heart"
    # A card well off a diagonal belongs to the straight leaf beside it.
    vertical = _sign(down) if 2 * abs(down) >= abs(across) else 0
    horizontal = _sign(across) if 2 * abs(across) >= abs(down) else 0
    return "-".join(filter(None, (_COMPASS[vertical][0], _COMPASS[horizontal][1])))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
