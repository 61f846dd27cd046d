"""Help, page by page, and the rules by topic."""

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

ACTIONS = frozenset({Action.HELP, Action.MORE, Action.RULES})
PAGES = 8


class Help:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._page = 0

    def obey(self, command: Command) -> None:
        station = self._station
        if command.action is Action.HELP:
            self._page = 0
            self._table.stage.help(station)
        elif command.action is Action.MORE:
            self._page = self._page % PAGES + 1
            station.say(part(f"help-page-{self._page}"))
            if self._page < PAGES:
                station.say(part("help-has-more"))
        else:
            topic = "-".join(map(str, ("rules", *command.arguments)))
            station.say(part(topic, needed=self._table.stage.rules.min_chain))
