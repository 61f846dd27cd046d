"""Runs the converted Whisper graphs."""

import os
from pathlib import Path

import numpy as np
import onnxruntime

from voicegame.audio.samples import Samples
from voicegame.hearing.recognizers.whisper.spectrogram import HOP, log_mel

_POSITIONS = 1500
_SILENT_POSITIONS = 128
_FEW_SILENT_POSITIONS = 8
_MARGIN = 10
THREADS = min(2, os.cpu_count() or 1)

Sound = dict[str, Samples]
"""What the decoder is given of a sound, by the names of its inputs."""


class Network:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        # Threads that spin while they wait would take the core that plays the sound.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4
        self._encoder, self.decoder = (
            onnxruntime.InferenceSession(str(folder / name), options, ["CPUExecutionProvider"])
            for name in ("encoder.onnx", "decoder.onnx")
        )
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")

    def encode(self, samples: Samples) -> Sound:
        """Encode a short sound as if silence filled the rest of Whisper's thirty seconds.

        Without that silence it repeats itself. A sample of the silent positions, weighted to
        stand for them all, does as well as the whole window in a tenth of the time.
        """
        return self._encode(samples, _SILENT_POSITIONS)

    def encode_roughly(self, samples: Samples, earlier: Sound) -> Sound:
        """In a third of the time and less exactly, by borrowing an earlier sound's silence."""
        sound = self._encode(samples, _FEW_SILENT_POSITIONS)
        joined = {}
        for name, value in sound.items():
            axis = _time_axis(name)
            heard, _ = np.split(value, [-_FEW_SILENT_POSITIONS], axis)
            _, silent = np.split(earlier[name], [-_SILENT_POSITIONS], axis)
            joined[name] = np.concatenate([heard, silent], axis)
        return joined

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


def _time_axis(name: str) -> int:
    return -2 if "values" in name else -1
