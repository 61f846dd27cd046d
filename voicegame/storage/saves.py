"""Saved games."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from engine import MAX_MOVES, Record, RuleError, record_from_data, record_to_data
from voicegame.announcement import Part, TroubleError, part
from voicegame.game_ids import game_id_of
from voicegame.people import closest
from voicegame.storage.files import draft_of, is_same_file, read_json, real_path, write_json
from voicegame.storage.home import Home
from voicegame.storage.locks import FileInUseError, held, lock_file
from voicegame.storage.play_order import PlayOrder

KEPT_SAVES = 100
_TOLD_DAMAGED = 3
_OWN_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{6}\.json")


def load(path: Path) -> Record:
    """Raises TroubleError."""
    try:
        return record_from_data(read_json(path))
    except RuleError as error:
        raise TroubleError("bad-record", file=path, reason=error) from error


def is_over(record: Record) -> bool:
    return record.replay()[0].view.is_over


def _seats_all(record: Record, people: Collection[str]) -> bool:
    names = [name for player in record.players for name in (player.name, *player.members)]
    return all(closest(name, names) for name in people)


class Saves:
    """The file of the game in progress, which no other running game can have."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._order = PlayOrder(home)
        self._path: Path | None = None
        self._locks = ExitStack()
        self._is_reserved = self._is_failing = False
        self._unfinished: set[Path] = set()
        """Old saves that need not be read again at each pruning."""
        self.passed_over: list[Part] = []
        """What is wrong with the saves that were newer than the one resumed."""

    @property
    def path(self) -> Path | None:
        return self._path

    def resume(self, path: Path) -> Record:
        """Raises TroubleError."""
        self._use(path)
        return load(path)

    def resume_named(self, path: Path) -> Record:
        """It is then the game last played, even before a move. Raises TroubleError."""
        record = self.resume(path)
        if not is_over(record):
            self._order.note(path)
        return record

    @property
    def latest(self) -> Path | None:
        return next(iter(self._order.latest_first()), None)

    def resume_latest(
        self,
        *,
        only_if_newest: bool = False,
        or_else: Callable[[Record], bool] | None = None,
        people: Collection[str] = (),
    ) -> Record | None:
        """The game last played that is not being played now, and is unfinished `or_else` wanted."""
        ended = set()
        for path in self._order.latest_first():
            try:
                record = self.resume(path)
            except FileInUseError:
                continue
            except TroubleError as error:
                self.passed_over = [*self.passed_over, error.part][:_TOLD_DAMAGED]
                continue
            # An older copy of a game that has ended would replace its result.
            if not is_over(record) and record.game_id not in ended:
                if _seats_all(record, people):
                    return record
                continue
            if or_else and or_else(record):
                return record
            if only_if_newest:
                break
            ended |= {record.game_id} - {""}
        self.close()
        return None

    def resume_for(self, people: Collection[str]) -> Record | None:
        """Their last unfinished game, or else anybody's. None if a file awaits a new game."""
        if self._is_reserved:
            return None
        return self.resume_latest(people=people) or (self.resume_latest() if people else None)

    def reopen(self, game_id: str) -> Record | None:
        """An unfinished game that nobody else is playing. It is saved to its own file again."""
        for path in self._order.latest_first():
            with suppress(TroubleError):
                if game_id_of(record := load(path)) != game_id:
                    continue
                if is_over(record):
                    return None
                return record if self._is_reserved else self.resume(path)
        return None

    def reserve(self, path: Path) -> None:
        """Save the next game here. Raises TroubleError rather than lose what the file holds."""
        if self._home.owns(path):
            raise TroubleError("save-would-spoil", file=path)
        self._use(path)
        self._is_reserved = True
        try:
            holds_nothing = path.is_file() and not path.stat().st_size
            if not os.path.lexists(real_path(path)) or holds_nothing:
                return
            is_finished = path.is_file() and is_over(load(path))
        except (TroubleError, OSError) as error:
            raise TroubleError("would-overwrite-file", file=path) from error
        if not is_finished:
            kind = "game" if path.is_file() else "file"
            raise TroubleError(f"would-overwrite-{kind}", file=path)

    def is_using(self, path: Path) -> bool:
        return self._path is not None and is_same_file(self._path, path)

    def save(self, record: Record, *, is_new: bool = False) -> Part | None:
        """Returns what to tell the players when saving has just begun to fail."""
        if self._path is None or (is_new and not self._is_reserved):
            name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(3)}.json"
            self._use(self._home.saves / name)
            self._prune()
        assert self._path
        self._is_reserved = False
        if len(record.moves) > MAX_MOVES:
            return self._fail(part("game-too-long", limit=MAX_MOVES))
        try:
            write_json(self._path, record_to_data(record))
        except OSError as error:
            return self._fail(error.strerror)
        self._is_failing = False
        self._order.note(self._path)
        return None

    @property
    def is_failing(self) -> bool:
        return self._is_failing

    def close(self) -> None:
        self._locks.close()
        self._path = None

    def _fail(self, reason: object) -> Part | None:
        was_failing, self._is_failing = self._is_failing, True
        return None if was_failing else part("cannot-save", file=self._path, reason=reason)

    def _use(self, path: Path) -> None:
        self.close()
        self._locks.enter_context(held(self._home, path, wait=0))
        self._path = path

    def _prune(self) -> None:
        """Only finished games, in files that the game named itself, are ever removed."""
        folder = real_path(self._home.saves)
        every = self._order.latest_first()
        ours = [path for path in every if path.parent == folder and _OWN_NAME.fullmatch(path.name)]
        for path in set(ours[KEPT_SAVES - 1 :]) - self._unfinished:
            with suppress(OSError, TroubleError):
                self._remove_if_over(path)

    def _remove_if_over(self, path: Path) -> None:
        with held(self._home, path, wait=0):
            if not is_over(load(path)):
                self._unfinished.add(path)
                return
            path.unlink()
            draft_of(path).unlink(missing_ok=True)
        lock_file(self._home, path).unlink(missing_ok=True)
