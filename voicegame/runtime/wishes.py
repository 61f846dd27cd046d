"""The settings that a guest's own player has asked for. A host can confirm one, but set none."""

from collections import deque
from collections.abc import Collection
from datetime import date
from typing import Any

from voicegame.commands import Action, Command, Commands
from voicegame.dialog.controls import keys
from voicegame.dialog.effects import Remember
from voicegame.dialog.requests import names, preferences
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.inputs import Downloadable, Heard, Pressed, Typed
from voicegame.records import Records
from voicegame.runtime.environment import Environment
from voicegame.runtime.guest_seat import GuestSeat
from voicegame.settings import History, HouseRules
from voicegame.situation import Recent, Situation

Deed = Typed | Pressed | Heard
# Changing a key takes three, and a wish may need a yes.
_KEPT_DEEDS = 6


class Wishes:
    def __init__(self, environment: Environment, seat: GuestSeat) -> None:
        self._environment = environment
        self._seat = seat
        self._deeds: deque[tuple[Deed, Recent]] = deque(maxlen=_KEPT_DEEDS)
        """Each with what its "it" then meant."""
        self._earlier_values: deque[dict[str, object]] = deque(maxlen=_KEPT_DEEDS)
        """What each granted wish replaced, for "undo that"."""
        self._last_step: Command | None = None

    def note(self, deed: Deed, last_said: str) -> None:
        """Enter means the menu's item, or else what the switch has just offered."""
        outlook = self._seat.outlook
        if deed in (Typed(""), Pressed("enter"), Pressed(" ")):
            offered = last_said if self._seat.preferences.scanning else ""
            deed = Typed(next(iter(outlook.menu[outlook.focus :]), offered))
        self._deeds.append((deed, self._seat.situation.recent))

    def granted(self, confirmed: Collection[str]) -> dict[str, Any]:
        """Of the settings that a host names, those that were asked for, with our own values."""
        deeds = [deed for deed, _ in self._deeds]
        for at in reversed(range(len(deeds))):
            station = self._station()
            commands = self._commands(station, *self._deeds[at])
            wished = self._values(station, commands, deeds[at + 1 :])
            if values := {name: value for name, value in wished.items() if name in confirmed}:
                self._deeds.clear()
                self._last_step = station.changes.last_step
                self._note_earlier(values)
                return values
        return {}

    def _note_earlier(self, values: dict[str, object]) -> None:
        if self._earlier_values and values == self._earlier_values[-1]:
            self._earlier_values.pop()
        else:
            self._earlier_values.append({n: getattr(self._seat.preferences, n) for n in values})

    def _values(self, station: Station, commands: Commands, later: list[Deed]) -> dict[str, object]:
        """The game's own code carries it out, at a station that nobody hears."""
        table = Table(station, HouseRules(), Records(), date.today())
        for command in commands:
            match command.action, *command.arguments:
                case Action.LANGUAGE, str(code), *_:
                    station.prefer(language=code)
                case Action.SAME_ROOM, value:
                    station.prefer(same_room=value == "on")
                case Action.PRONOUNCE, *_:
                    names.pronounce(station, command)
                case (Action.UNDO | Action.NO | Action.PUT_BACK,) if self._earlier_values:
                    station.prefer(**self._earlier_values[-1])
                case (Action.FURTHER | Action.MORE,) if self._last_step:
                    preferences.obey(table, station, self._last_step)
                case (Action.BIND,):
                    binding = keys.Binding(station)
                    for each in later:
                        if isinstance(each, Typed) and binding.read(each.line):
                            break
                case action, *_ if action in preferences.ACTIONS:
                    preferences.obey(table, station, command)
        effects = station.drain(may_ask=False)
        return next((dict(each.values) for each in effects if isinstance(each, Remember)), {})

    def _commands(self, station: Station, deed: Deed, recent: Recent) -> Commands:
        if isinstance(deed, Heard):
            return deed.commands
        text = deed.key if isinstance(deed, Pressed) else deed.line.strip()
        if command := keys.key_map(station).get(text):
            return (command,)
        if isinstance(deed, Pressed):
            return ()
        situation = Situation(names=self._seat.situation.names, recent=recent)
        candidates = station.interpreter.read(text, situation, typed=True)
        return tuple(command for each in candidates for command in each.commands)

    def _station(self) -> Station:
        environment, seat = self._environment, self._seat
        words = environment.language.vocabulary, environment.matcher()
        station = Station("", *words, seat.preferences, History(), microphone=seat.microphone.works)
        station.speaker.note_voices(seat.voices)
        station.downloads = Downloadable(natural_voices=seat.natural_voices)
        return station
