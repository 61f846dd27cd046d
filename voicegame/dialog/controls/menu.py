"""The menu of what can be done now, and the menu of settings within it."""

from collections.abc import Callable

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog import permissions
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.settings import CHOICES, SCALES

SETTINGS = Command(Action.SETTINGS)
YES_AND_NO = (Command(Action.YES), Command(Action.NO))
_ALWAYS = (Action.SETTINGS, Action.REPEAT, Action.HELP, Action.RULES, Action.KEYS, Action.QUIT)
_SWITCHES = (
    *("letters", "card_tones", "reminders", "bots_wait", "party", "patient", "tap_to_talk"),
    *("screen_reader", "braille", "plain", "large_digits", "long_captions", "scanning"),
    "pictures",
)


def items_now(table: Table, station: Station) -> list[Command]:
    answers = YES_AND_NO if table.asks_yes_or_no(station) else ()
    go_on = [Command(Action.CONTINUE)] if table.is_held else []
    invite = [Command(Action.INVITE)] if table.is_open or not table.match else []
    every = dict.fromkeys(
        [*answers, *go_on, *table.stage.choices(), *invite, *map(Command, _ALWAYS)]
    )
    return [command for command in every if permissions.may(table, station, command)]


def settings_now(table: Table, station: Station) -> list[Command]:
    """Each offers what is not in force. Their number is fixed, so the focus keeps its place."""
    values = vars(station.preferences) | vars(table.house_rules)
    items = [Command(way, (name,)) for name in SCALES for way in (Action.RAISE, Action.LOWER)]
    items += [Command(Action.VOICE, kind) for kind in ((), ("natural",), ("system",))]
    for name, choices in CHOICES.items():
        items += [
            Command(Action.SET, (name, str(each))) for each in choices if each != values[name]
        ]
    items += [Command(Action.SET, (name, "off" if values[name] else "on")) for name in _SWITCHES]
    commands = station.vocabulary.plain_commands.values()
    items += [each for each in commands if each.action is Action.LANGUAGE]
    return [*items, Command(Action.SOUNDS), Command(Action.DOWNLOAD)]


class Menu:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._items: Callable[[], list[Command]] = list
        self.has_settings = False
        self.focus = 0

    @property
    def items(self) -> list[Command]:
        """Empty while it is closed."""
        return self._items()

    @property
    def is_open(self) -> bool:
        return bool(self.items)

    def toggle(self) -> None:
        if self.is_open:
            self.close()
            self._station.remark(part("menu-closed"))
            return
        # Fixed while it is open, or Enter could choose something other than what was heard.
        items = items_now(self._table, self._station)
        self._open(lambda: items)

    def open_settings(self) -> None:
        self._open(lambda: settings_now(self._table, self._station))
        self.has_settings = True

    def close(self) -> None:
        self._items = list
        self.has_settings = False

    def move(self, by: int) -> None:
        self.focus = (self.focus + by) % len(self.items)
        self._say_item()

    def _open(self, items: Callable[[], list[Command]]) -> None:
        self._items = items
        self.focus = 0
        self._say_item()
        if self._station.first_times("menu-how", 2):
            self._station.remark(part("menu-how"))

    def _say_item(self) -> None:
        items = self.items
        item = part("menu-item", command=items[self.focus], number=self.focus + 1, count=len(items))
        self._station.remark(item)
