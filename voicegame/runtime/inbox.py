"""Where every thread, and every signal, leaves its inputs for the loop."""

import signal
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from voicegame.dialog.effects import Errand
from voicegame.inputs import Input, Leaving

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# Windows delivers Ctrl-C only between waits.
LONGEST_WAIT = 0.5


class Inbox:
    def __init__(self) -> None:
        self._queue: SimpleQueue[Input | Errand] = SimpleQueue()
        self._first: deque[Input] = deque()

    def put(self, item: Input | Errand) -> None:
        self._queue.put(item)

    def put_first(self, result: Input) -> None:
        """For the loop itself: what came of an effect must be known before any other input."""
        self._first.append(result)

    def get(self, timeout: float) -> Input | Errand:
        """Raises Empty."""
        return self._first.popleft() if self._first else self._queue.get(timeout=timeout)

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        caught = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
        before = [signal.signal(s, lambda *_: self.put(Leaving(at_once=True))) for s in caught]
        try:
            yield
        finally:
            for each, handler in zip(caught, before, strict=True):
                signal.signal(each, handler)
