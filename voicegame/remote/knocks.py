"""Those who wait for the host's yes. Each has one place in the line, however often it knocks."""

from dataclasses import dataclass
from time import monotonic

from voicegame.announcement import Part
from voicegame.people import caseless
from voicegame.remote import protocol
from voicegame.remote.guest import Guest
from voicegame.remote.server import Connection

MOST_KNOCKS = 12
_YES_SECONDS = 120.0


@dataclass(eq=False)
class Knock:
    connection: Connection
    hello: protocol.Hello
    own: Guest | None
    """The guest whose key it has shown."""
    is_by_code: bool = False
    is_waiting: bool = True
    """False once its connection has closed, as it does when a page is reloaded."""
    question: Part | None = None
    """What the host was asked about it."""
    agreed_at: float | None = None

    @property
    def watches(self) -> bool:
        return self.own.would_watch(self.hello) if self.own else bool(self.hello.watches)

    def is_by_same_device(self, later: "Knock") -> bool:
        return bool(self.hello.visitor) and self.hello.visitor == later.hello.visitor

    def is_like(self, later: "Knock") -> bool:
        """The same request by the same device, as far as that can be told."""
        name = caseless(self.hello.name)
        is_same_name = name == caseless(later.hello.name) and (bool(name) or not self.is_waiting)
        is_same_place = self.connection.address == later.connection.address
        is_other_device = self.is_waiting and self.hello.visitor != later.hello.visitor
        return is_same_name and is_same_place and self.own is later.own and not is_other_device


class Knocks:
    def __init__(self) -> None:
        self.line: list[Knock] = []
        self._agreed: list[Knock] = []
        """The host said yes while these were away."""

    def like(self, knock: Knock) -> Knock | None:
        return next((each for each in self.line if each.is_like(knock)), None)

    def outdated_by(self, knock: Knock) -> list[Knock]:
        """Whatever else its device has asked for."""
        return [e for e in self.line if e.is_by_same_device(knock) and not e.is_like(knock)]

    def note_closed(self, connection: Connection) -> None:
        """Once the host has been asked, the question stands."""
        for knock in [each for each in self.line if each.connection is connection]:
            knock.is_waiting = False
            if not knock.question:
                self.line.remove(knock)

    def keep_yes(self, knock: Knock) -> None:
        knock.agreed_at = monotonic()
        self._agreed = [*self._agreed, knock][-MOST_KNOCKS:]

    def use_yes(self, knock: Knock, question: Part) -> bool:
        """Whether the host has just agreed to this very thing."""
        for each in self._agreed:
            is_fresh = monotonic() - (each.agreed_at or 0) < _YES_SECONDS
            is_theirs = each.is_like(knock) and each.hello.visitor == knock.hello.visitor
            if is_fresh and is_theirs and each.question == question:
                self._agreed.remove(each)
                return True
        return False

    def forget_yeses(self) -> None:
        self._agreed = []
