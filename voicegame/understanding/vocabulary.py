"""What a language understands, from its `sentences.toml` and `examples.toml`."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import msgspec

from voicegame.commands import Argument, Command, Cost
from voicegame.understanding.files import (
    EXAMPLES_FILE,
    POINTER_SLOTS,
    File,
    Names,
    Pointing,
    blaming,
    files_in,
    read_toml,
)
from voicegame.understanding.sentences import FREE_SLOTS, IN_GRAMMAR, Form, Kind, Sentence
from voicegame.understanding.templates import ANYTHING, Parser, Template
from voicegame.understanding.words import Phrases, Word, Words, folded, split, squash

STAND_INS = {"place": "b3", "face": "2 5", "row": "bravo", "name": "ada"}
"""What a matcher is shown for any place, face, row or player, so that all of a kind look alike."""
_FOR_THE_MANUAL = ("heading", "about")
_OFFERED = (Kind.EXACT, Kind.EXACT_EXPLICIT, Kind.LISTED, Kind.TYPED, Kind.DECOY)


@dataclass(frozen=True)
class Filler:
    """A value for a slot. The first spelling is the one that a word-based recogniser is given."""

    value: int | str
    spellings: tuple[str, ...]
    lettered: bool = False


class Vocabulary:
    def __init__(self, folders: Sequence[Path]) -> None:
        """The first folder's words. The last is English, which can be typed in any language.

        A player's own `es-MX` also has the everyday words of the built-in `es`.
        Raises TroubleError.
        """
        base = folders[-1].parent / folders[0].name.lower().split("-")[0]
        self._folders = list(dict.fromkeys([folders[0], base]))
        own, *kin = map(files_in, self._folders)
        english = files_in(folders[-1]) if len(folders) > 1 else {}
        self._own = [file for files in (own, *kin) for file in files.values()]
        self._last_path = list(own)[-1]
        every = [*self._own, *english.values()]
        first = every[0]
        self.courtesies, self.whisper_prompt = first.courtesies, first.whisper_prompt
        self.pronunciations = first.pronunciations
        self._worded = first.worded
        with blaming(next(iter(own))):
            self.names = msgspec.convert(dict(ChainMap(*(each.names for each in every))), Names)
            self.slots = _slots(every)
        self.sentences: dict[Kind, list[Sentence]] = defaultdict(list)
        for each in _sentences(own):
            self.sentences[each.kind].append(each)
        for each in (each for files in kin for each in _sentences(files)):
            self.sentences[each.kind] += [each] * (each.kind not in IN_GRAMMAR)
        for each in _sentences(english, (Kind.EXACT, Kind.EXACT_EXPLICIT, Kind.LISTED, Kind.TYPED)):
            typed = Sentence(each.commands, Kind.TYPED, each.text, each.parser, each.file)
            self.sentences[Kind.TYPED].append(typed)

    def check(self) -> None:
        """Raises TroubleError, for a mistake that would otherwise show only in mid-game."""
        texts = dict.fromkeys((*FREE_SLOTS, "name", "word", ANYTHING), "")
        values = {slot: each[0].value if each else "" for slot, each in self.slots.items()}
        for sentence in (each for kind in Kind for each in self.sentences[kind]):
            with blaming(sentence.file):
                sentence.check((texts | values).items())
        with blaming(self._last_path):
            _ = self.long_places
            slots = {leaf.slot for _, template in self.pointers for leaf in template.leaves}
            if unknown := slots - {"", "spot", "word", *POINTER_SLOTS}:
                raise ValueError(min(unknown))
        _ = self.examples

    @cached_property
    def forms(self) -> Sequence[Form]:
        """The phrases that menus, questions and the manual offer."""
        return [form for kind in _OFFERED for each in self.sentences[kind] for form in each.forms()]

    @cached_property
    def plain_commands(self) -> Mapping[str, Command]:
        """Those with no slot to fill, by their text."""
        return {str(form.command): form.command for form in self.forms if not form.slots}

    def wording(self, command: Command) -> list[Argument]:
        """The first phrase for a command: its words, and its arguments in their slots."""
        if str(command) in self._worded:
            return [self._worded[str(command)]]
        own = (form for form in self.forms if form.command.action is command.action)
        for form in sorted(
            own, key=lambda each: (-len(each.command.arguments), len(each.sentence.commands))
        ):
            fixed = form.command.arguments
            rest = list(command.arguments[len(fixed) :])
            if "names" in form.slots and rest:
                rest = [", ".join(str(name or self._worded.get("me", "")) for name in rest)]
            slots = [word for word in form.words if word.startswith("{")]
            is_worded = "{amount}" not in slots or isinstance(command.arguments[-1], int)
            if command.arguments[: len(fixed)] == fixed and len(slots) == len(rest) and is_worded:
                return [
                    self._said(word, rest.pop(0)) if word in slots else word for word in form.words
                ]
        fewer = replace(command, arguments=command.arguments[:-1])
        return self.wording(fewer) if command.arguments else [command.action]

    def _said(self, slot: str, value: Argument) -> Argument:
        is_listed = slot in ("{scale}", "{option}", "{value}", "{topic}")
        listed = (
            (each for each in self.slots[slot[1:-1]] if each.value == value) if is_listed else ()
        )
        return next((each.spellings[0] for each in listed), value)

    def is_pronoun(self, word: Word, kind: str) -> bool:
        """Of the `persons` or the `things`. The French "la" is one only in "aide-la"."""
        return word in self.words[kind] or (word.gap == "-" and word in self.words["attached"])

    def filler(self, slot: str, words: Words) -> Filler | None:
        return self.spellings[slot].get(folded(words))

    @cached_property
    def spellings(self) -> Mapping[str, Mapping[tuple[str, ...], Filler]]:
        return {
            slot: {folded(split(form)): each for each in fillers for form in each.spellings}
            for slot, fillers in self.slots.items()
        }

    @cached_property
    def words(self) -> Mapping[str, Phrases]:
        """The lists of words, by name. One that is missing is empty."""
        lists = ChainMap(*(each.words for each in self._own))
        return defaultdict(Phrases, _phrases(lists))

    @cached_property
    def garbled(self) -> Mapping[str, Phrases]:
        return _phrases(ChainMap(*(each.garbled for each in self._own)))

    @cached_property
    def alphabet(self) -> Mapping[str, Phrases]:
        return _phrases(ChainMap(*(each.alphabet for each in self._own)))

    @cached_property
    def long_places(self) -> Sequence[Template]:
        found = ((file, line) for file in self._own for line in _lines(file.places))
        return [Parser(file.parts).parse(line) for file, line in found]

    @cached_property
    def pointers(self) -> Sequence[tuple[Pointing, Template]]:
        found = ((file, kind) for kind in Pointing for file in self._own if kind in file.pointers)
        lines = ((file, kind, line) for file, kind in found for line in _lines(file.pointers[kind]))
        return [(kind, Parser(file.parts).parse(line)) for file, kind, line in lines]

    @cached_property
    def ideas(self) -> Mapping[str, str]:
        alike = ChainMap(*(each.alike for each in self._own))
        words = ((word, idea) for idea, text in alike.items() for word in _items(text))
        found = {squash(word) + "-" * word.endswith("-"): idea for word, idea in words}
        return found | {split(text)[0].text: f"{{{slot}}}" for slot, text in STAND_INS.items()}

    def idea_of(self, word: str) -> str | None:
        """The group of like words that a folded word is in."""
        beginnings = (f"{word[:end]}-" for end in range(len(word), 0, -1))
        return next((self.ideas[key] for key in (word, *beginnings) if key in self.ideas), None)

    @cached_property
    def examples(self) -> Mapping[Command, Sequence[str]]:
        """Everyday wordings and exact phrases, by what they mean. Raises TroubleError."""
        paths = (folder / EXAMPLES_FILE for folder in self._folders)
        if not (path := next(filter(Path.exists, paths), None)):
            return {}
        with blaming(path):
            data = msgspec.convert(read_toml(path), dict[str, str])
            found = {Command.of(k): list(map(_with_stand_ins, _lines(v))) for k, v in data.items()}
        for form in self.forms:
            if found.get(form.command) and not form.slots and form.sentence.kind is not Kind.TYPED:
                found[form.command].append(" ".join(form.parts))
        return {key: list(dict.fromkeys(lines)) for key, lines in found.items() if lines}

    @cached_property
    def command_words(self) -> Sequence[str]:
        forms = (each for each in self.forms if each.command.action.cost is not Cost.NOTHING)
        parts = {part for form in forms for part in form.parts if part[0] != "{"}
        return sorted(set(folded(split(" ".join(parts)))))

    @cached_property
    def ordinary_words(self) -> frozenset[str]:
        """The words that the language's files use, which are therefore unlikely names."""
        own = (each for kind in Kind if kind is not Kind.TYPED for each in self.sentences[kind])
        leaves = {leaf.word for each in own for leaf in each.template.leaves}
        lines = [line for lines in self.examples.values() for line in lines]
        lists = (each.all for name, each in self.words.items() if not name.endswith("_names"))
        listed = (word for phrases in lists for phrase in phrases for word in phrase)
        words = {*folded(split(" ".join([*lines, *leaves]))), *self.command_words, *listed}
        return frozenset(words - set(STAND_INS.values()))


def _sentences(
    files: Mapping[Path, File], kinds: Sequence[Kind] = tuple(Kind)
) -> Iterator[Sentence]:
    for path, file in files.items():
        parser = Parser(file.parts)
        with blaming(path):
            for key, table in file.say.items():
                commands = tuple(map(Command.of, key.split(",")))
                for kind in (Kind(name) for name in table if name not in _FOR_THE_MANUAL):
                    lines = _lines(table[kind]) if kind in kinds else ()
                    yield from (Sentence(commands, kind, line, parser, path) for line in lines)


def _slots(files: Sequence[File]) -> Mapping[str, Sequence[Filler]]:
    rows = [
        Filler(row, (*forms[kind], *([row] if kind == "letter" else [])), kind == "letter")
        for row, forms in next(each.rows for each in files if each.rows).items()
        for kind in ("word", "letter")
        if kind in forms
    ]
    spelt = next(each.digits for each in files if each.digits)
    digits = [Filler(digit, (*forms, str(digit))) for digit, forms in spelt.items()]
    positive = [digit for digit in digits if digit.value]
    listed = {
        slot: [Filler(int(k) if k.isdigit() else k, tuple(_items(v))) for k, v in values.items()]
        for slot, values in ChainMap(*(each.lists for each in files)).items()
    }
    return {
        **listed,
        **dict.fromkeys(("row", "other_row"), rows),
        **dict.fromkeys(("column", "other_column", "v", "h"), positive),
        **dict.fromkeys(("steps", "down_count", "across_count"), positive),
        **dict.fromkeys(("from_bottom", "from_right"), listed.get("from_end", ())),
        "row_word": [row for row in rows if not row.lettered],
        "letter": [row for row in rows if row.lettered],
        "number": digits,
        **dict.fromkeys(("up", "back"), listed.get("nth", ())),
        "down": [*listed.get("nth", ()), *listed.get("top", ())],
        "across": [*listed.get("nth", ()), *listed.get("side", ())],
        "amount": [*digits, *listed.get("amount", ())],
        "filler": [Filler(word, (word,)) for word in files[0].fillers],
    }


def _phrases(lists: Mapping[str, str]) -> dict[str, Phrases]:
    return {name: Phrases(_items(text)) for name, text in lists.items()}


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _items(text: str) -> list[str]:
    return _lines(text.replace(",", "\n"))


def _with_stand_ins(line: str) -> str:
    for slot, stand_in in STAND_INS.items():
        line = line.replace(f"{{{slot}}}", stand_in)
    if re.search("[{}]", line):
        raise ValueError(line)
    return " ".join(line.lower().split())
