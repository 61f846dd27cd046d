"""What the training voices say. The game's own grammar labels each text."""

import re
import tomllib
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from training.near_words import near_words
from voicegame.commands import Action
from voicegame.hearing.kinds import ONE_PLACE, ROWS, SHORT_COMMANDS, Kind, kind_of
from voicegame.hearing.recognizers.whisper.signs import parse
from voicegame.language import BUILT_IN, find_language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.sentences import Form
from voicegame.understanding.vocabulary import Filler

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
UNKNOWN = -100
"""PyTorch's losses pass over this label."""
_USUAL_SPELLING = 0.8
_LONGEST_EXAMPLE = 6


class Role(Enum):
    WHOLE = auto()
    FIRST_WORD = auto()
    SECOND_WORD = auto()


class Label(NamedTuple):
    kind: Kind = Kind.OTHER
    row: int = UNKNOWN
    column: int = UNKNOWN


class Text(NamedTuple):
    words: str
    """A row's letter is a capital."""
    role: Role = Role.WHOLE


_Makers = list[tuple[int, Callable[[], str]]]
"""Each with its share of the texts."""


class Mix(Enum):
    USUAL = auto()
    HARD = auto()
    """Places, and the words of `words.toml` that are only a sound away from one."""
    NEAR = auto()
    """Those, and the dictionary's nearest words."""


class Writer:
    def __init__(self, code: str) -> None:
        self._code, self._words = code, WORDS[code]
        vocabulary = find_language(code).vocabulary
        self._grammar = Grammar(vocabulary, vocabulary.names.seats, pictures=True)
        self._forms: dict[Action, list[Form]] = {}
        for form in self._grammar.forms:
            self._forms.setdefault(form.command.action, []).append(form)
        examples = tomllib.loads((BUILT_IN / code / "examples.toml").read_text("utf-8"))
        lines = (line for each in examples.values() for line in each.lower().splitlines())
        self._talk = [x for x in lines if "{" not in x and 0 < len(x.split()) <= _LONGEST_EXAMPLE]

    def label(self, words: str) -> Label:
        phrase = parse(words, self._grammar)
        kind = kind_of(phrase)
        if phrase and kind in ONE_PLACE and (place := phrase.commands[0].place):
            return Label(kind, ROWS.index(place.row), place.column - 1)
        return Label(kind)

    def as_said(self, words: str) -> str:
        return re.sub(r"\b[A-H]\b", lambda at: self._words["letters"][ROWS.index(at[0])], words)

    def text(self, chance: Random, mix: Mix = Mix.USUAL) -> Text:
        def said(slot: str) -> str:
            return self._spelling(chance.choice(self._grammar.slots[slot]), chance)

        def like(name: str) -> str:
            return str(chance.choice(re.split(r"\s*[,\n]\s*", self._words[name].strip())))

        def near(name: str) -> str:
            return chance.choice(self._near[name]) if self._code == "en" else like(name)

        def phrase(actions: Sequence[Action]) -> str:
            forms = self._forms[chance.choice(actions)]
            # The first phrase is the one that the game teaches.
            form = chance.choice([*forms, *forms[:1] * (len(forms) // 3)])
            return " ".join(said(p[1:-1]) if p.startswith("{") else p for p in form.parts)

        def digit() -> str:
            return said("column")

        wholes: _Makers = [
            (16, lambda: f"{said('row_word')} {digit()}"),
            (14, lambda: f"{chance.choice(ROWS)} {digit()}"),
            (9, lambda: phrase([Action.FLIP])),
            (12, lambda: phrase(list(SHORT_COMMANDS))),
            (3, lambda: f"{digit()} {digit()}"),
            (1, lambda: phrase([Action.FACE])),
            (5, lambda: phrase([Action.CHATTER])),
            (8, lambda: f"{like('like_rows')} {digit()}"),
            (2, lambda: f"{said('row')} {like('like_columns')}"),
            (2, lambda: f"{like('like_rows')} {like('like_columns')}"),
            (5, lambda: like("like_commands")),
            (4, lambda: phrase(list(self._forms))),
            (4, lambda: chance.choice(self._talk)),
        ]
        firsts: _Makers = [(6, lambda: said("row")), (3, lambda: like("like_rows"))]
        seconds: _Makers = [(4, digit), (2, lambda: like("like_columns"))]
        if mix is Mix.HARD:
            wholes = [
                (4, lambda: f"{said('row')} {digit()}"),
                (8, lambda: f"{like('close_to_rows')} {digit()}"),
                (3, lambda: f"{said('row')} {like('like_columns')}"),
            ]
            firsts = [(2, lambda: said("row")), (6, lambda: like("close_to_rows"))]
            seconds = [(1, digit), (2, lambda: like("like_columns"))]
        if mix is Mix.NEAR:
            wholes = [
                (10, lambda: f"{said('row')} {digit()}"),
                (8, lambda: f"{like('close_to_rows')} {digit()}"),
                (3, lambda: f"{said('row')} {like('like_columns')}"),
                (6, lambda: f"{near('like_rows')} {digit()}"),
                (7, lambda: f"{said('row')} {near('like_columns')}"),
                (2, lambda: f"{near('like_rows')} {near('like_columns')}"),
            ]
            firsts = [
                (4, lambda: said("row")),
                (6, lambda: like("close_to_rows")),
                (3, lambda: near("like_rows")),
            ]
            seconds = [
                (3, digit),
                (2, lambda: like("like_columns")),
                (3, lambda: near("like_columns")),
            ]
        every = [
            (share, make, role)
            for makers, role in zip((wholes, firsts, seconds), Role, strict=True)
            for share, make in makers
        ]
        _, make, role = chance.choices(every, [share for share, _, _ in every])[0]
        return Text(make(), role)

    @cached_property
    def _near(self) -> dict[str, list[str]]:
        """Only English has a dictionary here."""
        rows, columns = (
            [each.spellings[0] for each in self._grammar.slots[slot]]
            for slot in ("row_word", "column")
        )
        return {
            "like_rows": [word for row in rows for word in near_words(row, [row])],
            "like_columns": [word for column in columns for word in near_words(column, columns)],
        }

    def _spelling(self, filler: Filler, chance: Random) -> str:
        if filler.lettered:
            return str(filler.value)
        is_usual = chance.random() < _USUAL_SPELLING
        return (filler.spellings[0] if is_usual else chance.choice(filler.spellings)).lower()
