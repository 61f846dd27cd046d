"""The cards, in their lettered rows and numbered columns."""

from itertools import groupby

from engine import Card, Place, View, places_for
from voicegame.art.beadwork import piece
from voicegame.inputs import Typed
from voicegame.terminal.board.look import Look
from voicegame.terminal.board.text import Line, Run, joined
from voicegame.terminal.snapshot import Snapshot

_CARD_SIZES = ((10, 6), (6, 4), (5, 3), (3, 2))
_LABEL = 2


def draw_table(snapshot: Snapshot, view: View, look: Look, width: int, height: int) -> list[Line]:
    """With the largest cards that fit."""
    rows = [list(row) for _, row in groupby(places_for(view.rules), lambda place: place.row)]

    def fits(size: tuple[int, int]) -> bool:
        return _LABEL + len(rows[0]) * (size[0] + 1) < width and len(rows) * size[1] < height

    wide, high = next(filter(fits, _CARD_SIZES), _CARD_SIZES[-1])
    numbers = "".join(f" {place.column:^{wide}}" for place in rows[0])
    lines = [[Run(" " * _LABEL + numbers, "class:accent")]]
    for row in rows:
        label = [
            [Run((row[0].row if at == high // 2 else "").rjust(_LABEL - 1) + " ", "class:accent")]
            for at in range(high)
        ]
        blocks = [label]
        for before, place in zip([None, *row], [*row, None], strict=True):
            mark = "[" if place in snapshot.marked else "]" if before in snapshot.marked else " "
            mark = "|" if {before, place} <= snapshot.marked else mark
            blocks.append([[Run(mark, "class:accent")]] * high)
            if place:
                click = Typed(str(place))
                card = _card(snapshot, view, place, look, (wide, high))
                has_focus = place in snapshot.marked and not snapshot.menu
                blocks.append(
                    [
                        [run._replace(click=click, has_focus=has_focus) for run in line]
                        for line in card
                    ]
                )
        lines += joined(blocks)
    return lines


def _card(
    snapshot: Snapshot, view: View, place: Place, look: Look, size: tuple[int, int]
) -> list[Line]:
    wide, high = size
    if card := (snapshot.shown or {}).get(place):
        style = "class:miss" if place in view.face_down else "class:face"
        return _face(view, card, look, size, style)
    if place in view.face_down:
        return [[Run(look.drawn("▒" if at else "▄") * wide, "class:back")] for at in range(high)]
    dot = look.drawn("·")
    return [[Run(f"{dot if at == high // 2 else '':^{wide}}", "class:quiet")] for at in range(high)]


def _face(view: View, card: Card, look: Look, size: tuple[int, int], style: str) -> list[Line]:
    wide, high = size
    rule, side = look.drawn("─") * (wide - 2), Run(look.drawn("│"), style)
    inside = [[Run(" " * (wide - 2), style)]] * (high - 2)
    h, abreast = look.second_number(card.h), (wide - 2) // 2
    if look.animals and card.v <= abreast * len(inside):
        counts = (min(abreast, card.v - row * abreast) for row in range(len(inside)))
        inside = [
            [Run(h * count + " " * (wide - 2 - 2 * max(count, 0)), style)] for count in counts
        ]
    elif wide - 2 == 2 * (high - 2):
        inside = look.beads(piece(view.rules, card, wide - 2))
    return [
        [Run(f"{card.v}{rule}{look.drawn('┐')}", style)],
        *([side, *line, side] for line in inside),
        [Run(f"{look.drawn('└')}{rule[bool(look.animals) :]}{h}", style)],
    ]
