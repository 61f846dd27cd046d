"""Tells a muted microphone from one that only gates its silence."""

from collections import deque

from voicegame.audio.samples import RATE, Samples, decibels

_MUTE_SAMPLES = round(2.5 * RATE)
_STEADY_SAMPLES = 2 * RATE
_STEADY_DB = 3.0
_LOUDEST_HISS_DB = -35.0
_SMOOTHED_BLOCKS = 6


class MuteWatch:
    """A real microphone always hisses, so pure zeros mean that it is muted or forbidden.

    A headset's noise gate also gives zeros, but it lets only speech through, and never a steady
    hiss. So once it has sounded, zeros count only if such a hiss came before them.
    """

    def __init__(self) -> None:
        self._zeros = self._steady = 0
        self._recent: deque[float] = deque(maxlen=_SMOOTHED_BLOCKS)
        self._steady_level = 0.0
        self._may_tell = True

    def has_gone_mute(self, block: Samples) -> bool:
        if block.any():
            self._note_sound(block)
            return False
        self._zeros, self._steady = self._zeros + len(block), 0
        is_mute = self._may_tell and self._zeros > _MUTE_SAMPLES
        self._may_tell &= not is_mute
        return is_mute

    def _note_sound(self, block: Samples) -> None:
        if self._zeros or not self._recent:
            self._zeros, self._may_tell = 0, False
        self._recent.append(decibels(block))
        level = sum(self._recent) / len(self._recent)
        if abs(level - self._steady_level) > _STEADY_DB or level > _LOUDEST_HISS_DB:
            self._steady_level, self._steady = level, 0
        self._steady += len(block)
        self._may_tell |= self._steady > _STEADY_SAMPLES
