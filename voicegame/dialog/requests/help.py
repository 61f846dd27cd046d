"""Help, page by page."""

from voicegame.announcement import part
from voicegame.commands import Action, Command, When
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

PAGES = 9


class Help:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._page = 0

    def obey(self, command: Command) -> None:
        station = self._station
        if command.action is Action.HELP:
            self._page, station.is_muted = 0, False
            self._table.stage.help(station)
        else:
            self._page = self._page % PAGES + 1
            station.say(part(f"help-page-{self._page}"))
            if self._page < PAGES:
                station.say(part("help-has-more"))


def how(table: Table, station: Station, command: Command) -> None:
    """A question about an order is answered with its words, and does nothing."""
    order = station.vocabulary.plain_commands.get(str(command.argument("command")))
    is_lineup = order and order.action.when is When.SET_UP and order.action is not Action.START
    if is_lineup and table.stage.has_draft:
        station.say(part("what-to-change"))
        table.stage.read_out(station)
    elif is_lineup:
        station.say(part("before-a-game", command=order))
    elif order:
        station.say(part("how-to", command=order))
    else:
        table.stage.help(station)
