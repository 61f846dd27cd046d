"""The listening process, as the game sees it. One that hangs or dies is replaced."""

from collections.abc import Callable
from dataclasses import replace
from threading import RLock
from time import monotonic

from voicegame.announcement import part
from voicegame.audio.messages import Recorded
from voicegame.hearing.choice import Choice
from voicegame.inputs import Heard, Input, Listening, Notice, PlaceHeard
from voicegame.processes.workers import StartAllowance, Worker
from voicegame.situation import Situation

STALL_SECONDS = 5.0
RETRY_SECONDS = 60.0
_LOADING_SECONDS = 90.0
# About half a minute of sound, for one that works but can never catch up.
_LONGEST_BACKLOG = 2000
# In a row, with nothing heard between them.
_RESTARTS = 3


class HearingProcess:
    """`post` is called on other threads."""

    def __init__(self, choice: Choice, post: Callable[[Input], None]) -> None:
        self._post = post
        self._lock = RLock()
        self._situation = Situation()
        self._has_microphone: bool | None = None
        self._posted: Listening | None = None
        self._failures = 0
        self._allowance = StartAllowance(STALL_SECONDS)
        self._failed_at: float | None = None
        """When it was given up, until a new one works."""
        self._owes_news = False
        """The players know that it stopped, and wait to hear that it is back."""
        self._open_place: PlaceHeard | None = None
        self._is_closed = False
        self._start(choice)

    def use(self, choice: Choice) -> None:
        """Start afresh, with these models."""
        with self._lock:
            if self._is_closed:
                return
            self._stop()
            self._failures = _RESTARTS if self._failed_at else 0
            self._failed_at = None
            self._start(choice)

    def expect(self, situation: Situation) -> None:
        with self._lock:
            if situation != self._situation:
                self._situation = situation
                self._worker.send(situation)

    def note_microphone(self, works: bool) -> None:
        with self._lock:
            self._has_microphone = works
            self._report()

    def feed(self, sound: Recorded) -> None:
        with self._lock:
            if self._is_closed:
                return
            worker = self._worker
            if worker.is_stopped:
                # A player with no keyboard has no way to ask for this.
                if self._failed_at and monotonic() - self._failed_at > RETRY_SECONDS:
                    self._start(self._choice)
            elif self._is_hung:
                worker.give_up()
                self._recover()
            elif self._recognizers:
                worker.send(sound)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._worker.stop()

    @property
    def _is_hung(self) -> bool:
        if self._recognizers is None:
            return monotonic() - self._started_at > _LOADING_SECONDS
        worker = self._worker
        return worker.stalled_seconds > self._longest_stall or worker.backlog > _LONGEST_BACKLOG

    def _start(self, choice: Choice) -> None:
        self._choice = choice
        self._recognizers: tuple[str, ...] | None = None
        self._started_at = monotonic()
        self._longest_stall = self._allowance.next()
        self._worker = worker = Worker(
            "voicegame.hearing.worker", lambda message: self._receive(worker, message)
        )
        worker.send(choice)
        worker.send(self._situation)

    def _stop(self) -> None:
        self._worker.stop()
        self._posted = None
        if self._open_place:
            self._post(Heard("", version=self._open_place.version))
            self._open_place = None

    def _receive(self, sender: Worker, message: Input | None) -> None:
        with self._lock:
            if self._is_closed or sender is not self._worker:
                return
            match message:
                case None:
                    self._recover()
                case Listening(recognizers):
                    self._note_ready(recognizers)
                case Heard():
                    self._failures = 0
                    self._allowance.reset()
                    self._open_place = None
                    self._post(replace(message, time=monotonic()))
                case PlaceHeard():
                    self._open_place = message
                    self._post(message)
                case _:
                    self._post(message)

    def _note_ready(self, recognizers: tuple[str, ...]) -> None:
        self._recognizers = recognizers
        self._failed_at = None
        self._report()
        if self._owes_news and recognizers:
            self._post(Notice(part("hearing-back")))
        self._owes_news = False

    def _recover(self) -> None:
        self._stop()
        self._failures += 1
        if self._failures <= _RESTARTS:
            if not self._owes_news:
                self._post(Notice(part("hearing-stalled")))
            self._start(self._choice)
        else:
            if not self._failed_at:
                self._post(Listening((), has_failed=True))
                self._post(Notice(part("hearing-failed")))
            self._recognizers = None
            self._failed_at = monotonic()
        self._owes_news = True

    def _report(self) -> None:
        if self._has_microphone is False:
            now = Listening(())
        elif self._has_microphone and self._recognizers is not None:
            now = Listening(self._recognizers)
        else:
            return
        if now != self._posted:
            self._posted = now
            self._post(now)
