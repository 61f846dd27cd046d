"""The order in which games were last played. It is a list, because a clock can be set back."""

from contextlib import suppress
from pathlib import Path

import msgspec

from voicegame.announcement import TroubleError
from voicegame.storage.files import read_json, real_path, write_json
from voicegame.storage.home import Home
from voicegame.storage.locks import held

_MOST_MISSING = 20


class PlayOrder:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = real_path(home.saves)

    def latest_first(self) -> list[Path]:
        """Those that exist."""
        return [path for path in self._every() if _changed_at(path) is not None]

    def note(self, played: Path) -> None:
        """A list that cannot be written loses no game."""
        path = real_path(played)
        if self._read(self._home.play_order)[:1] == [path]:
            return
        with suppress(OSError, TroubleError), held(self._home, self._home.play_order):
            every = list(dict.fromkeys([path, *self._every()]))
            missing = [each for each in every if _changed_at(each) is None]
            # A game in another folder may be on a disk that is unplugged just now.
            elsewhere = [each for each in missing if each.parent != self._folder]
            forgotten = set(missing) - set(elsewhere[:_MOST_MISSING])
            names = [self._name_of(each) for each in every if each not in forgotten]
            write_json(self._home.play_order, names)
            self._home.saved_elsewhere.unlink(missing_ok=True)

    def _every(self) -> list[Path]:
        """A game that is not on the list has come since it was written."""
        listed = self._read(self._home.play_order)
        found = {*self._folder.glob("*.json"), *self._read(self._home.saved_elsewhere)}
        new = sorted(found - set(listed), key=lambda path: (_changed_at(path) or 0, path))
        return [*reversed(new), *listed]

    def _read(self, file: Path) -> list[Path]:
        with suppress(TroubleError, msgspec.ValidationError):
            return [self._folder / name for name in msgspec.convert(read_json(file), list[str])]
        return []

    def _name_of(self, path: Path) -> str:
        """Short in the game's own folder, which can then be moved."""
        return path.name if path.parent == self._folder else str(path)


def _changed_at(path: Path) -> int | None:
    with suppress(OSError, ValueError):
        if path.is_file():
            return path.stat().st_mtime_ns
    return None
