"""Synthetic voices. Piper never says a thing the same way twice, so every clip is kept."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any
from urllib.request import urlretrieve

import numpy as np
import soundfile
import soxr

from benchmarks.corpus import QUIET_END, flite
from voicegame.audio.files import read_sound
from voicegame.audio.samples import RATE, Samples, at_peak

CACHE = Path(__file__).parents[1] / ".cache" / "benchmarks"

_PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
_PIPER_HOME = f"https://huggingface.co/rhasspy/piper-voices/resolve/{_PIPER_REVISION}/en"
_PIPER_VOICES = {
    "ljspeech": "en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en_US/john/medium/en_US-john-medium.onnx",
    "bryce": "en_US/bryce/medium/en_US-bryce-medium.onnx",
    "kristin": "en_US/kristin/medium/en_US-kristin-medium.onnx",
    "norman": "en_US/norman/medium/en_US-norman-medium.onnx",
    "cori": "en_GB/cori/high/en_GB-cori-high.onnx",
}


def spoken(text: str, voice: str) -> Samples:
    if voice not in _PIPER_VOICES:
        return flite(text, voice)
    path = CACHE / "clips" / voice / f"{hashlib.sha1(text.encode()).hexdigest()}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, _piper(text, voice), RATE)
    return np.pad(read_sound(path), QUIET_END)


def _piper(text: str, name: str) -> Samples:
    voice = _load_piper(name)
    chunks = [chunk.audio_float_array for chunk in voice.synthesize(text)]
    sound = np.concatenate([np.zeros(1, np.float32), *chunks])
    return at_peak(soxr.resample(sound, voice.config.sample_rate, RATE), 0.5)


def piper_file(name: str) -> Path:
    path = CACHE / "voices" / Path(_PIPER_VOICES[name]).name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        for ending in (".json", ""):
            partial, _ = urlretrieve(f"{_PIPER_HOME}/{_PIPER_VOICES[name]}{ending}", f"{path}.part")
            Path(partial).rename(f"{path}{ending}")
    return path


@cache
def piper_config(name: str) -> Any:
    return json.loads(Path(f"{piper_file(name)}.json").read_text("utf-8"))


@cache
def _load_piper(name: str) -> Any:
    import onnxruntime
    from piper import PiperVoice

    path = piper_file(name)
    voice = PiperVoice.load(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(str(path), options)
    return voice
