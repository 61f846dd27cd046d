"""Typed lines to commands, forgiving the way that people type."""

import re
from difflib import get_close_matches
from functools import cached_property

from engine import Place
from voicegame.announcement import Part, part
from voicegame.commands import DECOYS, Command, flip
from voicegame.dialog.table import Context
from voicegame.language.grammar import Grammar

LONGEST_LINE = 1000
_QUOTED_LENGTH = 40
_SIMILARITY = 0.72


class Reader:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._grammars: dict[tuple[str, ...], Grammar] = {}

    def commands(self, line: str) -> tuple[Command, ...]:
        if phrase := self._grammar.parse(line):
            return phrase.commands
        # Longer runs of places, and places beyond any table, which the rules then explain.
        if re.fullmatch(r"([A-Za-z][ -]?[0-9]{1,2}[ ,.]*)+", line):
            found = re.findall(r"([A-Za-z])[ -]?([0-9]+)", line)
            return tuple(flip(Place(row.upper(), int(column))) for row, column in found)
        return ()

    def complaint(self, line: str) -> Part:
        """What to say of a line that is no command."""
        words = sorted(self._words)
        typed = line.lower().split()[:8]
        mended = [[*get_close_matches(word, words, 1, _SIMILARITY), word][0] for word in typed]
        guesses = [
            " ".join(mended),
            *get_close_matches(" ".join(typed), self.phrases, 1, _SIMILARITY),
        ]
        for commands in map(self.commands, guesses):
            if commands and commands[0].action not in DECOYS:
                return part("did-you-mean", command=list(commands))
        return part("not-understood", text=line[:_QUOTED_LENGTH])

    @cached_property
    def phrases(self) -> list[str]:
        """The phrases with no slot to fill."""
        templates = (t for t in self._context.vocabulary.templates if t.action not in DECOYS)
        phrases = (" ".join(template.parts) for template in templates)
        return [phrase for phrase in phrases if "{" not in phrase]

    @property
    def _words(self) -> set[str]:
        choices = (self._grammar.choices(template) for template in self._grammar.templates)
        return {word for choice in choices for words in choice for word in words}

    @property
    def _grammar(self) -> Grammar:
        match = self._context.mode.match
        names = match.names if match else ()
        if names not in self._grammars:
            self._grammars = {names: Grammar(self._context.vocabulary, names, typed=True)}
        return self._grammars[names]
