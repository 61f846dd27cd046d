"""What a guest keeps, so as to get its seat again."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from urllib.parse import urlsplit

from voicegame.announcement import TroubleError
from voicegame.storage.files import read_json, write_private_json
from voicegame.storage.home import Home

_KEPT = 20
_LONGEST_SECRET = 100


@dataclass(frozen=True)
class Ticket:
    url: str
    """The table's address, without the secret."""
    secret: str = ""
    token: str = ""


def ticket_for(home: Home, invitation: str) -> Ticket:
    """Raises TroubleError. A token goes only to the address, or the invitation, that gave it."""
    try:
        parts = urlsplit(invitation if "://" in invitation else f"http://{invitation}")
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address or not invitation.isascii() or len(parts.fragment) > _LONGEST_SECRET:
        raise TroubleError("not-an-invitation", text=invitation)
    ticket = Ticket(f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/", parts.fragment)
    for each in _kept(home):
        if each.url == ticket.url or (each.secret and each.secret == ticket.secret):
            return replace(ticket, token=each.token)
    return ticket


def keep_ticket(home: Home, ticket: Ticket) -> None:
    others = [each for each in _kept(home) if each.url != ticket.url]
    with suppress(OSError):
        tickets = [asdict(each) for each in (ticket, *others)][:_KEPT]
        write_private_json(home.tickets, {"format": 1, "tickets": tickets})


def _kept(home: Home) -> list[Ticket]:
    with suppress(TroubleError, KeyError, TypeError):
        data = read_json(home.tickets)
        if isinstance(data, dict):
            keys = ("url", "secret", "token")
            return [Ticket(*(str(each[key]) for key in keys)) for each in data["tickets"]]
    return []
