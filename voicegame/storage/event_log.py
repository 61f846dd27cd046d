"""The lines of `--events`."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import time

from voicegame.announcement import Part, TroubleError, part
from voicegame.storage.files import is_same_file, read_json
from voicegame.storage.home import Home


class EventLog:
    def __init__(self, path: Path | None, home: Home, save: Path | None) -> None:
        """`save` is where the game is about to be written. Raises TroubleError."""
        is_save = path and save and is_same_file(path, save)
        if path and (is_save or home.owns(path) or _is_stored_data(path)):
            raise TroubleError("events-would-spoil", file=path)
        self._path = path
        try:
            self._file = path.open("ab", buffering=0) if path else None
        except OSError as error:
            raise TroubleError("cannot-write", file=path, reason=error.strerror) from error

    def write(self, kind: str, fields: Mapping[str, object]) -> Part | None:
        """Returns what to tell the players if it fails, after which it writes no more."""
        try:
            if self._file:
                line = json.dumps({"time": time(), "type": kind, **fields})
                self._file.write(f"{line}\n".encode())
        except OSError as error:
            self.close()
            return part("cannot-write", file=self._path, reason=error.strerror)
        return None

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = None


def _is_stored_data(path: Path) -> bool:
    """Whether it holds a save, the settings or the like."""
    with suppress(TroubleError, OSError):
        data = read_json(path) if path.is_file() else None
        return isinstance(data, dict) and "format" in data
    return False
