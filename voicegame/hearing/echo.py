"""Keeps the game from hearing itself.

Two cancellers share the work. WebRTC's removes nearly all of the echo, but mangles a player who
speaks over it, so it only tells whether somebody spoke. Speex's leaves more echo and the player
whole, so it gives what they said. What gets through both still rises and falls with the speaker's
sound, which gives it away. When that keeps happening, the microphone is shut while the game speaks.
"""

from array import array
from collections import deque
from itertools import islice

import numpy as np
from pyaec import Aec
from pywebrtc_audio import EchoCanceller

from voicegame.audio.samples import PCM16_PEAK, RATE, Samples, decibels, to_pcm16
from voicegame.hearing.utterance import Utterance

BLOCK = RATE // 100
_MEMORY_BLOCKS = 1300
_LONGEST_DELAY_BLOCKS = 60
_AUDIBLE_DB = -70.0
_BAND_EDGES = np.array([2, 3, 4, 5, 7, 9, 12, 15, 19, 24, 30, 38, 48])
_RANGE_DB = 40.0
_LIKENESS = 0.62
_REMOVED_DB = 14.0
_LEAK_SECONDS = 0.35
_LEAKS_TO_GIVE_UP = 4
_LEAK_MEMORY_BLOCKS = 6000
_FILTER_LENGTH = round(0.36 * RATE)
_LOUD_DB = -50.0
_LEARNING = 0.003
_USEFUL_GAIN = 4.0
_OFTEN_ENOUGH = 0.35
_ONLY_ECHO_GAIN = 100.0
_SOMEBODY_GAIN = 30.0
_HOLD_BLOCKS = 35
_TURNED_DOWN = 0.3
_COVERED_SHARE = 0.85
_PROOF_BLOCKS = 90
_NO_ECHO_DB = 38.0
# WebRTC also removes a word or so of the player's, where there is no echo.
_BLOCKS_TO_PROVE_ECHO = 50


class EchoGuard:
    def __init__(self) -> None:
        self._webrtc = EchoCanceller(sample_rate=RATE)
        self._speex = Aec(BLOCK, _FILTER_LENGTH, RATE, enable_preprocess=False)
        self._speex_helps, self._gain = 0.5, 1.0
        self._played: deque[Samples] = deque(maxlen=_MEMORY_BLOCKS)
        self._kept: deque[Samples] = deque(maxlen=_MEMORY_BLOCKS)
        self._recorded: deque[Samples] = deque(maxlen=_MEMORY_BLOCKS)
        self._cancelled: deque[bool] = deque(maxlen=_MEMORY_BLOCKS)
        self._count = 0
        self._last_played = self._last_spoken = -_MEMORY_BLOCKS
        self._leaks: deque[int] = deque(maxlen=_LEAKS_TO_GIVE_UP)
        self._speaker_levels: deque[float] = deque(maxlen=_PROOF_BLOCKS)
        self._microphone_levels: deque[float] = deque(maxlen=_PROOF_BLOCKS)
        self._echo_blocks = _BLOCKS_TO_PROVE_ECHO
        self._last_echo = -_MEMORY_BLOCKS
        self.gave_up = False

    @property
    def echo_possible(self) -> bool:
        return self._count - self._last_played <= _LONGEST_DELAY_BLOCKS

    @property
    def is_only_echo(self) -> bool:
        """Whether the last block held the game's own sound, and nobody else's."""
        return self._last_echo == self._count

    def clean(self, microphone: Samples, speaker: Samples) -> Samples:
        """One BLOCK of the microphone, without what the speaker played."""
        self._count += 1
        if decibels(speaker) > _AUDIBLE_DB:
            self._last_played = self._count
        has_played = self._last_played >= 0
        strict = self._webrtc.process(microphone, speaker) if has_played else microphone
        self._look_for_echo(microphone, speaker, strict)
        if not self.echo_possible or self._echo_blocks < _BLOCKS_TO_PROVE_ECHO:
            strict = gentle = microphone
        elif self.gave_up:
            strict = gentle = np.zeros_like(microphone)
        else:
            gentle = self._gently(microphone, speaker, strict)
        self._played.append(speaker)
        self._kept.append(strict)
        self._recorded.append(microphone)
        self._cancelled.append(gentle is not microphone)
        return gentle

    def _look_for_echo(self, microphone: Samples, speaker: Samples, strict: Samples) -> None:
        """With a headset there is none. Speex then learns from the player, and mangles them."""
        self._speaker_levels.append(decibels(speaker))
        self._microphone_levels.append(decibels(microphone))
        if not self.echo_possible or len(self._speaker_levels) < _PROOF_BLOCKS:
            return
        long_enough_ago = islice(self._speaker_levels, _PROOF_BLOCKS - _LONGEST_DELAY_BLOCKS)
        if max(self._microphone_levels) < max(long_enough_ago) - _NO_ECHO_DB:
            self._echo_blocks = 0
        elif _is_plain_echo(microphone, strict):
            self._echo_blocks += 1

    def _gently(self, microphone: Samples, speaker: Samples, strict: Samples) -> Samples:
        """Speex's result, unless it has lately removed too little, as with a long delay."""
        near, far = (array("h", to_pcm16(each)).tolist() for each in (microphone, speaker))
        gentle = np.array(self._speex.cancel_echo(near, far), np.float32) / np.float32(PCM16_PEAK)
        recorded = float(microphone @ microphone)
        if _is_plain_echo(microphone, strict):
            helped = recorded > _USEFUL_GAIN * float(gentle @ gentle)
            self._speex_helps += _LEARNING * (helped - self._speex_helps)
        if float(strict @ strict) * _SOMEBODY_GAIN > recorded and decibels(strict) > _LOUD_DB:
            self._last_spoken = self._count
        # What Speex leaves is turned down while nobody speaks, or it would join on to a command.
        is_spoken = self._count - self._last_spoken < _HOLD_BLOCKS
        if not is_spoken and recorded > _SOMEBODY_GAIN * float(strict @ strict):
            self._last_echo = self._count
        gain = np.linspace(self._gain, 1 if is_spoken else _TURNED_DOWN, BLOCK, dtype=np.float32)
        self._gain = float(gain[-1])
        return gentle * gain if self._speex_helps > _OFTEN_ENOUGH else strict

    def is_remnant(self, utterance: Utterance) -> bool:
        """Whether it is only a trace of a much louder echo."""
        first, last = self._span(utterance)
        kept, recorded = (np.array(list(each)[first:last]) for each in (self._kept, self._recorded))
        return decibels(recorded) - decibels(kept) > _REMOVED_DB

    def is_own_voice(self, utterance: Utterance) -> bool:
        return self._likeness(utterance) > _LIKENESS

    def covers(self, utterance: Utterance) -> bool:
        """Whether the game's own voice was coming back for nearly all of it."""
        first, last = self._span(utterance)
        return bool(np.mean(list(self._cancelled)[first:last]) > _COVERED_SHARE)

    def _span(self, utterance: Utterance) -> tuple[int, int]:
        oldest = self._count - len(self._kept)
        first, last = (round(t * RATE / BLOCK) - oldest for t in (utterance.start, utterance.end))
        return max(0, first), last

    def _likeness(self, utterance: Utterance) -> float:
        """How closely an utterance follows the speaker's sound, at the best-fitting delay."""
        first, last = self._span(utterance)
        if self._count - self._last_played > len(self._kept) - first + _LONGEST_DELAY_BLOCKS:
            return 0.0
        heard = _shape(_bands(list(self._kept)[first:last]))
        played = _bands(list(self._played)[max(0, first - _LONGEST_DELAY_BLOCKS) : last])
        starts = range(len(played) - len(heard) + 1)
        return max(float((heard * _shape(played[at : at + len(heard)])).sum()) for at in starts)

    def note_leak(self, utterance: Utterance) -> None:
        """A short sound can resemble anything, so it does not count."""
        if utterance.sounding < _LEAK_SECONDS:
            return
        self._leaks.append(self._count)
        if len(self._leaks) == _LEAKS_TO_GIVE_UP:
            self.gave_up |= self._count - self._leaks[0] < _LEAK_MEMORY_BLOCKS


def _is_plain_echo(microphone: Samples, strict: Samples) -> bool:
    is_removed = float(microphone @ microphone) > _ONLY_ECHO_GAIN * float(strict @ strict)
    return is_removed and decibels(microphone) > _LOUD_DB


def _bands(blocks: list[Samples]) -> Samples:
    """Decibels in a dozen bands, for each block."""
    power = np.abs(np.fft.rfft(np.array(blocks) * np.hanning(BLOCK))) ** 2
    bands = np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1]
    smooth = bands + np.vstack([bands[:1], bands[:-1]])
    return np.asarray(10 * np.log10(smooth + 1e-12), np.float32)


def _shape(bands: Samples) -> Samples:
    """The changes alone, at unit length, whatever the loudness and the colour of the room."""
    floored = np.maximum(bands, bands.max() - _RANGE_DB)
    changes = floored - floored.mean(axis=0)
    return np.asarray(changes / (np.sqrt(np.square(changes).sum()) + 1e-6), np.float32)
