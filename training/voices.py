"""The synthetic voices that the models learn from. No benchmark uses them."""

import io
import subprocess
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from random import Random
from typing import Any

import numpy as np
import onnx
import onnxruntime
import soundfile
import soxr
from piper.phonemize_espeak import EspeakPhonemizer

from benchmarks.voices import piper_config, piper_file
from training.texts import WORDS
from voicegame.audio.samples import RATE, Samples

ESPEAK, FLITE = "espeak", "kal16"
_VARIANTS = """
    m1 m2 m3 m4 m5 m6 m7 m8 f1 f2 f3 f4 f5 klatt klatt2 klatt3 klatt4 Andy Annie Alicia Andrea
    Denis Gene Lee Michael Mike adam anika aunty belinda benjamin caleb david ed edward grandma
    grandpa iven john linda max michel miguel paul pedro quincy rob robert shelby steph steph2 zac
""".split()  # noqa: SIM905
_USUAL_ACCENT = 0.6
_PIPER_HOP = 256
_BREAKS = (", ", ", ", ". ", ". ", "! ", "? ", " ", " ")
# The Piper voices are English, and say Spanish and French with the nearest sounds that they know.
_NEAREST = str.maketrans(
    {"ʁ": "h", "r": "ɾ", "x": "h", "β": "b", "ɣ": "ɡ", "ɲ": "nj", "ʎ": "j", "ʝ": "j", "y": "u"}  # noqa: RUF001
    | {"ø": "ɜ", "œ": "ɜ", "a": "ɑ", "e": "ɛ", "o": "ɔ", "\u0303": "", "ɥ": "w", "-": ""}  # noqa: RUF001
)


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()


def phonemes(text: str, accent: str) -> str:
    return " ".join(map("".join, _phonemizer().phonemize(accent, text)))


def seed_piper(seed: int) -> None:
    """A graph takes its seed as it loads."""
    onnxruntime.set_seed(seed)
    _session.cache_clear()


def say(texts: Sequence[str], voice: str, code: str, chance: Random) -> Iterator[Samples]:
    """A few texts, in one manner."""
    accents = WORDS[code]["accents"]
    accent = chance.choice(accents)
    if voice == ESPEAK:
        manner = ["-v", f"{accent}+{chance.choice(_VARIANTS)}"]
        manner += ["-s", str(chance.randint(120, 210)), "-p", str(chance.randint(20, 85))]
        return (_run("espeak-ng", *manner, "--stdout", t + chance.choice(".!?,")) for t in texts)
    if voice == FLITE:
        manner = ["--setf", f"duration_stretch={chance.uniform(0.8, 1.4)}"]
        manner += ["--setf", f"int_f0_target_mean={chance.randint(85, 210)}"]
        return (_run("flite", "-voice", voice, *manner, "-t", t, "/dev/stdout") for t in texts)
    if code == "en" and chance.random() < _USUAL_ACCENT:
        accent = piper_config(voice)["espeak"]["voice"]
    sounds = [phonemes(text, accent) for text in texts]
    return _piper(
        sounds if code == "en" else [s.translate(_NEAREST) for s in sounds], voice, chance
    )


def _run(*command: str) -> Samples:
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    sound, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return np.asarray(soxr.resample(sound, rate, RATE))


def _piper(texts: Sequence[str], voice: str, chance: Random) -> Iterator[Samples]:
    """Piper mumbles a short text. So it says them all in a row, and they are cut apart.

    Those with no pause between them are like words in flowing speech.
    """
    config = piper_config(voice)
    ids = config["phoneme_id_map"]
    breaks = [*(chance.choice(_BREAKS) for _ in texts[1:]), "."]
    pieces = [
        [number for sound in text + end if sound in ids for number in (*ids[sound], *ids["_"])]
        for text, end in zip(texts, breaks, strict=True)
    ]
    whole = [*ids["^"], *ids["_"], *(number for piece in pieces for number in piece), *ids["$"]]
    scales = [chance.uniform(0.4, 0.8), chance.uniform(0.9, 1.45), chance.uniform(0.4, 0.9)]
    feed = {"input": [whole], "input_lengths": [len(whole)], "scales": np.array(scales, "f")}
    sound, lengths = _session(voice).run(None, feed)
    ends = np.cumsum(lengths).astype(int) * _PIPER_HOP
    # Each cut lies after the space that ends a piece.
    cuts = [0, *(ends[at] for at in accumulate(map(len, pieces[:-1]))), None]
    for start, end in pairwise(cuts):
        yield soxr.resample(sound.ravel()[start:end], config["audio"]["sample_rate"], RATE)


@cache
def _session(voice: str) -> Any:
    """It also gives the length of each sound, which the graph rounds up in one place."""
    model = onnx.load(piper_file(voice))
    (rounding,) = (node for node in model.graph.node if node.op_type == "Ceil")
    model.graph.output.add().name = rounding.output[0]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)
