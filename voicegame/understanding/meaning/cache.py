"""Fitted numbers kept on disk. A cache that is damaged or cannot be written only costs time."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import numpy as np

from voicegame.understanding.meaning.ngrams import Floats

_MOST_FILES = 8
_CHECKSUM_BYTES = 4


def load(folder: Path, key: str, rows: int) -> Floats | None:
    try:
        content = _path(folder, key).read_bytes()
        numbers = content[_CHECKSUM_BYTES:]
        if numbers and content[:_CHECKSUM_BYTES] == _checksum(numbers):
            return np.frombuffer(numbers, "<f4").reshape(rows, -1)
    except (OSError, ValueError):
        pass
    return None


def save(folder: Path, key: str, matrix: Floats) -> None:
    numbers = matrix.astype("<f4").tobytes()
    # Two processes may be at it together.
    partial = _path(folder, f"{key}-{uuid4().hex}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(_checksum(numbers) + numbers)
        partial.replace(_path(folder, key))
        by_age = sorted(folder.glob(_path(folder, "*").name), key=os.path.getmtime)
        for outdated in by_age[:-_MOST_FILES]:
            outdated.unlink()
    with suppress(OSError):
        partial.unlink()


def _path(folder: Path, key: str) -> Path:
    return folder / f"meaning-{key}.floats"


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
