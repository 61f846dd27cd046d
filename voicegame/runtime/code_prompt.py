"""Asking a player for a table's code, by voice or by keys."""

from contextlib import suppress
from queue import Empty

from engine import Place
from voicegame.announcement import Earcon, part
from voicegame.dialog.effects import Interrupt
from voicegame.inputs import Heard, InputEnded, Leaving, Listening, Notice, Quiet, Speaking, Typed
from voicegame.remote.codes import PLACES_IN_A_CODE, code_of, places_in
from voicegame.runtime.environment import Environment
from voicegame.runtime.guest_seat import GuestSeat
from voicegame.runtime.inbox import LONGEST_WAIT, Inbox
from voicegame.runtime.output import Output


def ask_for_code(
    environment: Environment, inbox: Inbox, output: Output, seat: GuestSeat
) -> str | None:
    """None when the player gives up. The places may come one at a time."""
    places: list[Place] = []
    output.tell(part("ask-code"))
    output.refresh()
    while len(places) < PLACES_IN_A_CODE:
        item = None
        with suppress(Empty):
            item = inbox.get(timeout=LONGEST_WAIT)
        match item:
            case Leaving():
                return None
            case Typed() | Heard() if seat.is_quit(item):
                return None
            case Typed() | Heard():
                given = _places(item, environment)
                places = given if len(given) >= PLACES_IN_A_CODE else [*places, *given]
                _answer(output, item, given, places)
            case Quiet():
                output.note_quiet(item)
            case Listening() | Speaking():
                seat.note_devices(item, output.note_listening)
            case Notice(news):
                output.tell(news)
            case InputEnded():
                seat.can_type = False
        if not seat.can_play:
            return None
        output.refresh()
    return code_of(places[:PLACES_IN_A_CODE])


def _places(item: Typed | Heard, environment: Environment) -> list[Place]:
    if isinstance(item, Typed):
        return places_in(item.line, environment.language.vocabulary)
    return [command.place for command in item.commands if command.place]


def _answer(output: Output, item: Typed | Heard, given: list[Place], places: list[Place]) -> None:
    if given:
        output.present(Interrupt(""))
        is_whole = len(places) >= PLACES_IN_A_CODE
        output.tell(part("code-whole" if is_whole else "code-half", places=places))
    elif isinstance(item, Typed) or item.commands or item.is_clear:
        output.tell(part("ask-code").sounding(Earcon.PUZZLED))
