"""A guest's connection, which is made again whenever it drops."""

import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Event, Thread
from time import monotonic

from msgspec import MsgspecError
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from voicegame.remote import protocol

_OPEN_SECONDS = 10
_ANSWER_SECONDS = 12
_PING_SECONDS = 10
_STEADY_SECONDS = 10
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.2, 3.0
ANSWERS = (protocol.Waiting, protocol.Refused, protocol.Say, protocol.State, protocol.Leave)


@dataclass(frozen=True)
class Dropped:
    cause: str = "table-unreachable"
    """A message, for when it never worked."""


class Link:
    """`hello` and `receive` are called on another thread."""

    def __init__(
        self,
        url: str,
        hello: Callable[[], protocol.Hello],
        receive: Callable[[protocol.FromHost | Dropped], None],
    ) -> None:
        self._address = "ws" + url.removeprefix("http").rstrip("/") + protocol.SOCKET_PATH
        self._hello = hello
        self._receive = receive
        self._socket: ClientConnection | None = None
        self._closed = Event()
        Thread(target=self._run, daemon=True).start()

    def send(self, message: protocol.FromGuest | protocol.Act) -> None:
        """What a drop loses is sent again after the next `welcome`."""
        with suppress(WebSocketException, OSError):
            if socket := self._socket:
                socket.send(protocol.encode(message), text=True)

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            socket.close()

    def _run(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while not self._closed.is_set():
            dropped = Dropped()
            self._answered_at: float | None = None
            try:
                self._converse()
            except ssl.SSLCertVerificationError:
                dropped = Dropped("table-untrusted")
            except (MsgspecError, UnicodeError, RecursionError):
                dropped = Dropped("table-garbled")
            except _NoAnswerError:
                dropped = Dropped("table-silent")
            except (WebSocketException, OSError, ValueError):
                pass
            self._socket = None
            if not self._closed.is_set():
                self._receive(dropped)
            # A welcome alone is not enough, or a host that drops at once would be hammered.
            if self._answered_at and monotonic() - self._answered_at > _STEADY_SECONDS:
                pause = _FIRST_RETRY_SECONDS
            self._closed.wait(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)

    def _converse(self) -> None:
        with connect(
            self._address,
            proxy=None,
            compression=None,
            open_timeout=_OPEN_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            max_size=protocol.LARGEST_FROM_HOST,
        ) as self._socket:
            self.send(self._hello())
            self._await_answer(self._socket)
            self._answered_at = monotonic()
            for data in self._socket:
                self._receive(protocol.from_host(data))

    def _await_answer(self, socket: ClientConnection) -> None:
        """Up to the first message that gives the player something to hear."""
        deadline = monotonic() + _ANSWER_SECONDS
        while True:
            try:
                message = protocol.from_host(socket.recv(max(deadline - monotonic(), 0)))
            except TimeoutError as error:
                raise _NoAnswerError from error
            self._receive(message)
            if isinstance(message, ANSWERS):
                return


class _NoAnswerError(Exception):
    """It took the connection, and then said nothing."""
