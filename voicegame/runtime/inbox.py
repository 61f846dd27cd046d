"""Where every thread, and every signal, leaves its inputs for the loop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from voicegame.inputs import Input, Leaving

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Inbox(SimpleQueue[Input]):
    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        caught = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
        before = [signal.signal(s, lambda *_: self.put(Leaving(at_once=True))) for s in caught]
        try:
            yield
        finally:
            for each, handler in zip(caught, before, strict=True):
                signal.signal(each, handler)
