"""The greeting, and the offers that are made once."""

from collections.abc import Callable

from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.requests import download, records, standings
from voicegame.dialog.requests.preferences import use_screen_reader
from voicegame.dialog.stages.offer import Offer
from voicegame.dialog.stages.start import Start
from voicegame.dialog.table import Table

SCREEN_READER_OFFER = "offer-screen-reader"
Then = Callable[[], None]


def greet(table: Table, start: Start) -> None:
    host = table.host
    lineup = start.lineup or host.history.last_game
    known = records.greeting(table, lineup.people) if lineup else None
    table.say(known or part("greeting"))
    if known and lineup and not (start.lineup or start.is_daily):
        host.say(*standings.for_a_new_day(table, lineup.people))
    if start.has_board and host.first_times("board-is-on"):
        host.say(part("board-is-on"))
    if start.lineup and host.downloads.helps_much and host.first_times("download-tip"):
        host.say(part("download-tip"))


def make_offers(table: Table, start: Start, then: Then) -> None:
    host = table.host

    def use_it(yes: bool) -> None:
        if yes:
            use_screen_reader(table, host, on=True)

    is_due = start.screen_reader_found and not host.preferences.screen_reader
    words = part(SCREEN_READER_OFFER) if is_due else None
    _offer_once(table, words, use_it, lambda: _offer_download(table, then))


def _offer_download(table: Table, then: Then) -> None:
    """Only the one that the game needs to hear well. The natural voice can wait for a tip."""
    host, command = table.host, Command(Action.DOWNLOAD)
    words = download.offer(host, command) if host.downloads.helps_much else None

    def answered(yes: bool) -> None:
        if yes:
            download.accept(host, command)
        else:
            host.say(part("download-declined"))

    _offer_once(table, words, answered, then)


def _is_due(table: Table, words: Part | None) -> bool:
    return words is not None and not table.host.history.told.get(words.message)


def _offer_once(
    table: Table, words: Part | None, answered: Callable[[bool], None], then: Then
) -> None:
    """An offer counts as made only once it has been answered."""
    if words is None or not _is_due(table, words):
        then()
        return

    def settle(yes: bool) -> None:
        table.host.first_times(words.message)
        answered(yes)
        then()

    table.go(Offer(table, words, settle))
