"""A small BERT sentence model, in ONNX, with its WordPiece tokens."""

import hashlib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voicegame.understanding.meaning.ngrams import Floats

_MOST_TOKENS = 64
_BATCH = 16


class Encoder:
    def __init__(self, folder: Path) -> None:
        tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._tokens: dict[str, int] = tokenizer["model"]["vocab"]
        path = min(folder.glob("*.onnx"))
        with path.open("rb") as file:
            self.checksum = hashlib.file_digest(file, "sha256").hexdigest()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def encode(self, texts: Sequence[str]) -> Floats:
        """A vector of length one for each. Texts of one length go together, with no padding."""
        tokens = list(map(self._tokenised, texts))
        by_length = defaultdict(list)
        for row, each in enumerate(tokens):
            by_length[len(each)].append(row)
        vectors: dict[int, Floats] = {}
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                vectors.update(zip(batch, self._run([tokens[row] for row in batch]), strict=True))
        result = np.stack([vectors[row] for row in range(len(texts))])
        result /= np.linalg.norm(result, axis=1, keepdims=True)
        return result

    def _run(self, tokens: list[list[int]]) -> Floats:
        ids = np.array(tokens, np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        means: Floats = self._session.run(None, inputs)[0].mean(axis=1)
        return means

    def _tokenised(self, text: str) -> list[int]:
        decomposed = unicodedata.normalize("NFD", text.lower())
        plain = "".join(each for each in decomposed if not unicodedata.combining(each))
        pieces = [piece for word in re.findall(r"\w+|\S", plain) for piece in self._pieces(word)]
        return [self._tokens[piece] for piece in ("[CLS]", *pieces[:_MOST_TOKENS], "[SEP]")]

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
