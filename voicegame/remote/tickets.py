"""What a guest keeps, so as to get its seat again. Each person in a home has their own."""

from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from voicegame.announcement import TroubleError
from voicegame.people import closest
from voicegame.storage.files import read_json, write_private_json
from voicegame.storage.home import Home
from voicegame.storage.locks import held

_KEPT = 100
_LONGEST_SECRET = 100


class Ticket(msgspec.Struct, frozen=True):
    url: str
    """The table's address, without the secret."""
    secret: str = ""
    token: str = ""
    names: tuple[str, ...] = ()
    """The one that was asked for, and the one that the table uses."""
    watches: bool = False


class _File(msgspec.Struct):
    format: int = 1
    tickets: list[Ticket] = []
    """The latest first."""


def ticket_for(home: Home, invitation: str, name: str = "", *, watches: bool = False) -> Ticket:
    """Raises TroubleError. A token goes only to the address, or the invitation, that gave it."""
    try:
        parts = urlsplit(invitation if "://" in invitation else f"http://{invitation}")
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address or not invitation.isascii() or len(parts.fragment) > _LONGEST_SECRET:
        raise TroubleError("not-an-invitation", text=invitation)
    url, secret = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/", parts.fragment
    kept = _kept(home)
    by_secret = [each for each in kept if secret and each.secret == secret]
    own = _own([*by_secret, *(each for each in kept if each.url == url)], name, watches=watches)
    return replace(own or Ticket(url), url=url, secret=secret, watches=watches)


def keep_ticket(home: Home, ticket: Ticket) -> None:
    with suppress(OSError, TroubleError), held(home, home.tickets):
        others = (each for each in _kept(home) if each.token != ticket.token)
        file = _File(tickets=[ticket, *others][:_KEPT])
        write_private_json(home.tickets, msgspec.to_builtins(file))


def _own(tickets: list[Ticket], name: str, *, watches: bool) -> Ticket | None:
    """One that has no name may be anybody's, and the host can tell whose."""
    if not name:
        return next((each for each in tickets if each.watches == watches), None)
    found = closest(name, (known for each in tickets for known in each.names))
    own = (each for each in tickets if (found in each.names if found else not each.names))
    return next(own, None)


def _kept(home: Home) -> list[Ticket]:
    with suppress(TroubleError, msgspec.ValidationError):
        return msgspec.convert(read_json(home.tickets), _File).tickets
    return []
