"""How alike texts are in their words, pairs of words, ideas and runs of letters."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from voicegame.understanding.words import split

Floats = NDArray[np.float32]
IdeaOf = Callable[[str], str | None]

_RUNS = (3, 4)
_RUN_WEIGHT = 0.4
_PAIR_WEIGHT = 0.65
_IDEA_WEIGHT = 2.0
_IDEA_PAIR_WEIGHT = 0.8
# A feature of more examples than this is quicker as a column of a dense matrix.
_COMMON = 24


class Ngrams:
    """Cosines between TF-IDF vectors, through an index from each feature to its examples."""

    def __init__(self, examples: Sequence[str], idea_of: IdeaOf) -> None:
        self._idea_of = idea_of
        self._count = len(examples)
        # Packed numbers, since as tuples they would take tens of megabytes.
        pairs: dict[str, array[float]] = defaultdict(lambda: array("f"))
        for row, each in enumerate(examples):
            for feature, value in _features(each, idea_of).items():
                pairs[feature].extend((row, value))
        counts = [len(each) // 2 for each in pairs.values()]
        self._rarity = dict(zip(pairs, map(self._rarity_of, counts), strict=True))
        entries = np.frombuffer(bytearray().join(pairs.values()), np.float32).reshape(-1, 2)
        rows, weights = entries[:, 0].astype(np.intp), entries[:, 1]
        weights *= np.repeat(list(self._rarity.values()), counts)
        weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
        self._index = dict(zip(pairs, np.split(entries, np.cumsum(counts)), strict=False))
        """For each feature, the row and the weight of every example that has it."""

    def likeness(self, text: str) -> Floats:
        """To each example."""
        found = np.zeros(self._count, np.float32)
        for feature, weight in self._unit(_features(text, self._idea_of)).items():
            if feature in self._index:
                rows, others = self._index[feature].T
                found[rows.astype(np.intp)] += weight * others
        return found

    def among_examples(self) -> Floats:
        common = [each for each in self._index.values() if len(each) > _COMMON]
        dense = np.zeros((self._count, len(common)), np.float32)
        for column, entries in enumerate(common):
            rows, weights = entries.T
            dense[rows.astype(np.intp), column] = weights
        result = dense @ dense.T
        by_size = defaultdict(list)
        for entries in self._index.values():
            if 1 < len(entries) <= _COMMON:
                by_size[len(entries)].append(entries)
        for group in map(np.array, by_size.values()):
            at, values = group[..., 0].astype(np.intp), group[..., 1].astype(np.float32)
            cells = at[:, :, None] * self._count + at[:, None, :]
            products = values[:, :, None] * values[:, None, :]
            np.add.at(result.reshape(-1), cells.ravel(), products.ravel())
        np.fill_diagonal(result, 1)
        return result

    def _rarity_of(self, count: int) -> float:
        return 1 + log((1 + self._count) / (1 + count))

    def _unit(self, features: dict[str, float]) -> dict[str, float]:
        """Unknown features count in the length, so that strange words make a text unlike all."""
        unknown = self._rarity_of(0)
        weights = {key: value * self._rarity.get(key, unknown) for key, value in features.items()}
        length = sqrt(sum(weight * weight for weight in weights.values()))
        return {key: weight / length for key, weight in weights.items()}


def _features(text: str, idea_of: IdeaOf) -> dict[str, float]:
    words = [word.text for word in split(text)]
    ideas = [idea_of(word) for word in words]
    features = {f"={word}": 1.0 for word in words}
    alike = [idea or word for idea, word in zip(ideas, words, strict=True)]
    features |= {f"{one}+{other}": _PAIR_WEIGHT for one, other in pairwise(["", *alike, ""])}
    # Two ideas count together wherever they stand: "too" with "fast" asks for the opposite.
    distinct = sorted({idea for idea in ideas if idea})
    features |= {f"#{idea}": _IDEA_WEIGHT for idea in distinct}
    features |= {f"#{one}#{other}": _IDEA_PAIR_WEIGHT for one, other in combinations(distinct, 2)}
    for word in words:
        padded = f" {word} "
        for size in _RUNS:
            for start in range(len(padded) - size + 1):
                features[padded[start : start + size]] = _RUN_WEIGHT
    return features
