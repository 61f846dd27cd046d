"""`voicegame join`."""

from argparse import Namespace
from contextlib import closing
from functools import partial

from voicegame.announcement import TroubleError
from voicegame.remote import discovery, protocol
from voicegame.remote.codes import PLACES_IN_A_CODE, code_of, places_in
from voicegame.remote.tickets import Ticket, ticket_for
from voicegame.remote.wire import encodable
from voicegame.runtime.code_prompt import ask_for_code
from voicegame.runtime.environment import Environment
from voicegame.runtime.guest_loop import GuestLoop
from voicegame.runtime.guest_seat import GuestSeat
from voicegame.runtime.inbox import Inbox
from voicegame.runtime.output import Output

_LONGEST_NAME = 100


def run(options: Namespace, environment: Environment, inbox: Inbox | None = None) -> int:
    environment.use_flags(options)
    inbox = inbox or Inbox()
    given = (options.url or "").strip()
    places = places_in(given, environment.language.vocabulary)
    code = code_of(places) if len(places) == PLACES_IN_A_CODE else ""
    name = _name(options, environment)
    asked = name if options.name else ""
    ticket_to = partial(ticket_for, environment.home, name=asked, watches=options.watch)
    tickets = [ticket_to(given)] if given and not code else []
    seat = GuestSeat(environment, microphone=not options.keyboard)
    with closing(Output(options, environment, inbox)) as output, inbox.catching_signals():
        output.open_screen(seat)
        tickets = tickets or list(map(ticket_to, discovery.find_tables()))
        if not tickets:
            raise TroubleError("no-table-found")
        if not code and not any(each.secret or (given and each.token) for each in tickets):
            code = ask_for_code(environment, inbox, output, seat) or ""
            if not code:
                return 0
        for ticket in tickets:
            hello = protocol.Hello(
                version=protocol.VERSION,
                secret=ticket.secret,
                code=code,
                name=asked or _name_on(ticket, name),
                watches=options.watch,
                device="computer",
            )
            try:
                GuestLoop(environment, inbox, output, seat).run(ticket, hello)
            except TroubleError:
                # The code may be that of another table on this network.
                if ticket is tickets[-1] or seat.state:
                    raise
            else:
                break
    return 0


def _name_on(ticket: Ticket, usual: str) -> str:
    """With a key, it is whoever had that key, even if the ticket does not say who."""
    return next(iter(ticket.names), "") if ticket.token else usual


def _name(options: Namespace, environment: Environment) -> str:
    """Without one, the host gives a seat's name."""
    last = environment.settings_file.settings.history.last_game
    people = last.people if last else []
    name: str = options.name or (people[0] if len(people) == 1 else "")
    if len(name) > _LONGEST_NAME:
        raise TroubleError("rule-long-name", limit=_LONGEST_NAME)
    return encodable(name)
