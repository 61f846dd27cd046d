"""The player's own screen reader, or Speech Dispatcher, through Prism in a process of its own."""

from collections import deque
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from voicegame.processes.workers import Link, Worker, serve
from voicegame.speaking import built_in_readers

_MODULE = "voicegame.speaking.screen_reader"
# Connecting to Speech Dispatcher takes two seconds on an idle computer, and more on a busy one.
_HUNG_SECONDS = 30.0
_LONGEST_WAIT_SECONDS = 3.0
_SCREEN_READERS = ("NVDA", "JAWS", "ORCA", "ZOOM_TEXT", "SYSTEM_ACCESS", "ZDSR")
_OTHERS = ("SPEECH_DISPATCHER",)


def is_running() -> bool:
    replies: SimpleQueue[bool | None] = SimpleQueue()
    worker = Worker(_MODULE, replies.put)
    worker.send(("find", ""))
    try:
        return _succeeds(replies, _LONGEST_WAIT_SECONDS)
    finally:
        worker.stop()


def _succeeds(replies: SimpleQueue[bool | None], seconds: float) -> bool:
    try:
        return bool(replies.get(timeout=seconds))
    except Empty:
        return False


class ScreenReader:
    """Never holds up the game. The lines that it turns out not to take are handed back."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._unanswered: deque[str] = deque()
        self._is_lost = False
        self._deadline = 0.0

    def send(self, line: str) -> bool:
        """Speak and braille a line. False while the screen reader is lost, and sought again."""
        if not self._is_lost:
            self._ask("send", line)
        elif not self._worker:
            self._ask("reach")
        return not self._is_lost

    def interrupt(self) -> None:
        if self._worker:
            self._ask("stop")

    def take_back(self) -> list[str]:
        """The lines that failed."""
        while self._unanswered and not self._replies.empty():
            if not self._take_reply(0):
                return self._give_up()
        return self._give_up() if self._unanswered and monotonic() >= self._deadline else []

    def close(self) -> list[str]:
        """Wait a moment for the lines still on their way, and hand back the rest."""
        until = monotonic() + (0 if self._is_lost else _LONGEST_WAIT_SECONDS)
        while self._unanswered:
            if not self._take_reply(max(0, until - monotonic())):
                break
        return self._give_up()

    def _take_reply(self, seconds: float) -> bool:
        if not _succeeds(self._replies, seconds):
            return False
        self._unanswered.popleft()
        self._is_lost = False
        self._deadline = monotonic() + _HUNG_SECONDS
        return True

    def _ask(self, request: str, line: str = "") -> None:
        if not self._worker:
            self._replies: SimpleQueue[bool | None] = SimpleQueue()
            self._worker = Worker(_MODULE, self._replies.put)
        if not self._unanswered:
            self._deadline = monotonic() + _HUNG_SECONDS
        self._unanswered.append(line)
        self._worker.send((request, line))

    def _give_up(self) -> list[str]:
        if self._worker:
            self._worker.stop()
        self._worker, self._is_lost = None, True
        lines = [line for line in self._unanswered if line]
        self._unanswered.clear()
        return lines


def _main(link: Link) -> None:
    """Ends at the first failure, so that no line is spoken after it has been handed back."""
    request, line = link.receive()
    if request == "find" and built_in_readers.is_running():
        link.send(True)
        return

    import prism

    context = prism.Context()

    def first_running(names: tuple[str, ...]) -> Any:
        for name in names:
            try:
                backend = context.create(prism.BackendId[name])
                if backend.features.is_supported_at_runtime:
                    return backend
            except (prism.PrismError, ValueError):
                continue
        return None

    backend = first_running(_SCREEN_READERS if request == "find" else _SCREEN_READERS + _OTHERS)
    while backend:
        if request == "stop" and backend.features.supports_stop:
            backend.stop()
        elif request == "send":
            (backend.output if backend.features.supports_output else backend.speak)(line, False)
        link.send(True)
        request, line = link.receive()


if __name__ == "__main__":
    serve(_main)
