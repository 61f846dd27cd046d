"""Letting guests in, and seeing them out."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Protocol

from voicegame.announcement import Part, TroubleError, part
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import Effect
from voicegame.dialog.station import Station
from voicegame.language.interpreter import Matcher
from voicegame.language.locales import Language
from voicegame.language.narrator import Narrator
from voicegame.remote import protocol, wire
from voicegame.remote.codes import code_of, places_in
from voicegame.remote.door import Door, Known
from voicegame.remote.guest import Guest
from voicegame.remote.server import Connection
from voicegame.settings import Settings

MOST_GUESTS = 48

Send = Callable[[Connection, protocol.FromHost | None], None]
"""None ends the connection."""


class Languages(Protocol):
    def find_language(self, code: str) -> Language: ...
    def matcher_for(self, language: Language) -> Matcher: ...


class Reception:
    def __init__(self, dialog: Dialog, door: Door, languages: Languages, send: Send) -> None:
        self._dialog = dialog
        self._door = door
        self._languages = languages
        self._send = send
        self.guests: dict[str, Guest] = {}
        """By the name of each one's station."""
        self.connected: dict[Connection, Guest] = {}
        self._knocking: tuple[Connection, protocol.Hello] | None = None
        self._numbers = count(1)
        self._known: dict[str, Language] = {}
        self.narrator = cache(Narrator)
        self.matcher = cache(languages.matcher_for)

    def language(self, code: str) -> Language:
        """English where the host has no other."""
        with suppress(TroubleError):
            found = self._known.get(code) or self._languages.find_language(code)
            return self._known.setdefault(found.code, found)
        return self.language("en")

    def greet(self, connection: Connection, hello: protocol.Hello) -> list[Effect]:
        door = self._door
        if hello.version != protocol.VERSION:
            return self._refuse(connection, hello, part("join-other-version"))
        if known := door.knows(hello.token):
            return self._let_in(connection, hello, hello.token, known)
        if door.opens_to(hello.secret):
            return self._let_in(
                connection, hello, door.new_token(), Known(hello.name, hello.watches)
            )
        if not hello.code:
            return self._refuse(connection, hello, part("join-not-invited"))
        if not door.takes_guesses:
            return self._refuse(connection, hello, part("join-too-many-tries"))
        vocabulary = self.language(hello.language).vocabulary
        if not door.try_code(code_of(places_in(hello.code, vocabulary))):
            return self._refuse(connection, hello, part("join-wrong-code"))
        if self._dialog.table.poll:
            return self._refuse(connection, hello, part("join-host-busy"))
        self._knocking = connection, hello
        self._send(connection, protocol.Waiting(text=self._worded(hello, part("join-waiting"))))
        return self._dialog.ask_to_admit(hello.name)

    def answer_knock(self, *, agreed: bool) -> list[Effect]:
        knocking, self._knocking = self._knocking, None
        if not knocking:
            return []
        connection, hello = knocking
        if not agreed:
            return self._refuse(connection, hello, part("join-declined"))
        return self._let_in(
            connection, hello, self._door.new_token(), Known(hello.name, hello.watches)
        )

    def note_closed(self, connection: Connection) -> list[Effect]:
        if self._knocking and self._knocking[0] is connection:
            self._knocking = None
        guest = self.connected.pop(connection, None)
        if guest is None:
            return []
        guest.connection = None
        if not guest.station.seats:
            del self.guests[guest.station.name]
        return self._dialog.note_dropped(guest.station)

    def see_out(self, guest: Guest) -> None:
        """The dialog has already let it go."""
        del self.guests[guest.station.name]
        if connection := guest.connection:
            del self.connected[connection]
            self._send(connection, protocol.Leave())
            self._send(connection, None)

    def _let_in(
        self, connection: Connection, hello: protocol.Hello, token: str, known: Known
    ) -> list[Effect]:
        guest = next((each for each in self.guests.values() if each.token == token), None)
        language = self.language(hello.language)
        settings = Settings().changed(**wire.settings_to_keep(hello.settings))
        if guest is None and len(self.guests) >= MOST_GUESTS:
            return self._refuse(connection, hello, part("join-crowded"))
        if guest is None:
            station = Station(
                f"guest {next(self._numbers)}",
                language.vocabulary,
                self.matcher(language),
                settings.preferences,
                settings.history,
                microphone=hello.microphone,
            )
            try:
                effects = self._dialog.admit(station, known.name, watches=known.watches)
            except TroubleError as error:
                return self._refuse(connection, hello, error.part)
            guest = self.guests[station.name] = Guest(token, station, language)
        else:
            self._replace_connection(guest, hello)
            guest.language = language
            words = (language.vocabulary, self.matcher(language))
            effects = self._dialog.note_back(guest.station, settings.preferences, *words)
        guest.connection, guest.last_state = connection, b""
        guest.is_computer = hello.device == "computer"
        self.connected[connection] = guest
        self.remember(guest)
        name = guest.station.person.encode(errors="replace").decode()
        self._send(connection, protocol.Welcome(token=token, name=name, last_id=guest.last_id))
        return effects

    def remember(self, guest: Guest) -> None:
        station = guest.station
        self._door.remember(guest.token, Known(station.person, watches=not station.seats))

    def _replace_connection(self, guest: Guest, hello: protocol.Hello) -> None:
        if old := guest.connection:
            del self.connected[old]
            self._refuse(old, hello, part("join-moved"))

    def _refuse(self, connection: Connection, hello: protocol.Hello, reason: Part) -> list[Effect]:
        self._send(connection, protocol.Refused(text=self._worded(hello, reason)))
        self._send(connection, None)
        return []

    def _worded(self, hello: protocol.Hello, words: Part) -> str:
        return self.narrator(self.language(hello.language)).text(words)
