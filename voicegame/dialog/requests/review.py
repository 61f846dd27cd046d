"""Stepping back and forth through the latest moves."""

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.wording.narration import narrate

ACTIONS = frozenset({Action.EARLIER, Action.LATER})


class Review:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._moves: int | None = None
        """The length of the game when it was last used. After a move, it starts from the end."""
        self._position = 0

    def step(self, command: Command) -> None:
        match = self._table.match
        assert match
        steps = match.reviewable(self._table.asker(self._station, match))
        if not steps:
            self._station.remark(part("review-empty"))
            return
        goes_back = command.action is Action.EARLIER
        if self._moves == len(match.steps):
            wanted = self._position + (-1 if goes_back else 1)
        else:
            wanted = len(steps) - 1 if goes_back else len(steps)
        self._moves = len(match.steps)
        self._position = min(max(wanted, 0), len(steps) - 1)
        if self._position != wanted:
            self._station.remark(part("review-oldest" if goes_back else "review-newest"))
        told = narrate(steps[self._position], match.names)
        self._station.remark(*(each.plain() for each in told))
