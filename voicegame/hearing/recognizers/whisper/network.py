"""Runs the converted Whisper graphs."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voicegame.audio.samples import Samples
from voicegame.hearing.recognizers.whisper.spectrogram import HOP, log_mel

_POSITIONS = 1500
_SILENT_POSITIONS = 128
_MARGIN = 10
_THREADS = 2


class Network:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(_THREADS, os.cpu_count() or 1)
        # Threads that spin while they wait would take the core that plays the sound.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4
        self._encoder, self.decoder = (
            onnxruntime.InferenceSession(str(folder / name), options, ["CPUExecutionProvider"])
            for name in ("encoder.onnx", "decoder.onnx")
        )
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")

    def encode(self, samples: Samples) -> dict[str, Samples]:
        """Encode a short sound as if silence filled the rest of Whisper's thirty seconds.

        Without that silence it repeats itself. A sample of the silent positions, weighted to
        stand for them all, does as well as the whole window in a tenth of the time.
        """
        heard = len(samples) // (2 * HOP) + _MARGIN
        silent = np.linspace(heard, _POSITIONS - 1, _SILENT_POSITIONS)
        positions = np.concatenate([np.arange(heard), silent]).astype(np.int64)
        emphasis = np.zeros(len(positions), np.float32)
        emphasis[heard:] = np.log((_POSITIONS - heard) / _SILENT_POSITIONS)
        mel = log_mel(samples, 2 * len(positions))[None]
        sound = self._encoder.run(None, {"mel": mel, "positions": positions, "emphasis": emphasis})
        names = [output.name for output in self._encoder.get_outputs()]
        return dict(zip(names, sound, strict=True), emphasis=emphasis)


class Tree:
    """Rival transcripts of one sound. Each token is a node that sees only its own ancestors."""

    def __init__(self, network: Network, sound: dict[str, Samples]) -> None:
        self._network = network
        self._sound = sound
        self._past = {
            name.replace("sound", "past"): value[:, :, :0] if "keys" in name else value[:, :0]
            for name, value in sound.items()
            if name.startswith("sound")
        }
        self._paths: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._paths)

    def plant(self, tokens: Sequence[int]) -> Samples:
        """Begin with a run of tokens; returns one row, the scores of what follows the last."""
        return self._run(tokens, range(-1, len(tokens) - 1), [len(tokens) - 1])

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> Samples:
        """Add a token under each parent node; returns the scores of what follows each."""
        return self._run(tokens, parents, range(len(tokens)))

    def _run(self, tokens: Sequence[int], parents: Sequence[int], asked: Sequence[int]) -> Samples:
        mask = np.full((len(tokens), len(self) + len(tokens)), -1e9, np.float32)
        for row, parent in enumerate(parents):
            self._paths.append([*(self._paths[parent] if parent >= 0 else []), len(self)])
            mask[row, self._paths[-1]] = 0
        feed = {
            "tokens": self._network.embeddings[list(tokens)].astype(np.float32),
            "positions": np.array([len(p) - 1 for p in self._paths[-len(tokens) :]], np.int64),
            "mask": mask,
            "asked": np.array(asked, np.int64),
        }
        scores, *past = self._network.decoder.run(None, feed | self._sound | self._past)
        self._past = dict(zip(self._past, past, strict=True))
        return np.asarray(scores)
