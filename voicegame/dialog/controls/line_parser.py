"""Typed lines to commands, forgiving the way that people type."""

import re
from difflib import get_close_matches

from voicegame.commands import DECOYS, Action, Command
from voicegame.dialog import expectation
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language.interpreter import Reading
from voicegame.language.reading import by_rule

LONGEST_LINE = 1000
_SIMILARITY = 0.72
# In a longer line, an unknown word is more likely a word than a slip.
_MOST_WORDS_TO_MEND = 3


class LineParser:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station

    def read(self, line: str) -> Reading:
        reading = self._as_typed(line)
        if reading.is_sure:
            return reading
        return self._with_slips_mended(line) or reading

    @property
    def phrases(self) -> list[str]:
        """The phrases with no slot to fill."""
        templates = (t for t in self._station.vocabulary.templates if t.action not in DECOYS)
        phrases = (" ".join(template.parts) for template in templates)
        return [phrase for phrase in phrases if "{" not in phrase]

    def _as_typed(self, line: str) -> Reading:
        if self._table.stage.setting_up and line.isascii() and line.isdigit():
            return by_rule(Command(Action.PEOPLE, (int(line),)))
        if self._table.stage.setting_up and re.search(r",\s*,", line):
            # A name has been left out, which the set-up explains.
            return Reading()
        situation = expectation.for_typing(self._table, self._station)
        return self._station.interpreter.read(line, situation, typed=True)

    def _with_slips_mended(self, line: str) -> Reading | None:
        """Only ever asked about."""
        typed = line.lower().split()
        if len(typed) > _MOST_WORDS_TO_MEND:
            return None
        vocabulary = self._station.vocabulary
        known = {word for phrase in self.phrases for word in phrase.split()}
        known |= {f.spellings[0] for slot in ("row", "column") for f in vocabulary.slots[slot]}
        mended = [next(iter(get_close_matches(w, known, 1, _SIMILARITY)), w) for w in typed]
        if mended == typed:
            return None
        reading = self._as_typed(" ".join(mended))
        if reading.is_request and reading.chance == 1:
            return by_rule(*reading.commands, is_sure=False)
        return None
