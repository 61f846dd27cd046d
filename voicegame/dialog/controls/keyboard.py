"""Typed lines, single keys and the switch, as commands."""

from typing import NamedTuple

from voicegame.announcement import part
from voicegame.commands import ASKED_FIRST, YES_OR_NO, Action, Command, flip
from voicegame.dialog.controls import keys
from voicegame.dialog.controls.cursor import Cursor
from voicegame.dialog.controls.line_parser import LONGEST_LINE, LineParser
from voicegame.dialog.controls.menu import Menu
from voicegame.dialog.controls.switch import Switch
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

ACTIONS = frozenset({Action.MENU, Action.SETTINGS, Action.KEYS, Action.BIND})
_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_LONGEST_SPENT = 8
_QUOTED_LENGTH = 40
_NEXT = Command(Action.NEXT)


class Request(NamedTuple):
    commands: tuple[Command, ...]
    ask: bool = False


class Keyboard:
    """One station's. Whatever gives no Request has been answered here."""

    def __init__(self, table: Table, station: Station, parser: LineParser) -> None:
        self._table = table
        self._station = station
        self.parser = parser
        self.menu = Menu(table, station)
        self.cursor = Cursor(station)
        self.switch = Switch(table, station)
        self.is_walking = False
        """The arrows were used more lately than the line."""
        self._binding: keys.Binding | None = None
        self._spent_keys = ""
        self._keeps_menu = False

    @property
    def is_occupied(self) -> bool:
        """Whether the player is in the middle of something, which the table waits for."""
        return self.menu.is_open or self._binding is not None

    @property
    def hot_keys(self) -> dict[str, Command]:
        """The keys that act on an empty line. In the set-up, a letter may begin a name."""
        if self._binding:
            return {}
        every = keys.key_map(self._station)
        if self._table.stage.setting_up and not self._table.match:
            return {key: command for key, command in every.items() if not key.isalpha()}
        return every

    @property
    def enter_command(self) -> Command | None:
        if self.menu.is_open:
            return self.menu.items[self.menu.focus]
        if self.cursor.place and self.cursor.is_armed:
            return flip(self.cursor.place)
        return _NEXT if self._can_hurry else None

    def obey(self, action: Action) -> None:
        if action is Action.MENU:
            self._toggle_menu()
        elif action is Action.SETTINGS:
            self.is_walking = True
            self.menu.open_settings()
        elif action is Action.KEYS:
            self._station.say(*keys.listed(self._station))
        else:
            self._binding = keys.Binding(self._station, self.parser)

    def rest(self) -> None:
        """Leave whatever the player was in the middle of."""
        if not self._keeps_menu:
            self.menu.close()
        self._keeps_menu = False
        self.cursor.is_armed = False
        if self._binding:
            self._binding = None
            self._station.remark(part("bind-cancelled"))

    def read(self, typed: str) -> Request | None:
        station, line = self._station, typed.strip()
        spent, self._spent_keys = self._spent_keys, ""
        if not line and not self._binding:
            return self.enter()
        self.is_walking = False
        if len(line) > LONGEST_LINE:
            station.interrupt()
            station.refuse(part("line-too-long", limit=LONGEST_LINE))
            return None
        if self._binding:
            station.interrupt()
            if self._binding.read(typed):
                self._binding = None
            return None
        if command := keys.key_map(station).get(line):
            return self._by_key(command)
        return self._read_words(line, spent)

    def enter(self) -> Request | None:
        command = self.enter_command
        # One step faster is seldom enough.
        is_step = command is not None and command.action in (Action.RAISE, Action.LOWER)
        self._keeps_menu = self.menu.has_settings and is_step
        return Request((command,)) if command else None

    def press(self, key: str) -> Request | None:
        if key == "escape" and self._binding:
            return self.read("")
        if key == "enter" or (key == " " and self._space_moves_on):
            return self.enter()
        if command := self.hot_keys.get(key):
            self._spent_keys = (self._spent_keys + key)[-_LONGEST_SPENT:]
            return self._by_key(command)
        self._station.interrupt()
        if self._binding:
            self._binding.remind()
        elif key == "escape":
            self._toggle_menu()
        elif key in _ARROWS:
            self._walk(*_ARROWS[key])
        else:
            self._station.remark(part("key-unused"))
        return None

    def press_switch(self) -> Request | None:
        if command := self.switch.press():
            return self._by_key(command)
        self._station.interrupt()
        return None

    @property
    def _space_moves_on(self) -> bool:
        """In the ceremony or a bot's turn, unless it is wanted for talking."""
        preferences = self._station.preferences
        return preferences.scanning or (self._can_hurry and not preferences.tap_to_talk)

    @property
    def _can_hurry(self) -> bool:
        return _NEXT in self._table.stage.choices()

    def _by_key(self, command: Command) -> Request:
        question = self._station.question
        is_second_press = question is not None and command in question.commands
        return Request((command,), ask=command.action in ASKED_FIRST and not is_second_press)

    def _read_words(self, line: str, spent: str) -> Request | None:
        # A slow typist's first letters have already been taken for single keys.
        lines = (spent[len(spent) - count :] + line for count in range(len(spent) + 1))
        reading = max(map(self.parser.read, lines), key=lambda each: each.chance)
        if reading.is_request and reading.is_sure:
            return Request(reading.commands)
        station = self._station
        station.interrupt()
        self.rest()
        if self._table.stage.read(station, line):
            station.drop_own_question()
        elif reading.is_request and reading.action not in YES_OR_NO:
            return Request(reading.commands, ask=True)
        elif reading.action in (Action.FACE, Action.ROW):
            return Request(reading.commands)
        else:
            station.refuse(part("not-understood", text=line[:_QUOTED_LENGTH]))
            station.remark(*self._table.stage.what_now(station))
            station.ask_again()
        return None

    def _toggle_menu(self) -> None:
        self.is_walking = True
        self.cursor.is_armed = False
        self.menu.toggle()

    def _walk(self, down: int, right: int) -> None:
        if self.menu.is_open:
            self.menu.move(down + right)
        elif match := self._table.match:
            self.is_walking = True
            self.cursor.move(match.view, down, right)
        else:
            self._toggle_menu()
