"""PortAudio's streams. Their callbacks only copy samples."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import product
from time import monotonic
from typing import Any

import numpy as np
import sounddevice
import soxr

from voicegame.audio.messages import Play, Played
from voicegame.audio.samples import PLAY_RATE, RATE, Samples, faint_hiss, silence

_BLOCK_SECONDS = 0.016
# Windows' MME, through which PortAudio plays there, stutters below its own default.
_LATENCY_SECONDS = 0.09 if sys.platform == "win32" else 0.048
_STALLED_SECONDS = 1.5
_LONGEST_LAG = RATE // 8


def device_names(kind: str) -> list[str]:
    """`kind` is input or output."""
    devices = sounddevice.query_devices()
    return list(dict.fromkeys(d["name"] for d in devices if d[f"max_{kind}_channels"]))


class _Stream:
    def __init__(self, kind: str, name: str, callback: Callable[..., None]) -> None:
        """Raises OSError when the device takes no format."""
        self._called_at = monotonic()
        opener = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
        for device, self.rate, self.channels in _formats(kind, name):
            try:
                self._stream = opener(
                    device=device,
                    samplerate=self.rate,
                    channels=self.channels,
                    dtype="float32",
                    blocksize=round(self.rate * _BLOCK_SECONDS),
                    latency=_LATENCY_SECONDS,
                    callback=callback,
                )
                self._stream.start()
            except sounddevice.PortAudioError:
                continue
            self._called_at = monotonic()
            return
        raise OSError(kind)

    @property
    def works(self) -> bool:
        return monotonic() - self._called_at < _STALLED_SECONDS

    def close(self) -> None:
        self._stream.close()


def _formats(kind: str, name: str) -> Iterator[tuple[int | None, int, int]]:
    """The chosen device and then the default one, each in our own format and then in its own.

    A speaker at a whole multiple of RATE keeps the echo canceller's reference exactly in step.
    """
    chosen = [
        index
        for index, device in enumerate(sounddevice.query_devices())
        if device["name"] == name and device[f"max_{kind}_channels"]
    ]
    for device in (*chosen[:1], *_sound_mapper(kind), None):
        try:
            usual = round(sounddevice.query_devices(device, kind)["default_samplerate"])
        except (sounddevice.PortAudioError, ValueError):
            continue
        rates, channels = (
            ((RATE, usual), (1, 2)) if kind == "input" else ((3 * RATE, usual), (2, 1))
        )
        yield from product([device], rates, channels)


def _sound_mapper(kind: str) -> list[int]:
    """MME's first device, which follows Windows' default. PortAudio's own default stays put."""
    hosts = [host for host in sounddevice.query_hostapis() if host["name"] == "MME"]
    devices = [sounddevice.query_devices(index) for host in hosts for index in host["devices"]]
    return [device["index"] for device in devices if device[f"max_{kind}_channels"]][:1]


class Microphone(_Stream):
    def __init__(self, name: str, deliver: Callable[[Samples], None]) -> None:
        def copy(block: Samples, *_: Any) -> None:
            self._called_at = monotonic()
            deliver(block.copy())

        super().__init__("input", name, copy)
        self._resampler = soxr.ResampleStream(self.rate, RATE, 1, quality="MQ")

    def converted(self, block: Samples) -> Samples:
        mono = block.mean(axis=1, dtype=np.float32)
        return mono if self.rate == RATE else np.asarray(self._resampler.resample_chunk(mono))


class _Clip:
    def __init__(self, number: int, samples: Samples, reference: Samples) -> None:
        self.number, self.samples, self.reference = number, samples, reference
        self.position = self.reference_position = 0


class Speaker(_Stream):
    """Stays open, and never plays pure zeros.

    Some speakers cut the start of a new stream. Bluetooth ones also fall asleep on digital silence,
    and would lose the start of the next place.
    """

    def __init__(self, name: str, deliver: Callable[[Played], None]) -> None:
        self._deliver = deliver
        self._clip: _Clip | None = None
        self._next: deque[_Clip] = deque(maxlen=1)
        self._played: deque[Samples] = deque(maxlen=100)
        self._reference = silence(0)
        self._frames = 0
        super().__init__("output", name, self._fill)

    @property
    def is_idle(self) -> bool:
        return self._clip is None and not self._next

    def play(self, order: Play) -> None:
        stereo = np.vstack([order.samples, np.zeros((1, 2), np.float32)])
        mono = stereo.mean(axis=1, dtype=np.float32)
        samples = soxr.resample(
            stereo if self.channels == 2 else mono[:, None], PLAY_RATE, self.rate
        )
        self._next.append(_Clip(order.number, samples, soxr.resample(mono, PLAY_RATE, RATE)))

    def reference(self, count: int) -> Samples:
        """The next samples of what was played, at RATE, for the echo canceller."""
        blocks = [self._played.popleft() for _ in range(len(self._played))]
        waiting = np.concatenate([self._reference, *blocks])
        # The canceller must have a sound before its echo comes, so a backlog is dropped.
        waiting = waiting[-count:] if len(waiting) > count + _LONGEST_LAG else waiting
        self._reference = waiting[count:]
        return _padded(waiting[:count], count)

    def _fill(self, out: Samples, frames: int, *_: Any) -> None:
        self._called_at = monotonic()
        out[:] = faint_hiss(frames)[:, None]
        heard = (self._frames + frames) * RATE // self.rate - self._frames * RATE // self.rate
        self._frames += frames
        reference, is_cut = silence(0), bool(self._clip and self._next)
        if self._next and not is_cut:
            self._clip = self._next.pop()
        if clip := self._clip:
            block = clip.samples[clip.position : clip.position + frames]
            reference = clip.reference[clip.reference_position :][:heard]
            if is_cut:
                block = block * np.linspace(1, 0, len(block), dtype=np.float32)[:, None]
                reference = reference * np.linspace(1, 0, len(reference), dtype=np.float32)
            out[: len(block)] += block
            clip.position += frames
            clip.reference_position += heard
            if is_cut or clip.position >= len(clip.samples):
                self._clip = None
                self._deliver(Played(clip.number))
        self._played.append(_padded(reference, heard))


def _padded(samples: Samples, length: int) -> Samples:
    padded = np.zeros(length, np.float32)
    padded[: len(samples)] = samples
    return padded


def rescan() -> None:
    sounddevice._terminate()
    sounddevice._initialize()
