"""Typed lines to commands, forgiving the way that people type."""

import re

from voicegame.commands import Action, Command
from voicegame.dialog import expectation
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.understanding.interpreter import Reading
from voicegame.understanding.reading import by_rule

LONGEST_LINE = 1000


class LineParser:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station

    def read(self, line: str) -> Reading:
        if self._table.stage.setting_up and line.isascii() and line.isdigit():
            return by_rule(Command(Action.PEOPLE, (int(line),)))
        if self._table.stage.setting_up and re.search(r",\s*,", line):
            # A name has been left out, which the set-up explains.
            return Reading()
        situation = expectation.for_typing(self._table, self._station)
        return self._station.interpreter.read(line, situation, typed=True)
