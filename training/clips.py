"""Clean speech to learn from, with its words."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.corpus import bare
from training.texts import Mix, Role, Writer
from training.voices import ESPEAK, FLITE, say, seed_piper
from voicegame.audio.samples import RATE, Samples, at_peak
from voicegame.hearing.trained import HEAD, SMALL

_AT_A_TIME = 5
_SHORTEST, _LONGEST = RATE // 10, 3 * RATE


class Clip(NamedTuple):
    sound: Samples
    words: str
    """Empty where they are not known."""
    role: Role
    voice: str
    code: str = "en"


@dataclass(frozen=True)
class Order:
    voice: str
    code: str
    count: int
    mix: Mix = Mix.USUAL

    def __str__(self) -> str:
        return f"{self.voice}-{self.code}-{self.mix.name.lower()}"


_USUAL = (
    Order("cori", "en", 400),
    *(Order(voice, "en", 2300) for voice in ("ljspeech", "kristin", "norman")),
    Order(ESPEAK, "en", 4000),
    Order(FLITE, "en", 1200),
    *(Order(ESPEAK, code, 2500) for code in ("es", "fr")),
    *(Order(v, code, 350) for v in ("ljspeech", "kristin", "norman") for code in ("es", "fr")),
)
_HARD = (
    Order("cori", "en", 120, Mix.HARD),
    *(Order(v, "en", 900, Mix.HARD) for v in ("ljspeech", "kristin", "norman", FLITE)),
    *(Order(ESPEAK, code, 1000, Mix.HARD) for code in ("en", "es", "fr")),
)
_NEAR = (
    Order("cori", "en", 250, Mix.NEAR),
    *(Order(v, "en", 2000, Mix.NEAR) for v in ("ljspeech", "kristin", "norman", FLITE)),
    Order(ESPEAK, "en", 2500, Mix.NEAR),
    *(Order(ESPEAK, code, 1000, Mix.NEAR) for code in ("es", "fr")),
)
# Taught the nearest words, the small model takes a place in a strange accent for one of them.
ORDERS_FOR = {SMALL: (*_USUAL, *_HARD), HEAD: (*_USUAL, *_NEAR)}
ORDERS = (*_USUAL, *_HARD, *_NEAR)


def synthetic_clips(order: Order, seed: int) -> Iterator[Clip]:
    voice, code = order.voice, order.code
    chance, writer = Random(f"{seed} {order}"), Writer(code)
    seed_piper(seed)
    for _ in range(order.count // _AT_A_TIME):
        texts = [writer.text(chance, order.mix) for _ in range(_AT_A_TIME)]
        sounds = say([writer.as_said(each.words) for each in texts], voice, code, chance)
        for text, whole in zip(texts, sounds, strict=True):
            if np.any(whole) and _SHORTEST < len(sound := bare(whole)) < _LONGEST:
                yield Clip(at_peak(sound, 0.5), text.words, text.role, voice, code)
