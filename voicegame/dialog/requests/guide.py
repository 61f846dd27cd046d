"""What a sighted player takes in at a glance: the sounds' meanings, the table and the design."""

from itertools import groupby

from engine import Card, Rules, places_for
from voicegame.announcement import Earcon, Part, Row, part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_BIRDS = {
    "cardinal": Card(1, 1),
    "raven": Card(1, 9),
    "hummingbird": Card(9, 1),
    "swan": Card(9, 9),
}


def answer(table: Table, station: Station, command: Command) -> None:
    if command.action is Action.SOUNDS:
        station.say(*(part(f"sound-{each}").sounding(each) for each in Earcon))
    else:
        describe = _table if command.argument("view") == "table" else _faces
        station.say(*describe(table.stage.rules))


def _table(rules: Rules) -> list[Part]:
    places = places_for(rules)
    last = places[-1]
    width = max(place.column for place in places)
    rows = len({place.row for place in places})
    parts = [
        part("shape-rows", rows=rows, first=Row(places[0].row), last=Row(last.row), width=width)
    ]
    if last.column < width:
        parts.append(part("shape-short-row", row=Row(last.row), count=last.column))
    return parts


def _faces(rules: Rules) -> list[Part]:
    green = sorted(card for card in rules.cards if not rules.corner_of(card))
    parts = [part("shape-diamond", size=green[-1].v)]
    for _, each in groupby(green, lambda card: card.v):
        first, *rest = each
        span = part("chain-in-full", first=first, last=rest[-1]) if rest else first
        parts.append(part("shape-line", span=span))
    return [*parts, part("shape-birds", **_BIRDS)] if rules.corners else parts
