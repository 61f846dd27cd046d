"""Files: JSON read as people's editors save them, and all-or-nothing writing."""

import errno
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from voicegame.announcement import TroubleError

MAX_MEGABYTES = 8
MAX_DEPTH = 50
_MAX_BYTES = MAX_MEGABYTES * 10**6
# The lenient reader is slow, and nobody types a longer file.
_MAX_TYPED_CHARACTERS = 50_000


class NotJsonError(TroubleError):
    def __init__(self, path: Path, line: int) -> None:
        super().__init__("not-json", file=path, line=line)
        self.line = line


def read_json(path: Path) -> object:
    """Raises TroubleError."""
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise TroubleError("cannot-read", file=path, reason=error.strerror) from error
    if len(content) > _MAX_BYTES:
        raise TroubleError("file-too-large", file=path, megabytes=MAX_MEGABYTES)
    try:
        data = _parsed(_decoded(content))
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


def _parsed(text: str) -> object:
    """People leave trailing commas and comments, which JSON5 allows."""
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        if not 0 < len(text) <= _MAX_TYPED_CHARACTERS:
            raise
        import json5

        data, fault, position = json5.parse(text, parse_float=_number)
        if fault:
            raise json.JSONDecodeError(fault, text, position) from error
        return data


def _number(text: str) -> int | float:
    """Some programs write 2 as 2.0."""
    return int(text.partition(".")[0]) if re.fullmatch(r"-?\d+\.0+", text) else float(text)


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or not content.lstrip().startswith(b"{"):
            raise
        return content.decode("cp1252")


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
