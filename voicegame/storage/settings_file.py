"""The settings file, format 1. A value that makes no sense gives way to the usual one."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from engine import (
    RuleError,
    check_names,
    player_from_data,
    player_to_data,
    rules_from_data,
    rules_to_data,
)
from voicegame.announcement import Part, TroubleError, part
from voicegame.settings import CHOICES, SCALES, Lineup, Settings
from voicegame.storage.files import NotJsonError, read_json5, write_json
from voicegame.storage.home import Home
from voicegame.storage.locks import held

FORMAT = 1
_TABLES = {"keys": str, "spoken_names": str, "told": int, "bests": int}


class SettingsFile:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._is_failing = False
        self.trouble: Part | None = None
        try:
            self.settings = settings_from_data(self._read())
        except NotJsonError as error:
            self.settings = Settings()
            self.trouble = part("settings-mistyped", file=home.settings, line=error.line)
        except TroubleError:
            self.settings = Settings()
            self.trouble = part("settings-damaged", file=home.settings)

    def override(self, **settings: Any) -> None:
        """For this run only."""
        self.settings = self.settings.changed(**settings)

    def remember(self, values: Mapping[str, object]) -> Part | None:
        """Write these settings, and keep what another game or a later release has written.

        Returns what to tell the players the first time that it fails.
        """
        old = settings_to_data(self.settings)
        self.settings = self.settings.changed(**values)
        new = {name: v for name, v in settings_to_data(self.settings).items() if name in values}
        path = self._home.settings
        try:
            with held(self._home, path):
                write_json(path, _merged({"format": FORMAT} | self._read_or_set_aside(), old, new))
        except (OSError, TroubleError) as error:
            was_failing, self._is_failing = self._is_failing, True
            reason = error.strerror if isinstance(error, OSError) else error.part
            return None if was_failing else part("cannot-save-settings", reason=reason)
        return None

    def _read(self) -> dict[str, Any]:
        path = self._home.settings
        with suppress(OSError):
            if path.exists():
                data = read_json5(path)
                if not isinstance(data, dict):
                    raise TroubleError("settings-damaged", file=path)
                return data
        return {}

    def _read_or_set_aside(self) -> dict[str, Any]:
        try:
            return self._read()
        except TroubleError:
            self._home.settings.replace(self._home.settings.with_suffix(".damaged"))
            return {}


def settings_to_data(settings: Settings) -> dict[str, Any]:
    data = settings.values
    if last := settings.history.last_game:
        players = [player_to_data(player) for player in last.players]
        data["last_game"] = {"rules": rules_to_data(last.rules), "players": players}
    return data


def settings_from_data(data: Mapping[str, Any]) -> Settings:
    usual = Settings()
    values = {name: _value(name, data.get(name), each) for name, each in usual.values.items()}
    return usual.changed(**{name: value for name, value in values.items() if value is not None})


def _value(name: str, value: Any, usual: Any) -> Any:
    if name == "last_game":
        return _lineup(value)
    if name in CHOICES:
        value = str(value).strip().lower()
    if name in _TABLES:
        entries = _as(dict, value) or {}
        table = {key: _as(_TABLES[name], each) for key, each in entries.items()}
        return {key: each for key, each in table.items() if each is not None}
    value = _as(type(usual), value)
    if name in SCALES and value is not None:
        return min(max(value, SCALES[name][0]), SCALES[name][-1])
    return value


def _as(kind: type, value: object) -> Any:
    """None if it makes no sense. A number or a switch may be in quotes."""
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(value, kind, strict=False)
    return None


def _lineup(data: Any) -> Lineup | None:
    try:
        players = tuple(map(player_from_data, data["players"]))
        check_names([player.name for player in players])
        return Lineup(rules_from_data(data["rules"]), players)
    except (RuleError, TypeError, KeyError):
        return None


def _merged(on_disk: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    merged = on_disk | new
    for name in _TABLES.keys() & new.keys():
        if isinstance(on_disk.get(name), dict):
            merged[name] = _merged_table(on_disk[name], old[name], new[name])
    return merged


def _merged_table(
    on_disk: Mapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]
) -> dict[str, Any]:
    """Only the entries that this game has changed or removed."""
    kept = {key: value for key, value in on_disk.items() if key in new or key not in old}
    return kept | {key: value for key, value in new.items() if value != old.get(key)}
