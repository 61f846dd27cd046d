"""Trains a network on the features of some scenes, and writes it for ONNX Runtime."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from training.networks import PHONEMES
from training.texts import Label
from voicegame.hearing.kinds import LANGUAGES

_BATCH = 48
_FASTEST_RATE = 3e-3
_SPELLING_WEIGHT = 0.4
_SMOOTHING = 0.01


class Lesson(NamedTuple):
    features: NDArray[np.float16]
    """A row for each moment."""
    code: str
    label: Label
    phonemes: str


def learn(
    network: nn.Module, lessons: Sequence[Lesson], vary: Callable[[Tensor], Tensor], rounds: int
) -> Iterator[float]:
    """Yields the mean loss after each round."""
    sounds = sorted({sound for each in lessons for sound in each.phonemes})
    numbers = {sound: 1 + at % (PHONEMES - 1) for at, sound in enumerate(sounds)}
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = rounds * (len(lessons) // _BATCH)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, _FASTEST_RATE, steps, pct_start=0.1)
    for number in range(rounds):
        network.train()
        losses = []
        for batch in _batches(lessons, Random(number)):
            length = min(len(each.features) for each in batch)
            features = torch.from_numpy(np.stack([each.features[:length] for each in batch]))
            loss = _loss(network, vary(features.float()), batch, numbers)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            rates.step()
            losses.append(loss.item())
        yield float(np.mean(losses))


def _batches(lessons: Sequence[Lesson], chance: Random) -> list[list[Lesson]]:
    """Each is of one length, or nearly."""
    by_length = sorted(lessons, key=lambda each: len(each.features) + 3 * chance.random())
    starts = range(0, len(lessons) - _BATCH + 1, _BATCH)
    return chance.sample([by_length[at : at + _BATCH] for at in starts], len(starts))


def _loss(
    network: nn.Module, features: Tensor, batch: Sequence[Lesson], numbers: dict[str, int]
) -> Tensor:
    languages = torch.tensor([LANGUAGES.index(each.code) for each in batch])
    *answers, spelt = network.with_phonemes(features, languages)
    labels = torch.tensor([each.label for each in batch]).T
    deciding = sum(
        functional.cross_entropy(answer, label, reduction="sum", label_smoothing=_SMOOTHING)
        for answer, label in zip(answers, labels, strict=True)
    )
    lengths = torch.tensor([len(each.phonemes) for each in batch])
    sounds = torch.tensor([numbers[sound] for each in batch for sound in each.phonemes])
    steps = [spelt.shape[1]] * len(batch)
    spelling = functional.ctc_loss(
        spelt.transpose(0, 1), sounds, steps, lengths.tolist(), reduction="none", zero_infinity=True
    )
    known = spelling * (lengths > 0) / lengths.clamp(min=1).sqrt()
    return (deciding + _SPELLING_WEIGHT * known.sum()) / len(batch)


def vary_spectrogram(features: Tensor) -> Tensor:
    """Another pace and another mouth, with some moments and some bands hidden."""
    count, length, bands = features.shape
    moments = round(length * float(torch.empty(()).uniform_(-0.25, 0.2).exp()))

    def bent(size: int, knots: int, spread: float) -> Tensor:
        shifts = functional.pad(torch.randn(count, 1, knots) * spread, (1, 1))
        smooth = functional.interpolate(shifts, size, mode="linear", align_corners=True)
        return torch.linspace(-1, 1, size) + smooth[:, 0]

    grid = torch.broadcast_tensors(
        bent(bands, 4, 0.035)[:, None], bent(moments, 3, 0.05)[..., None]
    )
    warped = functional.grid_sample(
        features[:, None], torch.stack(grid, -1), padding_mode="border", align_corners=True
    )
    ripples = functional.interpolate(
        torch.randn(count, 1, 10, 12), (moments, bands), mode="bilinear"
    )
    varied = (warped + 0.08 * ripples)[:, 0]
    hidden = _run_of(count, moments, 7)[..., None] | _run_of(count, bands, 10)[:, None]
    return torch.where(hidden, varied.mean((1, 2), keepdim=True), varied)


def vary_whisper(features: Tensor) -> Tensor:
    count, length, width = features.shape
    kept = (torch.rand(count, 1, width) > 0.15) & ~_run_of(count, length, 4)[..., None]
    return features * kept / 0.85


def _run_of(count: int, size: int, longest: int) -> Tensor:
    after_start = torch.arange(size) - torch.randint(size, (count, 1))
    return (after_start >= 0) & (after_start < torch.randint(longest, (count, 1)))


def write(network: nn.Module, width: int, path: Path) -> None:
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 100, width), torch.zeros(1, dtype=torch.int64)),
        path,
        input_names=["features", "language"],
        output_names=["kind", "row", "column"],
        dynamic_axes={"features": {1: "moments"}},
        dynamo=False,
    )
