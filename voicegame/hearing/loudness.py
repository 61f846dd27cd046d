"""What the microphone's level tells: that somebody makes a sound, or that it is set badly."""

from collections import deque

import numpy as np

from voicegame.announcement import part
from voicegame.audio.samples import Samples
from voicegame.hearing.pitch import Melody
from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Notice, SoundBegan, SoundEnded

_ABOVE_ROOM_DB = 9.0
_FAINTEST_DB = -58.0
_LOUD_DB = -24.0
_BREATH_SECONDS = 1.2
_BREATH_IN_A_SONG_SECONDS = 0.8
_LONGEST_SECONDS = 20.0
_TOO_QUIET_DB = -46.0
_CLIPPED_SHARE = 0.02
_IN_A_ROW = 3


class SoundSensor:
    """Singing, humming, shuffling and clapping need not be speech, so level alone finds them."""

    def __init__(self) -> None:
        self._began: float | None = None
        self._last = self._threshold = self._peak = 0.0
        self._melody = Melody()

    def feed(
        self, frame: Samples, now: float, level: float, room: float, *, is_song: bool
    ) -> SoundBegan | SoundEnded | None:
        """Only a song's notes are taken."""
        if self._began is None:
            # Held from here on, or a long hum would become the room's own level.
            self._threshold = max(room + _ABOVE_ROOM_DB, _FAINTEST_DB)
            if level <= self._threshold:
                return None
            self._began = self._last = now
            self._peak, self._melody = level, Melody()
            return SoundBegan()
        if is_song:
            self._melody.feed(frame)
        breath = _BREATH_IN_A_SONG_SECONDS if is_song else _BREATH_SECONDS
        if now - self._last > breath or now - self._began > _LONGEST_SECONDS:
            seconds, self._began = self._last - self._began, None
            return SoundEnded(seconds, loud=self._peak > _LOUD_DB, notes=self._melody.notes())
        if level > self._threshold:
            self._last, self._peak = now, max(self._peak, level)
        return None

    def forget(self) -> None:
        self._began = None


class LevelHints:
    """Tells of a microphone that is too quiet or too loud, once each."""

    def __init__(self) -> None:
        self._faults: deque[str | None] = deque(maxlen=_IN_A_ROW)
        self._told: set[str] = set()

    def judge(self, utterance: Utterance) -> Notice | None:
        fault = None
        if np.mean(np.abs(utterance.samples) > 0.97) > _CLIPPED_SHARE:
            fault = "microphone-clips"
        elif utterance.peak < _TOO_QUIET_DB:
            fault = "microphone-faint"
        self._faults.append(fault)
        if fault is None or fault in self._told or self._faults.count(fault) < _IN_A_ROW:
            return None
        self._told.add(fault)
        return Notice(part(fault))
