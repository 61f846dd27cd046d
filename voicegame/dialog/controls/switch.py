"""Playing with one switch: the choices are offered in turn, and a press takes the one on offer."""

from collections.abc import Sequence
from itertools import groupby

from engine import Place
from voicegame.announcement import Part, Row, part
from voicegame.commands import Action, Command, flip
from voicegame.dialog.controls.cursor import menu_of
from voicegame.dialog.table import Context

_ROUNDS = 3
_MENU, _BACK = part("scan-menu"), part("scan-back")
_Stop = Command | Row | Part


class Scanner:
    def __init__(self, context: Context) -> None:
        self._context = context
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

    def advance(self, is_asking: bool) -> None:
        stops = self._opened or self._first_stops(is_asking)
        if self._offers >= _ROUNDS * len(stops):
            self.restart()
            self.is_resting = True
            self._context.remark(part("scan-resting"))
            return
        self._offer = stops[self._offers % len(stops)]
        self._offers += 1
        self._context.remark(part("scan-stop", stop=self._offer))

    def press(self, is_asking: bool) -> Command | None:
        offer = self._offer
        self.restart()
        if isinstance(offer, Command):
            return offer
        if isinstance(offer, Row):
            self._opened = [*map(flip, self._rows()[offer]), _BACK]
        elif offer == _MENU:
            paces = [Command(way, ("scan_delay",)) for way in (Action.RAISE, Action.LOWER)]
            self._opened = [_BACK, *menu_of(self._context), *paces]
        self.advance(is_asking)
        return None

    def _first_stops(self, is_asking: bool) -> Sequence[_Stop]:
        context, game = self._context, self._context.mode.match
        if is_asking:
            return [Command(Action.YES), Command(Action.NO)]
        if not game or not game.player or game.player.bot:
            return menu_of(context)
        take = [Command(Action.TAKE)] if game.view.can_take else []
        return [*take, *self._rows(), _MENU]

    def _rows(self) -> dict[Row, list[Place]]:
        game = self._context.mode.match
        rows = groupby(game.view.face_down if game else (), lambda place: Row(place.row))
        return {row: list(places) for row, places in rows}
