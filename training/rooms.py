"""What a room and a microphone do to speech, and what the listener then cuts out of it."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from scipy import fft

from benchmarks.corpus import NOISES, at_level, noise
from voicegame.audio.samples import RATE, Samples, at_peak, at_speed, decibels
from voicegame.hearing import pauses
from voicegame.hearing.endpointer import FRAME, Endpointer
from voicegame.hearing.near_voice import Levels, Marks
from voicegame.hearing.trained import model_input

_LEAD, _LEAD_OF_A_TALKER, _TAIL = 20 * FRAME, 45 * FRAME, 16 * FRAME
_OCTAVES = np.log2([50, 150, 300, 600, 1200, 2200, 3400, 5000, 8000])
_VOICE_RANGE_DB = 35


class _Cutter(Endpointer):
    """The listener's own, given a whole sound and told where a voice is, which is much quicker."""

    def cut(self, sound: Samples, voiced: Marks) -> Samples | None:
        self.restart()
        frames = sound.reshape(-1, FRAME)
        self._frames.extend(frames)
        self._levels, self._voiced, self._count = _levels(sound), voiced, len(frames)
        self._look_back(pauses.HOLD)
        return None if self.quiet is None else model_input(self.utterance())


class Room:
    """It is another one each time."""

    def __init__(self, talk: Sequence[Samples], chance: Generator) -> None:
        self._talk, self._chance = talk, chance
        self._cutter = _Cutter()
        self._hiss = chance.normal(size=20 * RATE).astype(np.float32)

    def heard(self, speech: Samples) -> Samples | None:
        chance = self._chance
        speech = at_speed(speech, np.exp(chance.triangular(-0.22, 0, 0.3)))
        has_talker = chance.random() < 0.2
        lead = _LEAD_OF_A_TALKER if has_talker else _LEAD
        sound = np.pad(speech, (lead, _TAIL + -len(speech) % FRAME))
        level = decibels(speech)
        voices = sound
        if has_talker:
            voices = sound + at_level(self._talker(len(sound)), level - chance.uniform(9, 25))
        levels = _levels(voices)
        voiced = np.convolve(levels > levels.max() - _VOICE_RANGE_DB, np.ones(3), "same") > 0
        below = chance.uniform(5, 25) if chance.random() < 0.5 else chance.uniform(25, 65)
        sound = self._coloured(voices + at_level(self._noise(len(sound)), level - below))
        if chance.random() < 0.06:
            sound = np.tanh(at_peak(sound, chance.uniform(1, 4)))
        cut = self._cutter.cut(at_peak(sound, 0.5), voiced)
        # At a glance, there is hardly any margin after the speech yet.
        return None if cut is None else cut[: len(cut) - chance.integers(RATE // 12)]

    def _talker(self, length: int) -> Samples:
        parts: list[Samples] = []
        while sum(map(len, parts)) < length + RATE:
            parts.append(self._talk[int(self._chance.integers(len(self._talk)))])
        return self._stretch(np.concatenate(parts), length)

    def _noise(self, length: int) -> Samples:
        chance = self._chance
        match chance.integers(6):
            case 0 | 1 | 2:
                recorded = self._stretch(noise(str(chance.choice(NOISES)), learnt=True), 2 * length)
                return at_speed(recorded, chance.uniform(0.7, 1.4))[:length]
            case 3:
                return np.asarray(np.sum([self._talker(length) for _ in range(5)], axis=0))
            case _:
                spectrum = fft.rfft(self._stretch(self._hiss, length))
                rising = np.linspace(1, 100, len(spectrum), dtype=np.float32)
                return np.asarray(fft.irfft(spectrum / rising ** chance.uniform(0, 1), length))

    def _coloured(self, sound: Samples) -> Samples:
        """By the microphone, and often by the room's echo."""
        chance = self._chance
        size = fft.next_fast_len(len(sound) + RATE // 2, real=True)
        gains = chance.normal(0, 4, len(_OCTAVES))
        gains += np.linspace(-1, 1, len(_OCTAVES)) * chance.normal(0, 5)
        gains[:2] -= chance.uniform(0, 25) * (chance.random() < 0.4)
        gains[-2:] -= chance.uniform(10, 50) * (chance.random() < 0.25)
        octaves = np.log2(np.maximum(fft.rfftfreq(size, 1 / RATE), 1))
        response = (10 ** (np.interp(octaves, _OCTAVES, gains) / 20)).astype(np.float32)
        if chance.random() < 0.5:
            decay = 10 ** (-3 * np.arange(RATE // 2) / (RATE * chance.uniform(0.1, 0.7)))
            echo = self._stretch(self._hiss, len(decay)) * decay.astype(np.float32)
            echo *= 10 ** (-chance.uniform(0, 18) / 20) / np.linalg.norm(echo)
            echo[0] = 1
            response = response * fft.rfft(echo, size)
        return np.asarray(fft.irfft(fft.rfft(sound, size) * response, size)[: len(sound)])

    def _stretch(self, sound: Samples, length: int) -> Samples:
        start = self._chance.integers(len(sound) - length)
        return sound[start : start + length]


def _levels(sound: Samples) -> Levels:
    """As the endpointer's: of each frame, with the one before it."""
    power = np.square(sound.reshape(-1, FRAME)).mean(axis=1)
    return np.asarray(10 * np.log10(np.convolve(power, [0.5, 0.5])[:-1] + 1e-10))
