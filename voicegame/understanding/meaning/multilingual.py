"""The multilingual sentence model, run from its publisher's weights."""

from itertools import count, takewhile
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from sentencepiece import SentencePieceProcessor

from voicegame.understanding.meaning.ngrams import Floats

_HEADS = 12
_WORDS = "embeddings.word_embeddings.weight"
# The model's ids are SentencePiece's and one, but for these.
_BEGIN, _END, _UNKNOWN = 0, 2, 3


class Multilingual:
    def __init__(self, path: Path) -> None:
        pieces = path.with_name("sentencepiece.bpe.model").read_bytes()
        self._pieces = SentencePieceProcessor(model_proto=pieces)
        self._file = cast(Any, safe_open(path, "np"))
        # Four fifths of the file is words, of which few are ever needed.
        self._words = self._file.get_slice(_WORDS)
        names = set(self._file.keys()) - {_WORDS}
        self._weights: dict[str, Floats] = {name: self._file.get_tensor(name) for name in names}

    def tokens(self, text: str) -> list[int]:
        return [_BEGIN, *(n + 1 if n else _UNKNOWN for n in self._pieces.encode(text)), _END]

    def run(self, ids: NDArray[np.int64]) -> Floats:
        words = np.array([[self._words[n : n + 1][0] for n in row] for row in ids.tolist()])
        words += self._weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        words += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._normed("embeddings", words)
        layers = (f"encoder.layer.{number}" for number in count())
        for layer in takewhile(lambda each: f"{each}.output.dense.bias" in self._weights, layers):
            attended = self._dense(f"{layer}.attention.output.dense", self._attend(layer, states))
            states = self._normed(f"{layer}.attention.output", states + attended)
            wide = self._dense(f"{layer}.intermediate.dense", states)
            wide *= 0.5 + 0.5 * np.tanh(0.79788456 * (wide + 0.044715 * wide * wide * wide))  # GELU
            states = self._normed(
                f"{layer}.output", states + self._dense(f"{layer}.output.dense", wide)
            )
        return states

    def _attend(self, layer: str, states: Floats) -> Floats:
        by_head = (*states.shape[:2], _HEADS, -1)
        query, key, value = (
            self._dense(f"{layer}.attention.self.{name}", states).reshape(by_head).swapaxes(1, 2)
            for name in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = shares / shares.sum(axis=-1, keepdims=True) @ value
        return mixed.swapaxes(1, 2).reshape(states.shape)

    def _dense(self, name: str, states: Floats) -> Floats:
        rows = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        return (rows + self._weights[f"{name}.bias"]).reshape(*states.shape[:2], -1)

    def _normed(self, name: str, states: Floats) -> Floats:
        centred = states - states.mean(axis=-1, keepdims=True)
        unit: Floats = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + 1e-12)
        return (
            unit * self._weights[f"{name}.LayerNorm.weight"]
            + self._weights[f"{name}.LayerNorm.bias"]
        )
