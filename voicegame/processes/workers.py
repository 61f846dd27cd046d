"""Helper processes, for the native libraries that can hang, crash or hold up Python.

A worker is a module that calls `serve`. Messages are pickles on its standard streams.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from time import monotonic
from typing import IO, Any, NamedTuple

from voicegame.processes.failures import log, where_raised

_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
# Or glibc would keep the hundred megabytes that loading a model needs only for a moment.
_RETURN_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "1000000"}
_LONGEST_START_SECONDS = 30.0


class _Crash(NamedTuple):
    """A worker's last message, after an exception."""

    where: str


class Worker:
    """`receive` gets each message on a thread of its own, and None if the process ends unasked."""

    def __init__(self, module: str, receive: Callable[[Any], None]) -> None:
        # A session of its own keeps Ctrl-C from it. It ends when its input does.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ONE_THREAD | _RETURN_MEMORY,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._module = module
        self._writing_since: float | None = None
        self.is_stopped = False
        Thread(target=self._read, args=(self._process.stdout, receive), daemon=True).start()
        Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()

    @property
    def backlog(self) -> int:
        return self._outbox.qsize()

    @property
    def stalled_seconds(self) -> float:
        """How long it has left its pipe full."""
        since = self._writing_since
        return 0 if since is None else monotonic() - since

    def send(self, message: object) -> None:
        """Never blocks."""
        if not self.is_stopped:
            self._outbox.put(message)

    def give_up(self) -> None:
        """Stop one that has hung."""
        if not self.is_stopped:
            log.warning("%s did not answer, and was stopped", self._module)
        self.stop()

    def stop(self) -> None:
        self.is_stopped = True
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def _read(self, pipe: IO[bytes], receive: Callable[[Any], None]) -> None:
        with pipe:
            while (message := _load(pipe)) is not None and not self.is_stopped:
                if isinstance(message, _Crash):
                    log.warning("%s raised an exception:\n%s", self._module, message.where)
                else:
                    receive(message)
        if not self.is_stopped:
            # Its pipe closes a moment before it has a status.
            with suppress(subprocess.TimeoutExpired):
                if status := self._process.wait(timeout=1):
                    log.warning("%s ended with status %s", self._module, status)
            self.stop()
            receive(None)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (message := self._outbox.get()) is not None:
                self._writing_since = monotonic()
                pickle.dump(message, pipe)
                pipe.flush()
                self._writing_since = None


class StartAllowance:
    """Seconds that double with each failure, or a slow computer would never get through."""

    def __init__(self, seconds: float) -> None:
        self._first = self._seconds = seconds

    def next(self) -> float:
        seconds, self._seconds = self._seconds, min(2 * self._seconds, _LONGEST_START_SECONDS)
        return seconds

    def reset(self) -> None:
        self._seconds = self._first


class Link:
    """A worker's end of its pipes."""

    def __init__(self) -> None:
        self._input = os.fdopen(take_standard_input(), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        self._lock = Lock()
        # Libraries print, which must not get among the messages.
        os.dup2(2, 1)

    def receive(self) -> Any:
        message = _load(self._input)
        if message is None:
            os._exit(0)
        return message

    def send(self, message: object) -> None:
        with self._lock:
            try:
                pickle.dump(message, self._output)
                self._output.flush()
            except OSError:
                os._exit(0)


def take_standard_input() -> int:
    """A private descriptor for it, leaving an empty one in its place.

    On Windows, loading numpy inspects standard input, and hangs while a thread waits on that pipe.
    """
    private = os.dup(0)
    empty, other_end = os.pipe()
    os.dup2(empty, 0)
    os.close(empty)
    os.close(other_end)
    return private


def serve(main: Callable[[Link], None]) -> None:
    link = Link()
    # Some libraries need a change of folder, which fails if the player's has been removed.
    os.chdir(sys.prefix)
    try:
        main(link)
    except Exception as error:
        link.send(_Crash(where_raised(error)))
    finally:
        # A library's threads must not keep the process alive.
        os._exit(0)


def _load(pipe: IO[bytes]) -> Any:
    try:
        return pickle.load(pipe)
    except (EOFError, OSError, pickle.UnpicklingError):
        return None
