"""The host's port: the page, and each guest's connection. It runs on a thread of its own."""

import asyncio
import logging
import os
import re
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from threading import Event, Thread
from time import monotonic
from urllib.parse import urlsplit

from msgspec import MsgspecError
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from voicegame.remote import protocol, site
from voicegame.storage.home import Home

MOST_CONNECTIONS = 64
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 100
MOST_UNREAD = 500
_HELLO_SECONDS = 10
_PING_SECONDS = 15
_LONGEST_SEND_SECONDS = 0.05
_PAGE_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
# Its log could hold what guests sent.
_NO_LOG = logging.Logger("unused", logging.CRITICAL + 1)


class Connection:
    """Its methods belong to the server's thread."""

    def __init__(self, websocket: ServerConnection) -> None:
        self._websocket = websocket
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue(MOST_UNREAD)
        self._allowance = float(MESSAGES_AT_ONCE)
        self._counted_at = monotonic()

    def queue(self, data: bytes | None) -> None:
        """None ends it. So does a guest that has stopped reading, who may come back."""
        try:
            self._outbox.put_nowait(data)
        except asyncio.QueueFull:
            self._websocket.transport.abort()

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while (data := await self._outbox.get()) is not None:
                await self._websocket.send(data, text=True)
            await self._websocket.close()

    async def keep_to_the_rate(self) -> None:
        """Messages past the limit wait unread, which holds up only their sender."""
        now = monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowance = min(MESSAGES_AT_ONCE, self._allowance + earned) - 1
        self._counted_at = now
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / MESSAGES_A_SECOND)


Outgoing = tuple[Connection, bytes | None]
Receiver = Callable[[Connection, protocol.FromGuest | None], None]
"""Gets each message, a `hello` first and only then, and None at the end."""


class Server:
    def __init__(self, address: str, port: int, home: Home, receive: Receiver) -> None:
        """Raises OSError."""
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        self._socket = socket.create_server((address, port), family=family)
        self.port: int = self._socket.getsockname()[1]
        self._home = home
        self._receive = receive
        self._count = 0
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = Thread(
            target=self._loop.run_until_complete, args=(self._serve(),), daemon=True
        )
        self._thread.start()

    def send(self, messages: Sequence[Outgoing]) -> None:
        """Waits for the writers' turn: beside a busy thread, each write queues for the GIL."""
        written = Event()

        def queue_all() -> None:
            for connection, data in messages:
                connection.queue(data)
            self._loop.call_soon(written.set)

        if messages:
            self._loop.call_soon_threadsafe(queue_all)
            written.wait(_LONGEST_SEND_SECONDS)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(timeout=2)

    async def _serve(self) -> None:
        async with serve(
            self._converse,
            sock=self._socket,
            process_request=self._route,
            compression=None,
            server_header=None,
            logger=_NO_LOG,
            open_timeout=_HELLO_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=1,
            max_size=protocol.LARGEST_FROM_GUEST,
        ):
            await self._stop.wait()
            # The last words are still on their way out.
            await asyncio.sleep(0.1)

    def _route(self, websocket: ServerConnection, request: Request) -> Response | None:
        if request.path != protocol.SOCKET_PATH:
            languages = ",".join(request.headers.get_all("Accept-Language"))
            if resource := site.find(request.path, languages, self._home):
                response = _response(HTTPStatus.OK, resource.content_type, resource.body)
                response.headers["Content-Security-Policy"] = _policy(request.headers)
                return response
            return _response(HTTPStatus.NOT_FOUND)
        if not _is_own_origin(request.headers):
            return _response(HTTPStatus.FORBIDDEN)
        if self._count >= MOST_CONNECTIONS:
            return _response(HTTPStatus.SERVICE_UNAVAILABLE)
        return None

    async def _converse(self, websocket: ServerConnection) -> None:
        connection = Connection(websocket)
        self._count += 1
        writer = asyncio.create_task(connection.write())
        try:
            message = protocol.from_guest(await asyncio.wait_for(websocket.recv(), _HELLO_SECONDS))
            if not isinstance(message, protocol.Hello):
                raise MsgspecError
            while True:
                self._receive(connection, message)
                await connection.keep_to_the_rate()
                message = protocol.from_guest(await websocket.recv())
                if isinstance(message, protocol.Hello):
                    raise MsgspecError
        except (MsgspecError, UnicodeError, RecursionError, TimeoutError):
            await websocket.close(CloseCode.POLICY_VIOLATION, "not a message of this protocol")
        except ConnectionClosed:
            pass
        finally:
            self._count -= 1
            writer.cancel()
            self._receive(connection, None)


def _policy(headers: Headers) -> str:
    """The page may reach only this table. Older Safari needs the socket's address in full."""
    hosts = (each for each in headers.get_all("Host") if re.fullmatch(r"[\w.:\[\]-]+", each))
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; frame-ancestors 'none'"
    )


def _is_own_origin(headers: Headers) -> bool:
    """A browser names the page that connects, which must be ours. A program names none."""
    try:
        origins = {urlsplit(each).netloc.lower() for each in headers.get_all("Origin")}
    except ValueError:
        return False
    return origins <= {each.lower() for each in headers.get_all("Host")}


def _response(status: HTTPStatus, kind: str = "text/plain", body: bytes = b"") -> Response:
    body = body or status.phrase.encode()
    facts = {"Content-Type": kind, "Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(_PAGE_HEADERS | facts), body)


def reason_for(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno and error.errno > 0 else str(error.strerror)
