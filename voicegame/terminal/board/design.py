"""The design: who holds which cards, and the beadwork that they make."""

from engine import Card, Chain, View
from voicegame.art.beadwork import piece, size_of
from voicegame.terminal.board.look import Look, luminance
from voicegame.terminal.board.text import Line, Run, fitted, joined

PICTURE_BEADS = (8, 4, 2)
_DARK = 0.18


def draw_chains(view: View, look: Look, *, beaded: bool = False) -> list[Line]:
    """Each taken card has its owner's number, and strokes along its chain.

    With no room for the picture, `beaded` puts the strokes on the card's own colours.
    """
    span = range(1, size_of(view.rules) + 1)
    holders = {card: chain for chain in view.chains for card in chain.cards}
    heads = (fitted([Run(f" {look.second_number(h)}", "class:quiet")], 3) for h in span)
    lines = [[Run("  "), *(run for head in heads for run in head)]]
    for v in span:
        cells = (_cell(view, Card(v, h), holders.get(Card(v, h)), look, beaded) for h in span)
        lines.append([Run(f"{v} ", "class:quiet"), *(run for cell in cells for run in cell)])
    return lines


def draw_picture(view: View, look: Look, beads: int, *, whole: bool = False) -> list[Line]:
    """The pieces of the taken cards, or the `whole` picture."""
    cards, span = view.rules.cards, range(1, size_of(view.rules) + 1)
    taken = cards if whole else {card for chain in view.chains for card in chain.cards}

    def block(card: Card) -> list[Line]:
        if card in taken:
            return look.beads(piece(view.rules, card, beads))
        dot = look.drawn("·") if card in cards else ""
        return [[Run(f"{'' if at else dot:^{beads}}", "class:quiet")] for at in range(beads // 2)]

    return [line for v in span for line in joined(block(Card(v, h)) for h in span)]


def picture_beads(view: View, width: int, height: int) -> int | None:
    """The most beads to a card's side that fit."""
    size = size_of(view.rules)
    return next((n for n in PICTURE_BEADS if n * size <= min(width, 2 * height)), None)


def _cell(view: View, card: Card, chain: Chain | None, look: Look, beaded: bool) -> Line:
    if chain is None:
        mark = "+" if view.rules.corner_of(card) else look.drawn("·")
        return [Run(f" {mark} " if card in view.rules.cards else "   ", "class:quiet")]
    if chain.corner:
        before = after = "*"
    elif chain.cards[0].v == chain.cards[-1].v:
        before = "(" if card == chain.cards[0] else look.drawn("─")
        after = ")" if card == chain.cards[-1] else look.drawn("─")
    else:
        ends = {chain.cards[0]: "┌┐", chain.cards[-1]: "└┘"}
        before, after = map(look.drawn, ends.get(card, "││"))
    left = right = "class:face"
    if beaded:
        left, right = (
            f"{'#000000' if luminance(bead) > _DARK else '#ffffff'} bg:{bead}"
            for bead in piece(view.rules, card, 2)[0]
        )
    return [Run(before, left), Run(str(chain.owner + 1), "class:face"), Run(after, right)]
