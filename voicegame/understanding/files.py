"""The shape of a language's `sentences.toml`, and reading the two files that it replaced."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from voicegame.announcement import TroubleError
from voicegame.understanding.sentences import Kind

SENTENCES_FILE = "sentences.toml"
EXAMPLES_FILE = "examples.toml"
EARLIER_FILES = ("commands.toml", "everyday.toml")

_EARLIER_TABLES = {
    "commands": Kind.EXACT,
    "explicit": Kind.EXACT_EXPLICIT,
    "typed": Kind.TYPED,
    "decoys": Kind.DECOY,
    "loose": Kind.LOOSE,
}
_EARLIER_RULES = {
    "always": Kind.EVERYDAY,
    "introductions": Kind.INTRODUCTION,
    "corrected": Kind.CORRECTION,
    "answers": Kind.ANSWER,
    "denials": Kind.DENIAL,
    "players": Kind.EVERYDAY,
    "song": Kind.EVERYDAY,
}


class Pointing(StrEnum):
    """The kinds of pointer. The English file explains each."""

    EITHER = auto()
    SURE = auto()
    VAGUE = auto()
    SAME = auto()
    IT = auto()


POINTER_SLOTS = {
    **{slot: slot for slot in ("row", "column", "nth", "steps")},
    **dict.fromkeys(("down", "top", "down_count"), "down"),
    **dict.fromkeys(("across", "side", "across_count"), "across"),
    **dict.fromkeys(("up", "from_bottom"), "up"),
    **dict.fromkeys(("back", "from_right"), "back"),
    **dict.fromkeys(("way", "step"), "way"),
    "row_word": "row",
}
"""What each tells. With any other slot, a pointer would flip the wrong card."""


class Names(Struct):
    seats: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    """The bots of the ladder, the weakest first."""
    learner: str = ""
    coach: str = ""
    team: str = ""
    """With {} for what tells it from the others."""


class File(Struct):
    """The top of the English file explains each table."""

    courtesies: list[str] = []
    fillers: list[str] = []
    whisper_prompt: str = ""
    places: str = ""
    pointers: dict[Pointing, str] = {}
    names: dict[str, str | list[str]] = {}
    rows: dict[str, dict[str, list[str]]] = {}
    digits: dict[int, list[str]] = {}
    worded: dict[str, str] = {}
    pronunciations: dict[str, list[str]] = {}
    lists: dict[str, dict[str, str]] = {}
    words: dict[str, str] = {}
    alike: dict[str, str] = {}
    garbled: dict[str, str] = {}
    alphabet: dict[str, str] = {}
    parts: dict[str, str] = {}
    say: dict[str, dict[str, str]] = {}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, TypeError, AttributeError, msgspec.ValidationError) as error:
        raise TroubleError("bad-locale", file=path, reason=error) from error


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def files_in(folder: Path) -> dict[Path, File]:
    """Raises TroubleError."""
    is_earlier = not (folder / SENTENCES_FILE).exists()
    paths = [folder / name for name in (EARLIER_FILES if is_earlier else [SENTENCES_FILE])]
    files = {}
    for path in filter(Path.exists, paths):
        with blaming(path):
            data = _from_earlier(read_toml(path)) if is_earlier else read_toml(path)
            files[path] = msgspec.convert(data, File, str_keys=True)
    return files


def _from_earlier(data: dict[str, Any]) -> dict[str, Any]:
    """There, the table told a sentence's kind, and the key its command."""
    say: dict[str, dict[str, str]] = {}
    for table, kind in _EARLIER_TABLES.items():
        for key, lines in data.get(table, {}).items():
            say.setdefault(key, {})[kind] = "\n".join(lines)
    for table, rules in data.get("rules", {}).items():
        name = f"after_{table}" if f"after_{table}" in list(Kind) else table
        for key, lines in rules.items():
            kinds, kind = say.setdefault(key, {}), _EARLIER_RULES.get(table) or Kind(name)
            kinds[kind] = f"{kinds.get(kind, '')}\n{lines}"
    words = data.get("words", {})
    introducers = {"introducers": words["glue"]} if "glue" in words else {}
    return data | {"say": say, "words": words | introducers}
