"""The records file, format 2. It is read afresh under a lock for each write."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import msgspec

from voicegame.announcement import Part, TroubleError, part
from voicegame.game_ids import daily_id
from voicegame.records import (
    DailyTry,
    EarlierBest,
    News,
    Notes,
    OwnTune,
    Records,
    Result,
)
from voicegame.storage.files import read_json, write_json
from voicegame.storage.home import Home
from voicegame.storage.locks import held

FORMAT = 2


class _Format1(msgspec.Struct):
    results: list[dict[str, Any]] = []
    earlier_bests: dict[str, dict[str, int]] = {}
    tunes: dict[str, Notes] = {}
    dailies_tried: list[str] = []
    """Each is a date, a space and a name."""


class RecordsFile:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._unsaved: list[News] = []
        self._is_failing = False

    def load(self) -> Records:
        """Raises TroubleError."""
        return self._read()[0]

    def add(self, news: Sequence[News]) -> Part | None:
        """Returns what to tell the players when it begins to fail. The next write tries again.

        A file that cannot be read is never written over.
        """
        self._unsaved += news
        try:
            with held(self._home, self._home.records):
                records, others = self._read()
                data = msgspec.to_builtins(records.with_news(*self._unsaved))
                write_json(self._home.records, others | {"format": FORMAT} | data)
        except (OSError, TroubleError) as error:
            was_failing, self._is_failing = self._is_failing, True
            reason = error.strerror if isinstance(error, OSError) else error.part
            return None if was_failing else part("cannot-save-records", reason=reason)
        self._unsaved, self._is_failing = [], False
        return None

    def _read(self) -> tuple[Records, dict[str, Any]]:
        """With the keys to write back, among which are those of other programs."""
        path = self._home.records
        try:
            if not path.exists():
                return Records(), {}
            data = msgspec.convert(read_json(path), dict[str, Any])
            version = msgspec.convert(data["format"], int)
            if version > FORMAT:
                raise _NewerError
            records = msgspec.convert(data, Records) if version == FORMAT else _migrated(data)
        except _NewerError as error:
            raise TroubleError("records-newer", file=path) from error
        except (TroubleError, OSError, KeyError, ValueError, msgspec.ValidationError) as error:
            raise TroubleError("records-damaged", file=path) from error
        data.pop("dailies_tried", None)
        return records.with_every_name(), data


class _NewerError(Exception):
    """A later release wrote it."""


def _migrated(data: dict[str, Any]) -> Records:
    """Format 1 knew people only by their names, and games only by their deals."""
    old = msgspec.convert(data, _Format1)
    results = tuple(_old_result(number, each) for number, each in enumerate(old.results))
    tries = tuple(map(_old_try, old.dailies_tried))
    tunes = tuple(OwnTune(name, notes) for name, notes in old.tunes.items())
    bests = tuple(
        EarlierBest(name, rules, turns)
        for name, own in old.earlier_bests.items()
        for rules, turns in own.items()
    )
    return Records(results=results, tries=tries, tunes=tunes, earlier_bests=bests)


def _old_result(number: int, data: dict[str, Any]) -> Result:
    result = msgspec.convert(data | {"game_id": f"{data['deal']} {number}"}, Result)
    if result.daily and result.scores:
        return replace(result, game_id=daily_id(result.daily, result.scores[0].name))
    return result


def _old_try(text: str) -> DailyTry:
    written, _, name = text.partition(" ")
    day = date.fromisoformat(written)
    return DailyTry(name, day, daily_id(day, name))
