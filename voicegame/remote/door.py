"""Who may come in. It is kept on disk, so that a restarted host knows its guests."""

from collections import deque
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import compare_digest, token_urlsafe
from time import monotonic

import msgspec

from voicegame.announcement import TroubleError
from voicegame.remote.codes import new_code
from voicegame.storage.files import read_json, real_path, write_private_json
from voicegame.storage.home import Home

MOST_GUESSES = 5
_GUESS_SECONDS = 60.0
_SECRET_BYTES = 16
_MOST_KNOWN = 200


class Known(msgspec.Struct):
    name: str
    watches: bool = False


class _Stored(msgspec.Struct):
    format: int = 1
    save: str = ""
    """The game that this table was last playing."""
    port: int = 0
    secret: str = ""
    guests: dict[str, Known] = {}
    """By the digest of each one's token."""


class Door:
    def __init__(self, home: Home, resumed: Path | None) -> None:
        """Only the game that was being hosted keeps its invitation and its guests."""
        self._path = home.hosting
        self._stored = _Stored()
        with suppress(TroubleError, msgspec.ValidationError):
            stored = msgspec.convert(read_json(self._path), _Stored)
            if resumed and resumed.exists() and stored.save == str(real_path(resumed)):
                self._stored = stored
        self._stored.secret = self._stored.secret or token_urlsafe(_SECRET_BYTES)
        self.code = new_code()
        self._guesses: deque[float] = deque(maxlen=MOST_GUESSES)
        self._save: Path | None = None

    @property
    def secret(self) -> str:
        return self._stored.secret

    @property
    def last_port(self) -> int:
        return self._stored.port

    def note(self, port: int, save: Path | None) -> None:
        if (port, save) != (self._stored.port, self._save):
            self._save = save
            self._stored.port = port
            self._stored.save = str(real_path(save)) if save else ""
            self._write()

    def opens_to(self, secret: str) -> bool:
        return compare_digest(secret.encode(), self.secret.encode())

    @property
    def takes_guesses(self) -> bool:
        """The limit is for everybody together, since an address is easily changed."""
        guesses = self._guesses
        return len(guesses) < MOST_GUESSES or monotonic() - guesses[0] > _GUESS_SECONDS

    def try_code(self, code: str) -> bool:
        self._guesses.append(monotonic())
        return compare_digest(code.encode(), self.code.encode())

    def knows(self, token: str) -> Known | None:
        return self._stored.guests.get(_digest(token))

    def new_token(self) -> str:
        return token_urlsafe(_SECRET_BYTES)

    def remember(self, token: str, guest: Known) -> None:
        if self.knows(token) != guest:
            guests = self._stored.guests | {_digest(token): guest}
            self._stored.guests = dict(list(guests.items())[-_MOST_KNOWN:])
            self._write()

    def shut_out(self, token: str) -> None:
        """They have the invitation too, so it changes. Other guests come back by their tokens."""
        self._stored.guests.pop(_digest(token), None)
        self._stored.secret = token_urlsafe(_SECRET_BYTES)
        self.code = new_code()
        self._write()

    def _write(self) -> None:
        # Without it the table still works, and only a restart loses the guests.
        with suppress(OSError):
            write_private_json(self._path, msgspec.to_builtins(self._stored))


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
