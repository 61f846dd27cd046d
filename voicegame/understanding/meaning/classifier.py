"""Kernel ridge regression from a text to the command whose examples it is most like."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicegame.understanding.everyday import Everyday
from voicegame.understanding.meaning import cache
from voicegame.understanding.meaning.ngrams import Floats, Ngrams

if TYPE_CHECKING:
    from voicegame.understanding.meaning.encoder import Encoder

_METHOD = 1
"""Raise it with any change to the features or the fit, so that old caches are not used."""
_BLOCK = 256
# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_RIDGE = 0.2
_MODEL_SHARE = 0.6
_SHARPNESS = 12.0
_NO_COMMAND = 0.35
"""The score that a command must beat to be likelier than none at all."""


class Examples:
    """A language's examples in one row, with the index that its classifiers share."""

    def __init__(self, everyday: Everyday) -> None:
        by_key = everyday.all_examples
        self.keys = list(by_key)
        self.counts = [len(each) for each in by_key.values()]
        self.texts = [text for each in by_key.values() for text in each]
        self.ngrams = Ngrams(self.texts, everyday.idea_of)
        self.checksum = hashlib.sha256(repr((by_key, everyday.ideas)).encode()).hexdigest()


class Classifier:
    def __init__(
        self, examples: Examples, encoder: "Encoder | None", cache_folder: Path | None
    ) -> None:
        self._examples = examples
        self._encoder = encoder
        recipe = (_METHOD, _RIDGE, _MODEL_SHARE, encoder and encoder.checksum, examples.checksum)
        key = hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]
        fitted = cache.load(cache_folder, key, len(examples.texts)) if cache_folder else None
        if fitted is None:
            fitted = self._fit()
            if cache_folder:
                cache.save(cache_folder, key, fitted)
        self._weights, self._vectors = np.hsplit(fitted, [len(examples.keys)])

    def chances(self, text: str) -> dict[str, float]:
        likeness = self._examples.ngrams.likeness(text)
        if self._encoder:
            _blend(likeness, self._vectors @ self._encoder.encode([text])[0])
        odds = np.exp(_SHARPNESS * (likeness @ self._weights - _NO_COMMAND))
        return dict(zip(self._examples.keys, (odds / (1 + odds.sum())).tolist(), strict=True))

    def _fit(self) -> Floats:
        """For each example, its weight for every command, and then its sentence vector."""
        texts, counts = self._examples.texts, self._examples.counts
        kernel = self._examples.ngrams.among_examples()
        vectors = np.zeros((len(texts), 0), np.float32)
        if self._encoder:
            vectors = self._encoder.encode(texts)
            for start in range(0, len(texts), _BLOCK):
                rows = slice(start, start + _BLOCK)
                _blend(kernel[rows], vectors[rows] @ vectors.T)
        kernel[np.diag_indices(len(texts))] += _RIDGE
        wanted = np.repeat(np.eye(len(counts), dtype=np.float32), counts, axis=0)
        return np.hstack([_solved(kernel, wanted), vectors])


def _blend(by_words: Floats, cosines: Floats) -> None:
    """In place, to save memory. Squaring the cosines makes near neighbours count most."""
    by_words *= 1 - _MODEL_SHARE
    cosines *= cosines
    cosines *= _MODEL_SHARE
    by_words += cosines


def _solved(kernel: Floats, wanted: Floats, block: int = _BLOCK) -> Floats:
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
