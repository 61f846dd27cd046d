"""Typed lines to commands, forgiving the way that people type."""

import re
from difflib import get_close_matches
from functools import cached_property

from engine import Place
from voicegame.commands import DECOYS, Action, Command, flip
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language.grammar import Grammar

LONGEST_LINE = 1000
_SIMILARITY = 0.72


class LineParser:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._grammars: dict[tuple[str, ...], Grammar] = {}

    def commands(self, line: str) -> tuple[Command, ...]:
        if self._table.stage.setting_up and line.isascii() and line.isdigit():
            return (Command(Action.PEOPLE, (int(line),)),)
        if phrase := self._grammar.parse(line):
            return phrase.commands
        # Longer runs of places, and places beyond any table, which the rules then explain.
        if re.fullmatch(r"([A-Za-z][ -]?[0-9]{1,2}[ ,.]*)+", line):
            found = re.findall(r"([A-Za-z])[ -]?([0-9]+)", line)
            return tuple(flip(Place(row.upper(), int(column))) for row, column in found)
        return ()

    def guess(self, line: str) -> tuple[Command, ...]:
        """What a mistyped line may have been meant for."""
        words = sorted(self._words)
        typed = line.lower().split()[:8]
        mended = [[*get_close_matches(word, words, 1, _SIMILARITY), word][0] for word in typed]
        guesses = [
            " ".join(mended),
            *get_close_matches(" ".join(typed), self.phrases, 1, _SIMILARITY),
        ]
        for commands in map(self.commands, guesses):
            if commands and commands[0].action not in DECOYS:
                return commands
        return ()

    @cached_property
    def phrases(self) -> list[str]:
        """The phrases with no slot to fill."""
        templates = (t for t in self._station.vocabulary.templates if t.action not in DECOYS)
        phrases = (" ".join(template.parts) for template in templates)
        return [phrase for phrase in phrases if "{" not in phrase]

    @property
    def _words(self) -> set[str]:
        choices = (self._grammar.choices(template) for template in self._grammar.templates)
        return {word for choice in choices for words in choice for word in words}

    @property
    def _grammar(self) -> Grammar:
        match = self._table.match
        names = match.names if match else ()
        if names not in self._grammars:
            self._grammars = {names: Grammar(self._station.vocabulary, names, typed=True)}
        return self._grammars[names]
