"""The menu of what can be done now."""

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_ALWAYS = (Action.REPEAT, Action.HELP, Action.RULES, Action.KEYS, Action.QUIT)
YES_AND_NO = (Command(Action.YES), Command(Action.NO))


def items_now(table: Table, station: Station) -> list[Command]:
    question = station.own_question
    answers = YES_AND_NO if question and question.is_confirmation else ()
    go_on = [Command(Action.CONTINUE)] if table.is_held else []
    return list(dict.fromkeys([*answers, *go_on, *table.stage.choices(), *map(Command, _ALWAYS)]))


class Menu:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self.items: list[Command] = []
        """Empty while it is closed."""
        self.focus = 0

    @property
    def is_open(self) -> bool:
        return bool(self.items)

    def toggle(self) -> None:
        if self.is_open:
            self.close()
            self._station.remark(part("menu-closed"))
            return
        self.items = items_now(self._table, self._station)
        self.focus = 0
        self._say_item()
        if self._station.first_times("menu-how", 2):
            self._station.remark(part("menu-how"))

    def close(self) -> None:
        self.items = []

    def move(self, by: int) -> None:
        self.focus = (self.focus + by) % len(self.items)
        self._say_item()

    def _say_item(self) -> None:
        command = self.items[self.focus]
        item = part("menu-item", command=command, number=self.focus + 1, count=len(self.items))
        self._station.remark(item)
