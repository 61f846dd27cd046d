"""Runs Whisper's graphs."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.hearing.graphs import MODELS, load_graph
from voicegame.hearing.spectrogram import HOP, log_mel

_POSITIONS = 1500
_SILENT_POSITIONS = 128
_FEW_SILENT_POSITIONS = 8
_MARGIN = 10
_READ_BY_THE_HEAD = "sound_values3"
THREADS = min(2, os.cpu_count() or 1)

Sound = dict[str, Samples]
"""What the decoder is given of a sound, by the names of its inputs."""


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = _graph(folder, "encoder.onnx")
        self.decoder = _graph(folder, "decoder.onnx")
        self.embed = _embedder(folder)

    def encode(self, samples: Samples) -> Sound:
        """Encode a short sound as if silence filled the rest of Whisper's thirty seconds.

        Without that silence it repeats itself. A sample of the silent positions, weighted to
        stand for them all, does as well as the whole window in a tenth of the time.
        """
        return self._encode(samples, _SILENT_POSITIONS)

    def features(self, samples: Samples) -> Samples:
        """What the trained head reads: a row for each 20 ms, in a third of `encode`'s time."""
        values = self._encode(samples, _FEW_SILENT_POSITIONS)[_READ_BY_THE_HEAD]
        return np.hstack(list(values[:, :-_FEW_SILENT_POSITIONS]))

    def _encode(self, samples: Samples, silent_count: int) -> Sound:
        heard = len(samples) // (2 * HOP) + _MARGIN
        silent = np.linspace(heard, _POSITIONS - 1, silent_count)
        positions = np.concatenate([np.arange(heard), silent]).astype(np.int64)
        emphasis = np.zeros(len(positions), np.float32)
        emphasis[heard:] = np.log((_POSITIONS - heard) / silent_count)
        mel = log_mel(samples, 2 * len(positions))[None]
        sound = self._encoder.run(None, {"mel": mel, "positions": positions, "emphasis": emphasis})
        names = [output.name for output in self._encoder.get_outputs()]
        return dict(zip(names, sound, strict=True), emphasis=emphasis)


def _graph(folder: Path, name: str) -> Any:
    """A folder that an earlier release converted has graphs of its own, with the weights inside."""
    if (folder / name).exists():
        return load_graph(folder / name, THREADS)
    return load_graph(MODELS / "whisper" / name, THREADS, weights=folder)


def _embedder(folder: Path) -> Callable[[Sequence[int]], Samples]:
    """Only the rows in use are ever read from disk."""
    if (converted := folder / "embeddings.npy").exists():
        table = np.load(converted, mmap_mode="r")
        return lambda tokens: table[tokens].astype(np.float32)
    graph = _graph(folder, "embeddings.onnx")
    return lambda tokens: graph.run(None, {"tokens": tokens})[0]
