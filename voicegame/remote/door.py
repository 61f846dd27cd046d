"""A table's identity: its invitation and its code, and which stored table it goes on from."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from secrets import compare_digest, token_hex, token_urlsafe
from time import monotonic

from msgspec.structs import replace

from voicegame.dialog.roster import Roster
from voicegame.remote.codes import new_code
from voicegame.storage.home import Home
from voicegame.storage.locks import FileInUseError
from voicegame.storage.tables_file import StoredGuest, StoredTable, TablesFile

MOST_GUESSES = 5
_GUESS_SECONDS = 60.0
_SECRET_BYTES = 16
_MOST_GAMES = 200
_MOST_SECRETS = 20


def new_secret() -> str:
    return token_urlsafe(_SECRET_BYTES)


class Door:
    def __init__(self, home: Home, marks: Sequence[str]) -> None:
        """It is a new table, unless it is told to `go_on` from the one that has these marks."""
        self._file = TablesFile(home)
        self.table = StoredTable(token_hex(8), [new_secret()])
        self._kept: StoredTable | None = None
        self._locks = ExitStack()
        self._locks.enter_context(self._file.claim(self.table))
        self._earlier = self._file.find(marks)
        self._marks = marks
        self.code = new_code()
        self._guesses: deque[float] = deque(maxlen=MOST_GUESSES)

    @property
    def secret(self) -> str:
        return self.table.secrets[-1]

    @property
    def last_port(self) -> int:
        """Which the earlier table's guests are trying."""
        return self._earlier.port if self._earlier else 0

    def go_on(self, *, has_invited: bool) -> bool:
        """False if there is no earlier table, or another host is running it."""
        if earlier := self._earlier:
            with suppress(FileInUseError):
                self._locks.enter_context(self._file.claim(earlier))
                secrets = [*earlier.secrets, *(self.table.secrets if has_invited else ())]
                self.table = replace(earlier, secrets=secrets[-_MOST_SECRETS:], is_open=True)
                return True
        if self._marks:
            self.note_game(self._marks[-1])
        return False

    def note_save(self, game_id: str, *, is_new: bool) -> None:
        """Once the first game has its id, its file stops standing for it. Files are reused."""
        outdated, self._marks = () if is_new else self._marks, ()
        games = [each for each in self.table.games if each not in outdated]
        self.table = replace(self.table, games=games, deals=self.table.deals + is_new)
        self.note_game(game_id)

    def note_game(self, mark: str) -> None:
        others = [each for each in self.table.games if each != mark]
        self.table = replace(self.table, games=[*others, mark][-_MOST_GAMES:])

    def keep(self, port: int, guests: list[StoredGuest], roster: Roster, *, is_open: bool) -> None:
        self.table = replace(
            self.table,
            port=port,
            is_open=is_open,
            guests=guests,
            at_host=sorted(roster.at_host),
            departed=sorted(roster.departed),
        )
        if self.table != self._kept:
            self._kept = self.table
            self._file.keep(self.table)

    def close(self) -> None:
        self._locks.close()

    def opens_to(self, secret: str) -> bool:
        return any(compare_digest(secret.encode(), each.encode()) for each in self.table.secrets)

    @property
    def takes_guesses(self) -> bool:
        """The limit is for everybody together, since an address is easily changed."""
        guesses = self._guesses
        return len(guesses) < MOST_GUESSES or monotonic() - guesses[0] > _GUESS_SECONDS

    def try_code(self, code: str) -> bool:
        is_right = compare_digest(code.encode(), self.code.encode())
        if not is_right:
            self._guesses.append(monotonic())
        return is_right

    def change_locks(self) -> None:
        """For when somebody is removed. The other guests come back by their own keys."""
        self.table = replace(self.table, secrets=[new_secret()])
        self.code = new_code()
