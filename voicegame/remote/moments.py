"""Whether a move from afar was meant for the table as it is now."""

from collections import deque
from time import monotonic
from typing import NamedTuple

from voicegame.dialog.table import Table

GRACE_SECONDS = 2.0
_KEPT = 16


def turn_of(table: Table) -> str:
    """The same after a restart, so that a move which was on its way still counts."""
    match = table.match
    if not match:
        return "none"
    return f"{len(table.records.results)}.{match.turn_number}.{len(match.record.glimpses)}"


def moment_of(table: Table) -> str:
    return f"{turn_of(table)}.{len(table.match.steps) if table.match else 0}"


class _Past(NamedTuple):
    moment: str
    ended_at: float
    ended_by: object


class Moments:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._now = moment_of(table)
        self._past: deque[_Past] = deque(maxlen=_KEPT)

    def note(self, actor: object) -> None:
        if (now := moment_of(self._table)) != self._now:
            self._past.appendleft(_Past(self._now, monotonic(), actor))
            self._now = now

    def is_late(self, moment: str, guest: object) -> bool:
        """A player may hear in the host's room that it is their turn, before their device does.

        So a moment that somebody else has only just ended still counts.
        """
        if moment == self._now:
            return False
        for past in self._past:
            if past.ended_by is guest or monotonic() - past.ended_at > GRACE_SECONDS:
                return True
            if past.moment == moment:
                return False
        return True
