"""The greeting, and the offers that are made once."""

from collections.abc import Callable

from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.requests import download, records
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
    """One in a run: hearing first, and the voice another time. A script expects no new question."""
    host, command = table.host, Command(Action.DOWNLOAD)
    words = download.offer(host, command) if host.downloads.helps_much else None
    declined = "download-declined"
    if not _is_due(table, words) and not (host.is_scripted or host.preferences.screen_reader):
        command, declined = download.NATURAL_VOICE, "voice-declined"
        words = download.offer(host, command)

    def answered(yes: bool) -> None:
        if yes:
            download.accept(host, command)
        else:
            host.say(part(declined))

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
