"""Sound as the game passes it around: floats from -1 to 1."""

from math import log10

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
"""Samples a second of all that is heard."""

PLAY_RATE = 24_000
"""Samples a second of all that is played."""

SILENT_DB = -100.0
PCM16_PEAK = 32767
# Four steps of 16-bit sound, so that it outlasts a low volume; about 83 dB below full scale.
_HISS_PEAK = 4 / PCM16_PEAK
_HISS = np.random.default_rng(0)


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def faint_hiss(count: int) -> Samples:
    """Too soft to hear, but not silence to a device."""
    return _HISS.uniform(-_HISS_PEAK, _HISS_PEAK, count).astype(np.float32)


def decibels(samples: Samples) -> float:
    """Mean power against full scale."""
    power = float(np.mean(np.square(samples))) if samples.size else 0
    return max(SILENT_DB, 10 * log10(power)) if power else SILENT_DB


def at_peak(samples: Samples, peak: float) -> Samples:
    return samples * np.float32(peak / max(float(np.abs(samples).max(initial=0)), 1e-6))


def at_speed(samples: Samples, speed: float) -> Samples:
    """The pitch changes with it, so it sounds like somebody else."""
    return np.asarray(soxr.resample(samples, speed * RATE, RATE))


def to_pcm16(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * PCM16_PEAK).astype("<i2").tobytes()
