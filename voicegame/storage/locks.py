"""Keeps two running games off each other's files."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from os import fsencode
from pathlib import Path

from filelock import FileLock, Timeout

from voicegame.announcement import TroubleError
from voicegame.storage.files import real_path
from voicegame.storage.home import Home

_WAIT_SECONDS = 3


class FileInUseError(TroubleError):
    def __init__(self, path: Path) -> None:
        super().__init__("file-in-use", file=path)


def lock_file(home: Home, path: Path) -> Path:
    """Locks are kept in the game's own folder, so that they litter no other."""
    return home.locks / sha256(fsencode(real_path(path))).hexdigest()[:32]


@contextmanager
def held(home: Home, path: Path, wait: float = _WAIT_SECONDS) -> Iterator[None]:
    """Raises FileInUseError when another game has the file. Goes without a lock if it must."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(lock_file(home, path), wait, thread_local=False))
        except Timeout as error:
            raise FileInUseError(path) from error
        except (OSError, NotImplementedError):
            pass
        yield
