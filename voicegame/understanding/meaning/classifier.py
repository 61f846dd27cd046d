"""Kernel ridge regression from a text to the command whose examples it is most like."""

import hashlib
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicegame.commands import Command
from voicegame.understanding.meaning.ngrams import Floats, Ngrams
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import split

if TYPE_CHECKING:
    from voicegame.understanding.meaning.encoder import Encoder

_METHOD = 3
"""Raise it with any change to the features or the fit, so that old caches are not used."""
_MOST_CACHES = 8
# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_RIDGE = 0.2
_MODEL_SHARE = 0.6
_SHARPNESS = 16.0
_NO_COMMAND = 0.29
"""The score that a command must beat to be likelier than none at all."""
_MANY_COMMANDS = 8
_BLOCK = 512


class Examples:
    """A language's examples in one row, with the index that its classifiers share."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        by_command = vocabulary.examples
        self.commands = list(by_command)
        self.counts = [len(each) for each in by_command.values()]
        self.texts = [text for each in by_command.values() for text in each]
        self.ngrams = Ngrams(self.texts, vocabulary.idea_of)
        self.checksum = hashlib.sha256(repr((by_command, vocabulary.ideas)).encode()).hexdigest()
        self._idea_of = vocabulary.idea_of
        self._users: dict[str, set[Command]] = defaultdict(set)
        negated = []
        for command, words in ((c, split(text)) for c in by_command for text in by_command[c]):
            negated.append(vocabulary.words["not"].occur_in(words))
            for word in words:
                self._users[self._idea_of(word.text) or word.text].add(command)
        self._is_negated = np.array(negated)

    def nearest(self, text: str, *, negated: bool) -> dict[Command, float]:
        likeness = self.ngrams.likeness(text) * (self._is_negated == negated)
        best = np.maximum.reduceat(likeness, np.cumsum([0, *self.counts[:-1]]))
        return dict(zip(self.commands, best.tolist(), strict=True))

    def is_usual(self, word: str, command: Command) -> bool:
        users = self._users.get(self._idea_of(word) or word, set())
        return command in users or len(users) >= _MANY_COMMANDS


class Classifier:
    def __init__(self, examples: Examples, encoder: "Encoder | None", cache: Path | None) -> None:
        self.examples = examples
        self._encoder = encoder
        recipe = (_METHOD, _RIDGE, _MODEL_SHARE, encoder and encoder.checksum, examples.checksum)
        name = f"meaning-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]}.npz"
        try:
            with (cache / name if cache else Path(os.devnull)).open("rb") as file:
                self._weights, self._vectors = np.load(file).values()
        except Exception:  # A cache that is missing or damaged, in any way, only costs time.
            self._weights, self._vectors = self._fit()
            if cache:
                self._save(cache / name)

    def chances(self, text: str) -> dict[Command, float]:
        likeness = self.examples.ngrams.likeness(text)
        if self._encoder:
            _blend(likeness, self._vectors @ self._encoder.encode([text])[0])
        odds = np.exp(_SHARPNESS * (likeness @ self._weights - _NO_COMMAND))
        return dict(zip(self.examples.commands, (odds / (1 + odds.sum())).tolist(), strict=True))

    def _fit(self) -> tuple[Floats, Floats]:
        """For each example, its weight for every command, and its sentence vector."""
        texts, counts = self.examples.texts, self.examples.counts
        kernel = self.examples.ngrams.among_examples()
        vectors = np.zeros((len(texts), 0), np.float32)
        if self._encoder:
            vectors = self._encoder.encode(texts)
            _blend(kernel, vectors @ vectors.T)
        kernel[np.diag_indices(len(texts))] += _RIDGE
        wanted = np.repeat(np.eye(len(counts), dtype=np.float32), counts, axis=0)
        return solved(kernel, wanted), vectors

    def _save(self, path: Path) -> None:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            np.savez(path, self._weights, self._vectors)
            for old in sorted(path.parent.glob("meaning-*"), key=os.path.getmtime)[:-_MOST_CACHES]:
                old.unlink()


def solved(kernel: Floats, wanted: Floats) -> Floats:
    """In place and block by block, since `solve` on the whole would copy it at twice the size."""
    blocks = [
        (slice(at, at + _BLOCK), slice(at + _BLOCK, None)) for at in range(0, len(kernel), _BLOCK)
    ]
    for own, rest in blocks:
        inverse = np.linalg.inv(kernel[own, own])
        kernel[own, rest], wanted[own] = inverse @ kernel[own, rest], inverse @ wanted[own]
        kernel[rest, rest] -= kernel[rest, own] @ kernel[own, rest]
        wanted[rest] -= kernel[rest, own] @ wanted[own]
    for own, rest in reversed(blocks):
        wanted[own] -= kernel[own, rest] @ wanted[rest]
    return wanted


def _blend(by_words: Floats, cosines: Floats) -> None:
    """In place, to save memory. Squaring the cosines makes near neighbours count most."""
    by_words *= 1 - _MODEL_SHARE
    cosines *= cosines
    cosines *= _MODEL_SHARE
    by_words += cosines
