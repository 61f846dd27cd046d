"""Every guest that a table knows, connected or not."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Protocol

from voicegame.announcement import TroubleError
from voicegame.dialog.station import Station
from voicegame.language import DEFAULT_LANGUAGE, Language
from voicegame.remote.guest import Guest
from voicegame.settings import History, Preferences
from voicegame.storage.tables_file import StoredGuest
from voicegame.understanding.guessing import Matcher
from voicegame.wording.narrator import Narrator


class Languages(Protocol):
    def find_language(self, code: str) -> Language: ...
    def matcher_for(self, language: Language) -> Matcher: ...


class GuestList:
    def __init__(self, languages: Languages) -> None:
        self._languages = languages
        self._known: dict[str, Language] = {}
        self._numbers = count(1)
        self.by_station: dict[str, Guest] = {}
        self.narrator: Callable[[Language], Narrator] = cache(Narrator)
        self.matcher: Callable[[Language], Matcher] = cache(languages.matcher_for)

    def language(self, code: str) -> Language:
        """English where the host has no other."""
        try:
            found = self._known.get(code) or self._languages.find_language(code)
        except TroubleError:
            return self.language(DEFAULT_LANGUAGE)
        return self._known.setdefault(found.code, found)

    def with_key(self, token: str) -> Guest | None:
        return next((each for each in self.by_station.values() if each.has_key(token)), None)

    def stranger(self) -> Guest:
        """Not on the list until it is added."""
        language = self.language(DEFAULT_LANGUAGE)
        name = f"guest {next(self._numbers)}"
        usual = Preferences(), History()
        return Guest(Station(name, language.vocabulary, None, *usual, microphone=False), language)

    def add(self, guest: Guest) -> None:
        self.by_station[guest.station.name] = guest

    def restore(self, stored: StoredGuest, *, keeps_seat: bool) -> Station:
        guest = self.stranger()
        guest.keys, guest.other_names = list(stored.keys), list(stored.other_names)
        guest.has_left = stored.has_left or (stored.has_seat and not keeps_seat)
        guest.asked_to_watch = stored.asked_to_watch
        station = guest.station
        station.person = stored.name
        station.seats = frozenset([stored.name] if stored.has_seat and keeps_seat else [])
        station.has_played, station.is_removed = stored.has_played, stored.is_removed
        self.add(guest)
        return station

    def stored(self) -> list[StoredGuest]:
        return [
            StoredGuest(
                name=guest.station.person,
                keys=list(guest.keys),
                other_names=list(guest.other_names),
                has_seat=bool(guest.station.seats),
                has_played=guest.station.has_played,
                has_left=guest.has_left,
                is_removed=guest.station.is_removed,
                asked_to_watch=guest.asked_to_watch,
            )
            for guest in self.by_station.values()
        ]
