"""Sentences to vectors, by a small BERT model."""

import hashlib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voicegame.understanding.meaning.multilingual import Multilingual
from voicegame.understanding.meaning.ngrams import Floats

_MOST_TOKENS = 64
_BATCH = 16
_FINGERPRINT_BYTES = 1 << 20


class Encoder:
    def __init__(self, folder: Path) -> None:
        path = min([*folder.glob("*.onnx"), *folder.glob("*.safetensors")])
        with path.open("rb") as file:
            self.checksum = hashlib.sha256(file.read(_FINGERPRINT_BYTES)).hexdigest()
        if path.suffix == ".onnx":
            self._model: _English | Multilingual = _English(path)
        else:
            self._model = Multilingual(path)

    def encode(self, texts: Sequence[str]) -> Floats:
        """A vector of length one for each. Texts of one length go together, with no padding."""
        tokens = [self._model.tokens(text)[:_MOST_TOKENS] for text in texts]
        by_length = defaultdict(list)
        for row, each in enumerate(tokens):
            by_length[len(each)].append(row)
        vectors: dict[int, Floats] = {}
        for rows in by_length.values():
            for batch in (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)):
                states = self._model.run(np.array([tokens[row] for row in batch], np.int64))
                vectors.update(zip(batch, states.mean(axis=1), strict=True))
        result = np.stack([vectors[row] for row in range(len(texts))])
        result /= np.linalg.norm(result, axis=1, keepdims=True)
        return result


class _English:
    """In ONNX, with WordPiece tokens."""

    def __init__(self, path: Path) -> None:
        tokenizer = json.loads(path.with_name("tokenizer.json").read_text(encoding="utf-8"))
        self._tokens: dict[str, int] = tokenizer["model"]["vocab"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def run(self, ids: NDArray[np.int64]) -> Floats:
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states: Floats = self._session.run(None, inputs)[0]
        return states

    def tokens(self, text: str) -> list[int]:
        decomposed = unicodedata.normalize("NFD", text.lower())
        plain = "".join(each for each in decomposed if not unicodedata.combining(each))
        pieces = [piece for word in re.findall(r"\w+|\S", plain) for piece in self._pieces(word)]
        return [self._tokens[piece] for piece in ("[CLS]", *pieces, "[SEP]")]

    def _pieces(self, word: str) -> Iterator[str]:
        prefix = ""
        while word:
            ends = range(min(len(word), _MOST_TOKENS), 0, -1)
            end = next((end for end in ends if prefix + word[:end] in self._tokens), 0)
            if not end:
                yield "[UNK]"
                return
            yield prefix + word[:end]
            word, prefix = word[end:], "##"
