"""Files: JSON read as people's editors save them, and all-or-nothing writing."""

import errno
import json
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import charset_normalizer
import json5

from voicegame.announcement import TroubleError

MAX_MEGABYTES = 8
MAX_DEPTH = 50
_MAX_BYTES = MAX_MEGABYTES * 10**6
_ENCODINGS = "utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be cp1252"
# Only the opening is judged, since an unusual name further on could pass for a wrong encoding.
_OPENING = len('{"format": 1')


class NotJsonError(TroubleError):
    def __init__(self, path: Path, line: int) -> None:
        super().__init__("not-json", file=path, line=line)
        self.line = line


def read_json(path: Path) -> object:
    """Raises TroubleError."""
    return _read(path, partial(json.loads, parse_float=_number))


def read_json5(path: Path) -> object:
    """Allows comments and trailing commas, but is too slow for saves. Raises TroubleError."""
    return _read(path, _parsed_as_json5)


def _read(path: Path, parse: Callable[[str], object]) -> object:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise TroubleError("cannot-read", file=path, reason=error.strerror) from error
    if len(content) > _MAX_BYTES:
        raise TroubleError("file-too-large", file=path, megabytes=MAX_MEGABYTES)
    try:
        data = parse(_decoded(content))
        _check_depth(data)
    except json.JSONDecodeError as error:
        raise NotJsonError(path, error.lineno) from error
    except UnicodeError as error:
        raise TroubleError("not-text", file=path) from error
    except RecursionError as error:
        raise TroubleError("too-deep", file=path) from error
    except ValueError as error:
        raise TroubleError("number-too-long", file=path) from error
    return data


def write_json(path: Path, data: object) -> None:
    """Raises OSError, also for what would be too large to read again."""
    # A lone surrogate, from a name in a broken encoding, is kept as a JSON escape.
    content = json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
    if len(content) > _MAX_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    write_whole(path, content)


def write_private_json(path: Path, data: object) -> None:
    """For a secret. A rewritten file keeps its mode, so it is made private while still empty."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for each in (path, draft_of(real_path(path))):
        each.touch(0o600)
    write_json(path, data)


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError, and then leaves the file as it was."""
    path = real_path(path)
    if path.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def real_path(path: Path) -> Path:
    """Still a link if it loops, where `Path.resolve` would raise RuntimeError."""
    return Path(os.path.realpath(path))


def is_same_file(first: Path, second: Path) -> bool:
    """Also by another name, and before it exists."""
    with suppress(OSError):
        return first.samefile(second)
    return real_path(first) == real_path(second)


def draft_of(path: Path) -> Path:
    """Where a file is written first. A kill can leave one behind."""
    return path.with_name(f".{path.name[:100]}.draft")


def _parsed_as_json5(text: str) -> object:
    # Given nothing at all, it raises an error that has no position.
    data, fault, position = json5.parse(text or " ", parse_float=_number)
    if fault:
        raise json.JSONDecodeError(fault, text, position)
    return data


def _number(text: str) -> int | float:
    """Some programs write 2 as 2.0."""
    return int(text.partition(".")[0]) if re.fullmatch(r"-?\d+\.0+", text) else float(text)


def _decoded(content: bytes) -> str:
    match = charset_normalizer.from_bytes(
        content,
        cp_isolation=_ENCODINGS.split(),
        steps=1,
        chunk_size=_OPENING,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise UnicodeError
    return str(match)


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH):
        nests = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [inner for nest in nests for inner in nest]
    if level:
        raise RecursionError
