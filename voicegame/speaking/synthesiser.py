"""Words to samples, by a process that is started again when it hangs."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from voicegame.audio.samples import PLAY_RATE, Samples, at_peak
from voicegame.processes.workers import StartAllowance, Worker

_START_SECONDS = 8.0
_RENDER_SECONDS = 2.0
_SECONDS_A_LETTER = 0.1
_CACHED_SENTENCES = 320
_AUDIBLE = 0.01
_MARGIN = PLAY_RATE // 200
# SAPI reads XML, espeak reads [[phonemes]] and macOS [[commands]].
_MARKUP = re.compile(r"[<>&\[\]\\]")


class NoVoiceError(Exception):
    """The synthesiser did not answer, or gave no sound."""


class Synthesiser:
    def __init__(self, language: str, natural_voices: Sequence[Path] = ()) -> None:
        self._wish = (language, natural_voices)
        self.render = lru_cache(_CACHED_SENTENCES)(self._render)
        self._allowance = StartAllowance(_START_SECONDS)
        self._start()

    def change_language(self, language: str, natural_voices: Sequence[Path]) -> None:
        self._wish = (language, natural_voices)
        self.render.cache_clear()
        self.restart()

    def restart(self) -> None:
        self.close()
        self._start()

    def _start(self) -> None:
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self._voices = 0
        self._worker = Worker("voicegame.speaking.worker", self._replies.put)
        self._worker.send(self._wish)

    def voices(self) -> int:
        """How many there are. Raises NoVoiceError."""
        if not self._voices:
            self._voices = self._reply(self._allowance.next())
            self._allowance.reset()
        return self._voices

    def close(self) -> None:
        self._worker.stop()

    def _render(self, text: str, rate: int, voice: int) -> Samples:
        """At full level, with no silence around it. Raises NoVoiceError."""
        self.voices()
        self._worker.send((_MARKUP.sub(" ", text), rate, voice))
        samples: Samples = self._reply(
            _RENDER_SECONDS + len(text) * _SECONDS_A_LETTER * bool(self._wish[1])
        )
        if not len(samples):
            raise NoVoiceError
        loud = np.flatnonzero(np.abs(samples) > _AUDIBLE)
        if not len(loud):
            return samples[:0]
        trimmed = at_peak(samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN], 1)
        ends = np.minimum(np.arange(len(trimmed)), np.arange(len(trimmed))[::-1])
        return trimmed * np.minimum(ends / _MARGIN, 1).astype(np.float32)

    def _reply(self, seconds: float) -> Any:
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            reply = None
        if reply is None:
            self._worker.give_up()
            self._replies.put(None)
            raise NoVoiceError
        return reply
