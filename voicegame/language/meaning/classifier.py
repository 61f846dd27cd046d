"""Kernel ridge regression from a text to the command whose examples it is most like."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicegame.language.everyday import Everyday
from voicegame.language.meaning import cache
from voicegame.language.meaning.ngrams import Floats, Ngrams

if TYPE_CHECKING:
    from voicegame.language.meaning.encoder import Encoder

_METHOD = 1
"""Raise it with any change to the features or the fit, so that old caches are not used."""
# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_RIDGE = 0.2
_MODEL_SHARE = 0.6
_SHARPNESS = 12.0
_NO_COMMAND = 0.35
"""The score that a command must beat to be likelier than none at all."""


class Classifier:
    def __init__(
        self,
        everyday: Everyday,
        encoder: "Encoder | None",
        cache_folder: Path | None,
    ) -> None:
        examples = everyday.all_examples
        self._keys = list(examples)
        self._encoder = encoder
        texts = [text for each in examples.values() for text in each]
        self._ngrams = Ngrams(texts, everyday.idea_of)
        recipe = (
            _METHOD,
            _RIDGE,
            _MODEL_SHARE,
            encoder and encoder.checksum,
            examples,
            everyday.ideas,
        )
        key = hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]
        fitted = cache.load(cache_folder, key, len(texts)) if cache_folder else None
        if fitted is None:
            fitted = self._fit(texts, [len(each) for each in examples.values()])
            if cache_folder:
                cache.save(cache_folder, key, fitted)
        self._weights, self._vectors = np.hsplit(fitted, [len(self._keys)])

    def chances(self, text: str) -> dict[str, float]:
        likeness = self._ngrams.likeness(text)
        if self._encoder:
            _blend(likeness, self._vectors @ self._encoder.encode([text])[0])
        odds = np.exp(_SHARPNESS * (likeness @ self._weights - _NO_COMMAND))
        return dict(zip(self._keys, (odds / (1 + odds.sum())).tolist(), strict=True))

    def _fit(self, texts: Sequence[str], counts: Sequence[int]) -> Floats:
        """For each example, its weight for every command, and then its sentence vector."""
        kernel = self._ngrams.among_examples()
        vectors = np.zeros((len(texts), 0), np.float32)
        if self._encoder:
            vectors = self._encoder.encode(texts)
            _blend(kernel, vectors @ vectors.T)
        kernel[np.diag_indices(len(texts))] += _RIDGE
        wanted = np.repeat(np.eye(len(counts), dtype=np.float32), counts, axis=0)
        return np.hstack([_solved(kernel, wanted), vectors])


def _blend(by_words: Floats, cosines: Floats) -> None:
    """In place, to save memory. Squaring the cosines makes near neighbours count most."""
    by_words *= 1 - _MODEL_SHARE
    cosines *= cosines
    cosines *= _MODEL_SHARE
    by_words += cosines


def _solved(kernel: Floats, wanted: Floats, block: int = 256) -> Floats:
    """Elimination by blocks, in place. Numpy's own solver would copy it all as doubles, twice."""
    starts = range(0, len(kernel), block)
    for start in starts:
        here, rest = slice(start, start + block), slice(start + block, None)
        inverse = np.linalg.inv(kernel[here, here])
        row = kernel[here, rest].copy()
        kernel[here, rest] = inverse @ row
        wanted[here] = inverse @ wanted[here]
        wanted[rest] -= row.T @ wanted[here]
        # The kernel is symmetric, so only its upper half is kept up to date.
        for at in range(start + block, len(kernel), block):
            offset = at - start - block
            kernel[at : at + block, at:] -= row[:, offset : offset + block].T @ kernel[here, at:]
    for start in reversed(starts):
        here, rest = slice(start, start + block), slice(start + block, None)
        wanted[here] -= kernel[here, rest] @ wanted[rest]
    return wanted
