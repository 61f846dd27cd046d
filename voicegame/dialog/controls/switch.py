"""Playing with one switch: the choices are offered in turn, and a press takes the one on offer."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby

from engine import Place
from voicegame.announcement import Row, part
from voicegame.commands import Action, Command, flip
from voicegame.dialog.controls.menu import SETTINGS, YES_AND_NO, items_now, settings_now
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_ROUNDS = 3


class _Way(StrEnum):
    MENU = "menu"
    BACK = "back"


_Stop = Command | Row | _Way


class Switch:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self.restart()

    def restart(self) -> None:
        self._opened: Sequence[_Stop] = ()
        self._offer: _Stop | None = None
        self._offers = 0
        self.is_resting = False

    @property
    def marked(self) -> frozenset[Place]:
        if isinstance(self._offer, Row):
            return frozenset(self._rows()[self._offer])
        place = self._offer.place if isinstance(self._offer, Command) else None
        return frozenset([place] if place else ())

    def advance(self) -> None:
        stops = self._opened or self._first_stops()
        if self._offers >= _ROUNDS * len(stops):
            self.restart()
            self.is_resting = True
            self._station.remark(part("scan-resting"))
            return
        self._offer = stops[self._offers % len(stops)]
        self._offers += 1
        stop = part(f"scan-{self._offer}") if isinstance(self._offer, _Way) else self._offer
        self._station.remark(part("scan-stop", stop=stop))

    def press(self) -> Command | None:
        offer = self._offer
        self.restart()
        if offer == SETTINGS:
            self._opened = [_Way.BACK, *settings_now(self._table, self._station)]
        elif isinstance(offer, Command):
            return offer
        elif isinstance(offer, Row):
            self._opened = [*map(flip, self._rows()[offer]), _Way.BACK]
        elif offer is _Way.MENU:
            paces = [Command(way, ("scan_delay",)) for way in (Action.RAISE, Action.LOWER)]
            self._opened = [_Way.BACK, *items_now(self._table, self._station), *paces]
        self.advance()
        return None

    def _first_stops(self) -> Sequence[_Stop]:
        match = self._table.match
        if self._table.asks_yes_or_no(self._station):
            return YES_AND_NO
        if not match or not match.player or match.player.bot or self._table.is_held:
            return items_now(self._table, self._station)
        take = [Command(Action.TAKE)] if match.view.can_take else []
        return [*take, *self._rows(), _Way.MENU]

    def _rows(self) -> dict[Row, list[Place]]:
        match = self._table.match
        rows = groupby(match.view.face_down if match else (), lambda place: Row(place.row))
        return {row: list(places) for row, places in rows}
