"""A real host on the loopback address, and bare guests for it, for tests and benchmarks."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.room import Game

QUIET = ["--keyboard", "--no-speech"]
Message = dict[str, Any]
# It only ends what has failed: a busy machine must never reach it.
_LONGEST_WAIT = 60


class Host(Game):
    def __init__(
        self, home: Path, flags: Sequence[object], env: Mapping[str, str] = os.environ
    ) -> None:
        super().__init__(home, ["--listen", "127.0.0.1", "--port", 0, *flags], env, "host")
        hosting = self.expect("hosting")
        self.url: str = hosting["url"]
        self.code: str = hosting["code"]

    @property
    def moves(self) -> list[str]:
        return [event["move"] for event in self.events("move")]


def socket_of(url: str) -> str:
    return "ws" + url.removeprefix("http").partition("#")[0] + "socket"


class Guest:
    """Speaks the protocol, and keeps all that it is sent."""

    def __init__(
        self, url: str, name: str = "", source: str = "127.0.0.1", **hello: object
    ) -> None:
        opening = connect(
            socket_of(url), proxy=None, max_queue=None, close_timeout=1, source_address=(source, 0)
        )
        self.socket = opening.__enter__()
        self.received: list[Message] = []
        self.state: Message = {}
        self.token = ""
        self.last_id = 0
        self.send(
            **{"type": "hello", "version": 1, "secret": url.partition("#")[2], "name": name} | hello
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    def send(self, **message: object) -> None:
        self.socket.send(json.dumps(message))

    def until(self, wanted: str | Callable[[Message], object]) -> Message:
        """Read up to a message of a type, or one that passes a test. Raises ConnectionClosed."""
        while True:
            message: Message = json.loads(self.socket.recv(_LONGEST_WAIT))
            self.received.append(message)
            if message["type"] == "state":
                self.state = message
            elif message["type"] == "welcome":
                self.token, self.last_id = message["token"], message["last_id"]
            elif message["type"] == "say":
                with suppress(ConnectionClosed):
                    if message["question"] is not None:
                        self.send(type="put", question=message["question"])
                    self.send(type="quiet", number=message["number"])
            if message["type"] == wanted if isinstance(wanted, str) else wanted(message):
                return message

    def seated(self) -> Self:
        self.until("state")
        return self

    def hears(self, words: str) -> str:
        return words_of([self.until(lambda message: words in words_of([message]))])

    def act(self, **act: object) -> str:
        """Returns what is said to this guest until it is done."""
        self.last_id += 1
        act = {"id": self.last_id, "moment": self.state["moment"]} | act
        start = len(self.received)
        self.send(**act)
        self.until(lambda message: message["type"] == "done" and message["id"] == act["id"])
        return words_of(self.received[start:])

    def catch_up(self) -> None:
        self.act(type="heard")

    def type(self, line: str) -> str:
        self.catch_up()
        return self.act(type="typed", line=line)


def words_of(messages: Sequence[Message]) -> str:
    parts = (part for message in messages if message["type"] == "say" for part in message["parts"])
    return " ".join(part["text"] for part in parts if part["text"])
