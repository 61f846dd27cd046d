"""A few notes from a song or a hum. The sound itself is never kept."""

from itertools import groupby
from math import log2
from statistics import median

import numpy as np

from voicegame.audio.samples import RATE, Samples
from voicegame.records import Notes

_LOWEST_HZ, _HIGHEST_HZ = 70, 1000
_WINDOW = 1024
_ROUGHEST = 0.35
"""How unlike itself, one period later, a sound may be and still have a pitch."""
_NEARLY_AS_GOOD = 0.08
_SAME_NOTE_SEMITONES = 0.75
_SHORTEST_NOTE_FRAMES = 4
_FEWEST_NOTES, _MOST_NOTES = 2, 6
_LONGEST_BEATS = 3
_WIDEST_SEMITONES = 24


class Melody:
    def __init__(self) -> None:
        self._recent: Samples = np.zeros(0, np.float32)
        self._pitches: list[float | None] = []

    def feed(self, frame: Samples) -> None:
        """Take the next frame, of about 30 ms."""
        self._recent = np.concatenate([self._recent, frame])[-_WINDOW:]
        if len(self._recent) == _WINDOW:
            self._pitches.append(_pitch(self._recent))

    def notes(self) -> Notes:
        """The first few; none when there was no clear tune."""
        held = [run for run in self._runs() if len(run) >= _SHORTEST_NOTE_FRAMES][:_MOST_NOTES]
        if len(held) < _FEWEST_NOTES:
            return ()
        lowest = min(map(median, held))
        shortest = min(map(len, held))
        beat = median(len(run) for run in held if len(run) < 1.5 * shortest)
        steps = [round(median(run) - lowest) for run in held]
        if not 0 < max(steps) <= _WIDEST_SEMITONES:
            return ()
        beats = (min(max(round(len(run) / beat), 1), _LONGEST_BEATS) for run in held)
        return tuple(zip(steps, beats, strict=True))

    def _runs(self) -> list[list[float]]:
        """Stretches of one pitch."""
        runs: list[list[float]] = []
        for is_pitched, stretch in groupby(self._pitches, lambda pitch: pitch is not None):
            if not is_pitched:
                continue
            pitches = [pitch for pitch in stretch if pitch is not None]
            runs.append([])
            for at in range(len(pitches)):
                # The middle of five is proof against a stray frame.
                pitch = median(pitches[max(0, at - 2) : at + 3])
                if runs[-1] and abs(pitch - median(runs[-1])) > _SAME_NOTE_SEMITONES:
                    runs.append([])
                runs[-1].append(pitch)
        return runs


def _pitch(window: Samples) -> float | None:
    """In semitones, by the YIN method: the shortest delay at which the sound repeats."""
    longest, shortest = RATE // _LOWEST_HZ, RATE // _HIGHEST_HZ
    spectrum = np.fft.rfft(window - window.mean())
    # Above this, a hum has little but noise.
    spectrum[2 * _HIGHEST_HZ * _WINDOW // RATE :] = 0
    sound = np.fft.irfft(spectrum)
    delayed = np.lib.stride_tricks.sliding_window_view(sound, _WINDOW - longest - 1)
    difference = np.square(delayed[1:] - delayed[0]).sum(axis=1)
    roughness = difference * np.arange(1, len(difference) + 1) / (np.cumsum(difference) + 1e-12)
    least = roughness[shortest - 1 : -1].min()
    if least > _ROUGHEST or not difference.any():
        return None
    at = shortest - 1 + int(np.argmax(roughness[shortest - 1 :] <= least + _NEARLY_AS_GOOD))
    while at + 2 < len(roughness) and roughness[at + 1] < roughness[at]:
        at += 1
    before, here, after = difference[at - 1 : at + 2]
    bend = before - 2 * here + after
    shift = float(np.clip((before - after) / (2 * bend), -1, 1)) if bend > 0 else 0
    return 12 * log2(RATE / (at + 1 + shift))
