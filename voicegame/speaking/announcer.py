"""The queue of what is still to be said."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Condition, Thread
from time import monotonic

from voicegame.announcement import Keep, part
from voicegame.audio.devices import Devices
from voicegame.audio.samples import Samples, silence
from voicegame.inputs import Input, Notice, QuestionPut, Quiet, Speaking
from voicegame.settings import Preferences
from voicegame.speaking.clips import Clip, sound_of
from voicegame.speaking.synthesiser import NoVoiceError, Synthesiser

RETRY_SECONDS = 15.0
_NO_SOUND = Clip("", (), False, Preferences())
_PROBE = Clip("1", (), False, Preferences())


@dataclass(eq=False)
class _Queued:
    clip: Clip
    ticket: int = 0
    on_start: QuestionPut | None = None
    samples: Samples | None = None


class Announcer:
    """`post` is called on another thread."""

    def __init__(
        self, devices: Devices, synthesiser: Synthesiser, post: Callable[[Input], None]
    ) -> None:
        self._devices = devices
        self._synthesiser = synthesiser
        self._post = post
        self._queue: deque[_Queued] = deque()
        self._ahead: Iterator[Clip] = iter(())
        self._playing: _Queued | None = None
        self._changed = Condition()
        self._ticket = 0
        self._quiet_ticket = 0
        self._voices: int | None = None
        self._failed_at: float | None = None
        self._new_language: tuple[str, Sequence[Path]] | None = None
        self._is_closed = False
        Thread(target=self._run, daemon=True).start()

    def say(self, clips: Sequence[Clip], ticket: int, put: QuestionPut | None = None) -> None:
        """`put` is posted as the last clip begins, unless that is dropped.

        `Quiet(ticket)` is posted once all have been played or dropped, if no more follow.
        """
        queued = [_Queued(clip, ticket) for clip in clips or [_NO_SOUND]]
        queued[-1].on_start = put
        with self._changed:
            self._queue.extend(queued)
            self._ticket = ticket
            self._changed.notify()

    def cue(self, clips: Iterable[Clip]) -> None:
        """Say something that is no announcement, so no `Quiet` follows."""
        with self._changed:
            self._queue.extend(_Queued(clip, self._ticket) for clip in clips)
            self._changed.notify()

    def prepare(self, clips: Iterable[Clip]) -> None:
        """Render these whenever there is nothing to say, so that the voice has them ready."""
        with self._changed:
            self._ahead = iter(clips)
            self._changed.notify()

    def change_language(self, language: str, natural_voices: Sequence[Path]) -> None:
        """Takes effect before the next render, on the thread that renders."""
        with self._changed:
            self._new_language = (language, natural_voices)
            self._ahead = iter(())

    def interrupt(self, keep: Keep = Keep.VITAL) -> None:
        with self._changed:
            kept = [each for each in self._queue if each.clip.vital and keep is not Keep.NOTHING]
            if keep is Keep.LATEST:
                kept = [each for each in kept if each.ticket == kept[-1].ticket]
            self._queue = deque(kept)
            if self._playing and self._playing not in self._queue:
                self._playing = None
                self._devices.hush()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._synthesiser.close()

    def _run(self) -> None:
        while (head := self._next()) is not None:
            samples = self._render(head) if self._has_speaker() else silence(0)
            wait = None
            with self._changed:
                if head in self._queue and len(samples):
                    self._playing = head
                    wait = self._devices.play(samples)
                if head in self._queue and head.on_start:
                    self._post(head.on_start)
                following = next((each for each in self._queue if each is not head), None)
            if wait:
                if following:
                    self._render(following)
                wait()
                self._has_speaker()
            with self._changed:
                self._playing = None
                if head in self._queue:
                    self._queue.remove(head)

    def _has_speaker(self) -> bool:
        """A loss is posted here, so that it comes before the `Quiet` for what was not heard."""
        works = self._devices.wait_for_status().speaker
        if not works:
            self._note_voices(0)
        return works

    def _next(self) -> _Queued | None:
        """One that is not in the queue is rendered and never played."""
        with self._changed:
            while not self._queue and not self._is_closed:
                if self._quiet_ticket != self._ticket:
                    self._quiet_ticket = self._ticket
                    self._post(Quiet(self._ticket))
                if clip := next(self._ahead, None):
                    return _Queued(clip)
                # The bots wait for a lost voice, so it is sought even with nothing to say.
                if not self._changed.wait(RETRY_SECONDS if self._failed_at else None):
                    return _Queued(_PROBE)
            return None if self._is_closed else self._queue[0]

    def _render(self, queued: _Queued) -> Samples:
        clip = queued.clip
        if queued.samples is None:
            queued.samples = sound_of(
                clip, lambda text: self._speech(text, clip.rate, clip.preferences.voice)
            )
        return queued.samples

    def _speech(self, text: str, rate: int, voice: int) -> Samples:
        """A synthesiser that fails gets a second try at once, and then one now and again."""
        with self._changed:
            new_language, self._new_language = self._new_language, None
        if new_language:
            self._synthesiser.change_language(*new_language)
        if self._failed_at and monotonic() - self._failed_at < RETRY_SECONDS:
            return silence(0)
        for is_retry in (True,) if self._failed_at else (False, True):
            try:
                if is_retry and not self._is_closed:
                    self._synthesiser.restart()
                samples = self._synthesiser.render(text, rate, voice)
                self._note_voices(self._synthesiser.voices())
            except NoVoiceError:
                continue
            self._failed_at = None
            return samples
        if not self._failed_at:
            self._post(Notice(part("voice-lost" if self._voices else "no-voice")))
        self._failed_at = monotonic()
        self._note_voices(0)
        return silence(0)

    def _note_voices(self, voices: int) -> None:
        if voices != self._voices:
            self._voices = voices
            self._post(Speaking(voices))
