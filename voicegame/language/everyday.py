"""A language's `everyday.toml` and `examples.toml`: how people talk who never read the manual."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from voicegame.announcement import TroubleError
from voicegame.commands import Command
from voicegame.language.grammar import squash
from voicegame.language.patterns import Pattern, PatternMaker
from voicegame.language.sentence import Phrases, split
from voicegame.language.vocabulary import Vocabulary, commands_of

EVERYDAY_FILE = "everyday.toml"
EXAMPLES_FILE = "examples.toml"
STAND_INS = {"place": "b3", "face": "2 5", "row": "bravo", "name": "ada"}
"""What a matcher is shown for any place, face, row or player, so that all of a kind look alike."""

_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Rule:
    commands: tuple[Command, ...]
    """What fills the pattern's slots is added to the last of them."""
    pattern: Pattern


class Everyday:
    """Either file may be missing, and so may any part of one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        """Raises TroubleError."""
        self.vocabulary = vocabulary
        self.examples = _read(vocabulary, EXAMPLES_FILE, self._examples)
        """Wordings, by the command that they mean."""
        _read(vocabulary, EVERYDAY_FILE, self._take_rules)

    def rules(self, section: str) -> Sequence[Rule]:
        return self._rules.get(section, ())

    def words(self, kind: str) -> Phrases:
        return self._words.get(kind) or Phrases(())

    def slots_for(self, command: Command) -> list[tuple[str, ...]]:
        """The ways to complete a command with one thing at most, such as () and ("row",)."""
        key = " ".join(map(str, (command.action, *command.arguments)))
        return sorted(slots for slots in self._forms.get(key, ()) if len(slots) <= 1)

    def idea_of(self, word: str) -> str | None:
        """The group of like words that a folded word is in."""
        beginnings = (f"{word[:end]}-" for end in range(len(word), 0, -1))
        return next((self.ideas[key] for key in (word, *beginnings) if key in self.ideas), None)

    @property
    def all_examples(self) -> dict[str, list[str]]:
        """The examples, and the exact phrases of the same commands."""
        found = {key: list(lines) for key, lines in self.examples.items() if lines}
        for template in self.vocabulary.templates:
            phrase = " ".join(template.parts)
            if template.key in found and "{" not in phrase and not template.typed_only:
                found[template.key].append(phrase)
        return {key: list(dict.fromkeys(lines)) for key, lines in found.items()}

    @cached_property
    def ordinary_words(self) -> frozenset[str]:
        """The words that the language's files use, which are therefore unlikely names."""
        lines = [line for lines in self.examples.values() for line in lines]
        lines += [part for each in self.vocabulary.templates for part in each.parts]
        words = {word.text for word in split(" ".join(lines))}
        return frozenset(words - set(STAND_INS.values()))

    def _take_rules(self, data: dict[str, Any]) -> None:
        parts = {name: _lines(text) for name, text in data.get("parts", {}).items()}
        self.maker = PatternMaker(self.vocabulary, parts)
        self._words = {kind: Phrases(_items(text)) for kind, text in data.get("words", {}).items()}
        self.garbled = {
            right: Phrases(_items(text)) for right, text in data.get("garbled", {}).items()
        }
        self.ideas = {
            squash(word) + "-" * word.strip().endswith("-"): idea
            for idea, text in data.get("alike", {}).items()
            for word in _items(text)
        }
        self.alphabet = {
            letter: Phrases(_items(text)) for letter, text in data.get("alphabet", {}).items()
        }
        self.long_places = [self.maker.make(line) for line in _lines(data.get("places", ""))]
        self._rules = {
            section: [
                Rule(self._checked(key), self.maker.make(line))
                for key, text in table.items()
                for line in _lines(text)
            ]
            for section, table in data.get("rules", {}).items()
        }
        self._rules["free"] = [
            Rule((Command(each.action),), self.maker.make(" ".join(each.parts)))
            for each in self.vocabulary.templates
            if each.is_free
        ]

    def _examples(self, data: dict[str, Any]) -> Mapping[str, Sequence[str]]:
        for key in data:
            (_,) = self._checked(key)
        return {key: list(map(_with_stand_ins, _lines(text))) for key, text in data.items()}

    def _checked(self, key: str) -> tuple[Command, ...]:
        """Raises ValueError for a command that does not exist, such as "raise pitch"."""
        commands = commands_of(key)
        for command in commands:
            has_words = any(isinstance(each, str) for each in command.arguments)
            if has_words and str(command) not in self._forms:
                raise ValueError(key)
        return commands

    @cached_property
    def _forms(self) -> Mapping[str, set[tuple[str, ...]]]:
        """For each command's key, the slots of each of its exact phrases."""
        found: dict[str, set[tuple[str, ...]]] = {}
        for template in self.vocabulary.templates:
            slots = tuple(word[1:-1] for word in template.words if word.startswith("{"))
            found.setdefault(template.key, set()).add(slots)
        return found


def _read(vocabulary: Vocabulary, name: str, take: Callable[[dict[str, Any]], _Read]) -> _Read:
    path = next((path for path in _candidates(vocabulary.folders, name) if path.exists()), None)
    try:
        return take(tomllib.loads(path.read_text(encoding="utf-8-sig")) if path else {})
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise TroubleError("bad-locale", file=path, reason=error) from error


def _candidates(folders: Sequence[Path], name: str) -> list[Path]:
    """A player's own `es-MX` may lack the file, and then has that of the built-in `es`."""
    if not folders:
        return []
    base = folders[0].name.lower().split("-")[0]
    return [folders[0] / name, folders[-1].parent / base / name]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if split(line)]


def _items(text: str) -> list[str]:
    return re.split(r"[,\n]", text)


def _with_stand_ins(line: str) -> str:
    for slot, stand_in in STAND_INS.items():
        line = line.replace(f"{{{slot}}}", stand_in)
    if "{" in line or "}" in line:
        raise ValueError(line)
    return " ".join(line.lower().split())
