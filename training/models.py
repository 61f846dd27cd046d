"""The recipe for each of the two models."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from training import learning, networks
from training.clips import Clip
from training.learning import Lesson
from training.scenes import Scenes
from voicegame.hearing.recognizers.whisper.network import Network
from voicegame.hearing.trained import HEAD, SMALL, spectrogram

PARTS = 2
"""The scenes are made in this many parts, each kept as it is finished."""
_SCENES = {SMALL: 90_000, HEAD: 54_000}
_ROUNDS = {SMALL: 6, HEAD: 9}


def lessons(name: str, part: int, clips: Sequence[Clip], whisper: Path, seed: int) -> list[Lesson]:
    read = spectrogram if name == SMALL else Network(whisper).features
    scenes = islice(Scenes(clips, [seed, part, *name.encode()]), _SCENES[name] // PARTS)
    return [Lesson(read(scene.sound).astype(np.float16), *scene[1:]) for scene in scenes]


def train(name: str, lessons: Sequence[Lesson], seed: int) -> torch.nn.Module:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    if name == SMALL:
        network, vary = networks.small_model(), learning.vary_spectrogram
    else:
        network, vary = networks.whisper_head(), learning.vary_whisper
    for loss in learning.learn(network, lessons, vary, _ROUNDS[name]):
        print(f"{name}: loss {loss:.3f}", flush=True)
    return network
