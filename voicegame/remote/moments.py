"""Whether a move from afar was meant for the table as it is now."""

from collections import deque
from hashlib import sha256
from time import monotonic
from typing import NamedTuple

from voicegame.dialog.table import Table
from voicegame.remote.door import Door

GRACE_SECONDS = 2.0
_KEPT = 16


class _Past(NamedTuple):
    moment: str
    ended_at: float
    ended_by: object


class Moments:
    def __init__(self, table: Table, door: Door) -> None:
        self._table = table
        self._door = door
        self._noted = self.now
        self._past: deque[_Past] = deque(maxlen=_KEPT)

    @property
    def turn(self) -> str:
        """The same after a restart, so that a move which was on its way still counts.

        It is made only of what everybody at the table has heard.
        """
        match = self._table.match
        if not match:
            return "none"
        return _digest(self._door.table.deals, match.turn_number, len(match.record.glimpses))

    @property
    def now(self) -> str:
        match = self._table.match
        return _digest(self.turn, len(match.steps) if match else 0)

    def note(self, actor: object) -> None:
        if (now := self.now) != self._noted:
            self._past.appendleft(_Past(self._noted, monotonic(), actor))
            self._noted = now

    def is_late(self, moment: str, guest: object) -> bool:
        """A player may hear in the host's room that it is their turn, before their device does.

        So a moment that somebody else has only just ended still counts.
        """
        if moment == self._noted:
            return False
        for past in self._past:
            if past.ended_by is guest or monotonic() - past.ended_at > GRACE_SECONDS:
                return True
            if past.moment == moment:
                return False
        return True


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]
