"""Piper's natural voices. Piper is optional, and under the GPL, version 3 or later."""

import sys
from contextlib import chdir
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import soxr

from voicegame.audio.samples import PLAY_RATE, Samples

_PIPER = "piper"
"""The name of the library, and of the folder beside the voices into which the game installs it."""

_USUAL_RATE = 175


@cache
def _import_piper(folder: Path) -> ModuleType:
    """From that folder, unless it was installed along with the game."""
    sys.path.append(str(folder))
    return import_module(_PIPER)


def render(folder: Path, text: str, rate: int) -> Samples:
    piper = _import_piper(folder.with_name(_PIPER))
    # On Windows, Piper's espeak crashes at a path with an accent, so it gets a relative one.
    with chdir(piper.__path__[0]):
        voice = _voice(piper, folder)
        chunks = list(
            voice.synthesize(text, piper.SynthesisConfig(length_scale=_USUAL_RATE / rate))
        )
    samples = np.concatenate([np.zeros(1, np.float32), *(c.audio_float_array for c in chunks)])
    return np.asarray(soxr.resample(samples, voice.config.sample_rate, PLAY_RATE), np.float32)


@cache
def _voice(piper: ModuleType, folder: Path) -> Any:
    return piper.PiperVoice.load(min(folder.glob("*.onnx")), espeak_data_dir="espeak-ng-data")
