"""The hosting file, format 2: each hosted table, so that a restarted host knows its guests."""

from collections.abc import Collection
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import msgspec

from engine import Record
from voicegame.announcement import TroubleError
from voicegame.storage.files import read_json, real_path, write_private_json
from voicegame.storage.home import Home
from voicegame.storage.locks import held

FORMAT = 2
_KEPT_TABLES = 100


class StoredGuest(msgspec.Struct, omit_defaults=True):
    name: str
    keys: list[str]
    """A digest of each token."""
    other_names: list[str] = []
    """Those that they have asked for, or have had."""
    has_seat: bool = False
    has_played: bool = False
    has_left: bool = False
    is_removed: bool = False
    asked_to_watch: bool = False


class StoredTable(msgspec.Struct):
    id: str
    secrets: list[str]
    """The last is the one that is given out."""
    port: int = 0
    games: list[str] = []
    """What it is found by: its games' ids, with the present game last."""
    deals: int = 0
    is_open: bool = True
    """Its host has not quit, so its guests may still be waiting."""
    guests: list[StoredGuest] = []
    at_host: list[str] = []
    departed: list[str] = []


class _File(msgspec.Struct):
    format: int
    tables: list[StoredTable] = []
    """The latest first."""


class _Format1Guest(msgspec.Struct):
    name: str
    watches: bool = False


class _Format1(msgspec.Struct):
    save: str
    port: int
    secret: str
    guests: dict[str, _Format1Guest]


def marks_of(record: Record, save: Path | None) -> list[str]:
    """What a game's table is found by. A game with no id has only its file."""
    file = [] if save is None else [str(real_path(save))]
    return [*file, record.game_id] if record.game_id else file


def mark_before_first_game(latest_save: Path | None) -> str:
    """It stops fitting once another game has been played."""
    return f"after {latest_save}"


class TablesFile:
    def __init__(self, home: Home) -> None:
        self._home = home

    def find(self, marks: Collection[str]) -> StoredTable | None:
        return next((each for each in self._read().tables if set(each.games) & {*marks}), None)

    def waiting_at(self) -> set[str]:
        """The marks of where each table was when its host was stopped."""
        tables = (each for each in self._read().tables if each.is_open)
        return {mark for each in tables if each.deals or each.guests for mark in each.games[-1:]}

    def claim(self, table: StoredTable) -> AbstractContextManager[None]:
        """Raises FileInUseError while another host has it."""
        return held(self._home, self._home.folder / f"table {table.id}", wait=0)

    def keep(self, table: StoredTable) -> None:
        """Without it the table still works, and only a restart loses the guests."""
        with suppress(OSError, TroubleError), held(self._home, self._home.hosting):
            file = self._read()
            if file.format > FORMAT:
                return
            others = [each for each in file.tables if each.id != table.id]
            tables = [table, *others][:_KEPT_TABLES]
            write_private_json(self._home.hosting, msgspec.to_builtins(_File(FORMAT, tables)))

    def _read(self) -> _File:
        with suppress(TroubleError, msgspec.ValidationError):
            data = read_json(self._home.hosting)
            file = msgspec.convert(data, _File)
            return _migrated(msgspec.convert(data, _Format1)) if file.format == 1 else file
        return _File(FORMAT)


def _migrated(old: _Format1) -> _File:
    """Format 1 had one table, and an entry for each token, several of which may be one guest's."""
    guests: dict[str, StoredGuest] = {}
    for key, each in old.guests.items():
        guest = guests.setdefault(each.name, StoredGuest(each.name, []))
        guest.keys.append(key)
        guest.has_seat, guest.asked_to_watch = not each.watches, each.watches
        guest.has_played |= guest.has_seat
    table = StoredTable("first", [old.secret], old.port, [old.save], guests=list(guests.values()))
    return _File(FORMAT, [table])
