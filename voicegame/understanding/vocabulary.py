"""A language's `commands.toml`: what can be said, as data."""

import re
import tomllib
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from voicegame.commands import Action, Argument, Command

COMMANDS_FILE = "commands.toml"

_INNERMOST_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SECTIONS = ("commands", "explicit", "typed", "decoys")
_SLOTS = {"{row}", "{row_word}", "{column}", "{v}", "{h}", "{number}", "{name}", "{filler}"}
_FREE_SLOTS = {"{new}", "{names}", "{letters}"}
SHORTHAND = {"{place}": "{row} {column}", "{face}": "{v} {h}"}


@dataclass(frozen=True)
class Template:
    """One way to say a command: words, and slots such as `{row}`."""

    action: Action
    fixed: tuple[str, ...]
    parts: tuple[str, ...]
    explicit: bool = False
    typed_only: bool = False
    loose: bool = False
    """An everyday form, which is heard but never offered. Of its places, the last one counts."""
    also: tuple[Command, ...] = ()
    """Further commands that the phrase gives, as "hard bot" also asks for a bot."""

    @property
    def key(self) -> str:
        return " ".join((self.action, *self.fixed))

    @property
    def words(self) -> list[str]:
        """The parts, with a place or a face as one slot."""
        text = " ".join(self.parts)
        for short, long in SHORTHAND.items():
            text = text.replace(long, short)
        return text.split()

    @property
    def is_free(self) -> bool:
        """Whether it has a slot for any text, which no grammar can follow."""
        return not _FREE_SLOTS.isdisjoint(self.parts)


@dataclass(frozen=True)
class Filler:
    """A value for a slot. The first spelling is the one that a word-based recogniser is given."""

    value: int | str
    spellings: tuple[str, ...]
    lettered: bool = False


@dataclass(frozen=True, eq=False)
class Vocabulary:
    templates: tuple[Template, ...]
    slots: Mapping[str, Sequence[Filler]]
    courtesies: Sequence[str]
    pronunciations: Mapping[str, Sequence[str]]
    whisper_prompt: str
    seat_names: Sequence[str]
    bot_names: Sequence[str]
    learner_name: str
    coach_name: str
    rival_names: Sequence[str]
    """The bots of the ladder, the weakest first."""
    team_name: str
    """With {} for what tells it from the others."""
    loose_templates: tuple[Template, ...] = ()
    folders: tuple[Path, ...] = ()
    worded: Mapping[str, str] = field(default_factory=dict)
    """How to word the commands whose first phrase would read badly, as "one bots" does."""

    @classmethod
    def load(cls, folders: Sequence[Path]) -> "Vocabulary":
        """The first folder's words. What it lacks comes from the later ones, for typing only."""
        files = [
            tomllib.loads((folder / COMMANDS_FILE).read_text(encoding="utf-8-sig"))
            for folder in folders
        ]
        templates = list(_templates(files[0]))
        for fallback in files[1:]:
            templates += [replace(each, typed_only=True) for each in _templates(fallback)]
        loose = tuple(_templates(files[0], ["loose"]))
        parts = (part for each in (*templates, *loose) for part in each.parts)
        if unknown := {part for part in parts if part.startswith("{")} - _SLOTS - _FREE_SLOTS:
            raise ValueError(min(unknown))
        data = ChainMap(*files)
        rows = [
            Filler(row, (*forms[kind], *([row] if kind == "letter" else [])), kind == "letter")
            for row, forms in data["rows"].items()
            for kind in ("word", "letter")
            if kind in forms
        ]
        digits = [Filler(int(digit), (*forms, digit)) for digit, forms in data["digits"].items()]
        positive = [digit for digit in digits if digit.value != 0]
        slots = {
            "row": rows,
            "row_word": [row for row in rows if not row.lettered],
            "column": positive,
            "v": positive,
            "h": positive,
            "number": digits,
            "filler": [Filler(word, (word,)) for word in files[0].get("fillers", ())],
        }
        names = ChainMap(*(file.get("names", {}) for file in files))
        return cls(
            tuple(dict.fromkeys(templates)),
            slots,
            files[0].get("courtesies", ()),
            files[0].get("pronunciations", {}),
            files[0].get("whisper_prompt", ""),
            names["seats"],
            names["bots"],
            names["learner"],
            names["coach"],
            names["rivals"],
            names["team"],
            loose,
            tuple(folders),
            dict(files[0].get("worded", {})),
        )

    def wording(self, command: Command) -> list[Argument]:
        """The first phrase for a command: its words, and its arguments in their slots."""
        if str(command) in self.worded:
            return [self.worded[str(command)]]
        for template in sorted(self.templates, key=lambda each: -len(each.fixed)):
            fixed = len(template.fixed)
            given = tuple(map(str, command.arguments[:fixed]))
            words = template.words
            rest = list(command.arguments[fixed:])
            if "{names}" in words:
                rest = [", ".join(str(name or self.worded.get("me", "")) for name in rest)]
            slots = sum(word.startswith("{") for word in words)
            if (template.action, template.fixed, slots) == (command.action, given, len(rest)):
                return [rest.pop(0) if word.startswith("{") else word for word in words]
        return [command.action]


def commands_of(key: str) -> tuple[Command, ...]:
    """A key in a language's files is one command, or several with commas between."""
    return tuple(
        Command(Action(action), tuple(int(word) if word.isdigit() else word for word in fixed))
        for action, *fixed in map(str.split, key.split(","))
    )


def _templates(data: Mapping[str, Any], sections: Sequence[str] = _SECTIONS) -> Iterator[Template]:
    for section in sections:
        for key, patterns in data.get(section, {}).items():
            first, *also = commands_of(key)
            for parts in chain.from_iterable(map(_expand, patterns)):
                yield Template(
                    first.action,
                    tuple(map(str, first.arguments)),
                    parts,
                    explicit=section == "explicit",
                    typed_only=section == "typed",
                    loose=section == "loose",
                    also=tuple(also),
                )


def _expand(pattern: str) -> Iterator[tuple[str, ...]]:
    """Spell out each `(this|that)` and `[optional]` of a pattern."""
    choice = _INNERMOST_CHOICE.search(pattern)
    if choice is None:
        for short, long in SHORTHAND.items():
            pattern = pattern.replace(short, long)
        yield tuple(re.findall(r"{\w+}|[^\s{}]+", pattern))
        return
    options = choice[1].split("|") if choice[1] is not None else ["", *choice[2].split("|")]
    for option in options:
        yield from _expand(pattern[: choice.start()] + option + pattern[choice.end() :])
