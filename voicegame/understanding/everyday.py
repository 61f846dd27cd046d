"""A language's `everyday.toml` and `examples.toml`: how people talk who never read the manual."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from voicegame.announcement import TroubleError
from voicegame.commands import Action, Command
from voicegame.situation import Topic
from voicegame.understanding.grammar import squash
from voicegame.understanding.patterns import Pattern, PatternMaker
from voicegame.understanding.vocabulary import SHORTHAND, Vocabulary, commands_of
from voicegame.understanding.words import Phrases, Sentence, Word, split

EVERYDAY_FILE = "everyday.toml"
EXAMPLES_FILE = "examples.toml"
STAND_INS = {"place": "b3", "face": "2 5", "row": "bravo", "name": "ada"}
"""What a matcher is shown for any place, face, row or player, so that all of a kind look alike."""

_SECTIONS = {
    *("advice", "explicit", "always", "introductions", "doubtful", "corrected", "set_up"),
    *("answers", "denials", "alone", "hedged", "asked_place"),
    *(topic.name.lower() for topic in Topic),
}
# What each slot gives to a command. The others, such as {word}, give nothing.
_KINDS = {
    **dict.fromkeys(("row", "row_word"), "row"),
    **dict.fromkeys(("column", "number"), "number"),
    **dict.fromkeys(("v", "h"), "face"),
    **dict.fromkeys(("new", "names", "letters"), "text"),
    "name": "name",
}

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

    def is_doubtful_place(self, row: Sentence, column: Sentence) -> bool:
        """Whether it may be ordinary words: "a two" and "golf too", but not "A2"."""
        if not column[0].gap:
            return False
        return row[0] in self.words("also_words") or self.is_doubtful_number(column[0])

    def is_doubtful_number(self, word: Word) -> bool:
        """Whether it only sounds like one, as "for" does."""
        number = self.maker.filler("number", (word,))
        is_proper = number and squash(number.spellings[0]) == word.text
        return word in self.words("also_words") and not is_proper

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
        words = {word.text for word in split(" ".join(lines))}
        return frozenset(words.union(self.command_words) - set(STAND_INS.values()))

    @cached_property
    def command_words(self) -> Sequence[str]:
        parts = {part for each in self.vocabulary.templates for part in each.parts}
        return sorted({word.text for part in parts if part[0] != "{" for word in split(part)})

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
        self.ideas |= {split(text)[0].text: f"{{{slot}}}" for slot, text in STAND_INS.items()}
        self.alphabet = {
            letter: Phrases(_items(text)) for letter, text in data.get("alphabet", {}).items()
        }
        self.long_places = [self.maker.make(line) for line in _lines(data.get("places", ""))]
        self._rules = {
            section: [
                self._rule(section, key, line)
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

    def _rule(self, section: str, key: str, line: str) -> Rule:
        """Raises ValueError if its slots cannot complete its command."""
        if section not in _SECTIONS:
            raise ValueError(section)
        rule = Rule(self._checked(key), self.maker.make(line))
        last = rule.commands[-1]
        given = {_KINDS[slot] for slot in rule.pattern.slots if slot in _KINDS}
        forms = self._forms.get(str(last), {()}) if last.arguments else self._forms[last.action]
        wanted = [{kind for slot in form for kind in _kinds(slot)} for form in forms]
        if last.action is not Action.CHATTER and given not in wanted:
            raise ValueError(line)
        return rule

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


@lru_cache(maxsize=8)
def everyday_of(vocabulary: Vocabulary) -> Everyday:
    """Read once for each vocabulary. Raises TroubleError."""
    return Everyday(vocabulary)


def _kinds(slot: str) -> list[str]:
    parts = SHORTHAND.get(f"{{{slot}}}", slot).split()
    return [_KINDS[name] for part in parts if (name := part.strip("{}")) in _KINDS]


def _read(vocabulary: Vocabulary, name: str, take: Callable[[dict[str, Any]], _Read]) -> _Read:
    path = next((path for path in _candidates(vocabulary.folders, name) if path.exists()), None)
    try:
        return take(tomllib.loads(path.read_text(encoding="utf-8-sig")) if path else {})
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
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
