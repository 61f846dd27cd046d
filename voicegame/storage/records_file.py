"""The records file, format 1. It is read afresh under a lock for each write."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import date
from typing import Any, TypeVar

from engine import Rival
from voicegame.announcement import Part, TroubleError, part
from voicegame.records import Notes, Records, Result, Score
from voicegame.storage.files import read_json, write_json
from voicegame.storage.home import Home
from voicegame.storage.locks import claim

FORMAT = 1
_LOCK_SECONDS = 3
_MOST_NOTES = 16
_WIDEST_NOTE = 24

T = TypeVar("T")


class RecordsFile:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._unsaved = Records()
        self._is_failing = False

    def load(self) -> Records:
        """Raises TroubleError."""
        return self._read()[0]

    def add(self, news: Records) -> Part | None:
        """Returns what to tell the players when it begins to fail. The next write tries again.

        A file that cannot be read is never written over.
        """
        self._unsaved = self._unsaved.merged(news)
        try:
            lock = claim(self._home, self._home.records, wait=_LOCK_SECONDS)
            try:
                records, data = self._read()
                write_json(self._home.records, data | _to_data(records.merged(self._unsaved)))
            finally:
                lock.release()
        except (OSError, TroubleError) as error:
            was_failing, self._is_failing = self._is_failing, True
            reason = error.strerror if isinstance(error, OSError) else error.part
            return None if was_failing else part("cannot-save-records", reason=reason)
        self._unsaved, self._is_failing = Records(), False
        return None

    def _read(self) -> tuple[Records, dict[str, Any]]:
        path = self._home.records
        try:
            if not path.exists():
                return Records(), {}
            data = _checked(read_json(path), dict)
            if _checked(data["format"], int) > FORMAT:
                raise _NewerError
            return _from_data(data), data
        except _NewerError as error:
            raise TroubleError("records-newer", file=path) from error
        except (TroubleError, OSError, KeyError, TypeError, ValueError) as error:
            raise TroubleError("records-damaged", file=path) from error


class _NewerError(Exception):
    """A later release wrote it."""


def _to_data(records: Records) -> dict[str, Any]:
    def result_data(result: Result) -> dict[str, Any]:
        data = asdict(result) | {
            "day": str(result.day),
            "daily": result.daily and str(result.daily),
        }
        del data["was_undone"]
        return {key: value for key, value in data.items() if value is not None}

    return {
        "format": FORMAT,
        "results": list(map(result_data, records.results)),
        "earlier_bests": records.earlier_bests,
        "tunes": records.tunes,
        "dailies_tried": sorted(records.dailies_tried),
    }


def _from_data(data: Mapping[str, Any]) -> Records:
    earlier = _checked(data.get("earlier_bests", {}), dict)
    return Records(
        results=tuple(map(_result, _checked(data.get("results", []), list))),
        earlier_bests={
            name: {kind: _checked(turns, int) for kind, turns in _checked(bests, dict).items()}
            for name, bests in earlier.items()
        },
        tunes={name: _notes(n) for name, n in _checked(data.get("tunes", {}), dict).items()},
        dailies_tried=frozenset(_checked(each, str) for each in data.get("dailies_tried", [])),
    )


def _result(data: Any) -> Result:
    _checked(data, dict)
    return Result(
        deal=_checked(data["deal"], str),
        day=date.fromisoformat(data["day"]),
        rules=_checked(data["rules"], str),
        scores=tuple(map(_score, data["scores"])),
        is_contest=_checked(data["is_contest"], bool),
        turns=_checked(data["turns"], int) if "turns" in data else None,
        rival=Rival(data["rival"]) if "rival" in data else None,
        daily=date.fromisoformat(data["daily"]) if "daily" in data else None,
    )


def _score(data: Any) -> Score:
    cards, longest, steals = (_checked(data[key], int) for key in ("cards", "longest", "steals"))
    return Score(_checked(data["name"], str), cards, longest, steals, _checked(data["won"], bool))


def _notes(data: Any) -> Notes:
    notes = tuple((_checked(step, int), _checked(beats, int)) for step, beats in data)
    if len(notes) > _MOST_NOTES or not all(0 <= n <= _WIDEST_NOTE for note in notes for n in note):
        raise ValueError(notes)
    return notes


def _checked(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(kind)
    return value
