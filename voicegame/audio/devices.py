"""The microphone and the speaker, as the game sees them: they may come and go."""

from collections.abc import Callable
from threading import Condition, Thread
from time import monotonic

import numpy as np

from voicegame.announcement import Part, part
from voicegame.audio.messages import Play, Played, Recorded, Status, Wanted
from voicegame.audio.mute_watch import MuteWatch
from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.processes.workers import StartAllowance, Worker

_START_SECONDS = 6.0
_HUNG_SECONDS = 2.2
_WATCH_SECONDS = 0.25
_RESTART_SECONDS = 1.0
_OVERDUE_SECONDS = 3.0


class Devices:
    """The callbacks are called on other threads."""

    def __init__(
        self,
        wanted: Wanted,
        tell: Callable[[Part], None],
        on_status: Callable[[Status], None] = lambda _: None,
        on_sound: Callable[[Recorded], None] = lambda _: None,
    ) -> None:
        self._wanted, self._tell, self._on_status, self._on_sound = (
            wanted,
            tell,
            on_status,
            on_sound,
        )
        self.status: Status | None = None
        self._changed = Condition()
        self._mute = MuteWatch()
        self._ordered = self._played = 0
        self._is_closed = False
        self._allowance = StartAllowance(_START_SECONDS)
        self._start()
        Thread(target=self._watch, daemon=True).start()

    def wait_for_status(self) -> Status:
        with self._changed:
            self._changed.wait_for(lambda: self.status or self._is_closed)
        return self.status or Status()

    def play(self, samples: Samples) -> Callable[[], None]:
        """Replace what is playing; returns a function that waits for the end."""
        with self._changed:
            number = self._ordered = self._ordered + 1
            self._worker.send(Play(number, samples))
        deadline = monotonic() + len(samples) / PLAY_RATE + _OVERDUE_SECONDS

        def is_over() -> bool:
            return self._played >= number or not (self.status and self.status.speaker)

        def wait() -> None:
            with self._changed:
                self._changed.wait_for(is_over, deadline - monotonic())

        return wait

    def hush(self) -> None:
        self.play(np.zeros((0, 2), np.float32))

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            self._worker.stop()

    def _start(self) -> None:
        self._deadline = monotonic() + self._allowance.next()
        self._worker = Worker("voicegame.audio.worker", self._receive)
        self._worker.send(self._wanted)

    def _watch(self) -> None:
        with self._changed:
            while not self._changed.wait_for(lambda: self._is_closed, _WATCH_SECONDS):
                if self.status and not self.status.library:
                    return
                if monotonic() > self._deadline:
                    self._worker.give_up()
                    self._note(Status())
                    self._start()

    def _receive(self, message: Recorded | Played | Status | None) -> None:
        if isinstance(message, Recorded):
            if self._mute.has_gone_mute(message.microphone):
                self._tell(part("microphone-silent"))
            self._on_sound(message)
            return
        with self._changed:
            if isinstance(message, Played):
                self._played = max(self._played, message.number)
            else:
                self._allowance.reset()
                self._deadline = monotonic() + (_HUNG_SECONDS if message else _RESTART_SECONDS)
                self._note(message or Status(library=not self.status or self.status.library))
            self._changed.notify_all()

    def _note(self, status: Status) -> None:
        before, self.status = self.status, status
        self._changed.notify_all()
        if status == before:
            return
        self._on_status(status)
        if not status.library:
            self._tell(part("no-sound-library"))
            return
        routes = {each.speaker_route for each in (before, status) if each and each.speaker} - {""}
        if len(routes) > 1:
            self._tell(part("speaker-changed"))
        for device in ("microphone", "speaker"):
            works = getattr(status, device)
            if before is None and getattr(self._wanted, device) and not works:
                self._tell(part(f"no-{device}"))
            elif before and works != getattr(before, device):
                self._tell(part(f"{device}-back" if works else f"{device}-lost"))
