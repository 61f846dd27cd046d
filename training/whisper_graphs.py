"""Writes our own graphs for Whisper. They hold no weights, but point into the publisher's files.

The decoder takes an attention mask, so that one call can extend many rival phrases at once.
"""

from pathlib import Path

import numpy as np
import onnx

from training.graph import FLOAT, INTEGER, Graph
from training.published import Published

_LAYERS = [f"layers.{index}" for index in range(6)]
_HEADS, _HEAD_SIZE = 8, 64
_WIDTH = _HEADS * _HEAD_SIZE


def write_graphs(whisper: Path, folder: Path) -> None:
    encoder = Published(whisper / "encoder_model_quantized.onnx")
    decoder = Published(whisper / "decoder_model_merged_quantized.onnx")
    _Transformer(encoder).write_encoder(folder / "encoder.onnx", decoder)
    _Transformer(decoder).write_decoder(folder / "decoder.onnx")
    _Transformer(decoder).write_embeddings(folder / "embeddings.onnx")


class _Transformer:
    def __init__(self, weights: Published, graph: Graph | None = None) -> None:
        self._weights = weights
        self._graph = graph or Graph()

    def write_embeddings(self, path: Path) -> None:
        graph, table = self._graph, self._weights.packed("embed_tokens.weight")
        rows = graph.op("Gather", table.values, graph.input("tokens", INTEGER, ["new"]))
        graph.save(path, {"embeddings": graph.unpacked(rows, table)})

    def write_encoder(self, path: Path, decoder: Published) -> None:
        """From a spectrogram to the keys and values that the decoder attends to."""
        graph = self._graph
        state = graph.input("mel", FLOAT, [1, 80, "frames"])
        for stride in (1, 2):
            weight = self._weights.packed(f"conv{stride}.weight")
            bias = self._weights.pointer(f"conv{stride}.bias")
            kernel = graph.unpacked(weight.values, weight), bias
            state = graph.gelu(graph.op("Conv", state, *kernel, pads=[1, 1], strides=[stride]))
        state = graph.op("Transpose", graph.op("Squeeze", state, np.array([0])))
        state = self._positioned(state)
        emphasis = graph.input("emphasis", FLOAT, ["new"])
        for layer in _LAYERS:
            normal = self._norm(state, f"{layer}.self_attn_layer_norm")
            memory = self._keys_and_values(normal, f"{layer}.self_attn")
            heard = self._attend(normal, f"{layer}.self_attn", *memory, emphasis)
            state = graph.op("Add", state, heard)
            state = self._feed_forward(state, layer)
        state = self._norm(state, "layer_norm")
        outputs: dict[str, str] = {}
        listener = _Transformer(decoder, graph)
        for index, layer in enumerate(_LAYERS):
            keys, values = listener._keys_and_values(state, f"{layer}.encoder_attn")
            outputs |= {f"sound_keys{index}": keys, f"sound_values{index}": values}
        graph.save(path, outputs)

    def write_decoder(self, path: Path) -> None:
        """From some new tokens to the log-probabilities of what follows those `asked` about."""
        graph = self._graph
        state = self._positioned(graph.input("tokens", FLOAT, ["new", _WIDTH]))
        mask = graph.input("mask", FLOAT, ["new", "all"])
        emphasis = graph.input("emphasis", FLOAT, ["sound"])
        outputs: dict[str, str] = {}
        for index, layer in enumerate(_LAYERS):
            normal = self._norm(state, f"{layer}.self_attn_layer_norm")
            old_keys, old_values = self._memory("past", index)
            keys, values = self._keys_and_values(normal, f"{layer}.self_attn")
            keys = graph.op("Concat", old_keys, keys, axis=2)
            values = graph.op("Concat", old_values, values, axis=1)
            outputs |= {f"next_keys{index}": keys, f"next_values{index}": values}
            heard = self._attend(normal, f"{layer}.self_attn", keys, values, mask)
            state = graph.op("Add", state, heard)
            normal = self._norm(state, f"{layer}.encoder_attn_layer_norm")
            sound = self._memory("sound", index)
            heard = self._attend(normal, f"{layer}.encoder_attn", *sound, emphasis)
            state = self._feed_forward(graph.op("Add", state, heard), layer)
        state = graph.op("Gather", state, graph.input("asked", INTEGER, ["rows"]))
        state = self._norm(state, "layer_norm")
        logits = graph.product(state, self._weights.packed("embed_tokens.weight"), transposed=True)
        graph.save(path, {"scores": graph.op("LogSoftmax", logits), **outputs})

    def _pair(self, name: str) -> tuple[onnx.TensorProto, onnx.TensorProto]:
        return self._weights.pointer(f"{name}.weight"), self._weights.pointer(f"{name}.bias")

    def _linear(self, state: str, name: str) -> str:
        product = self._graph.product(state, self._weights.packed(f"{name}.weight"))
        if f"{name}.bias" not in self._weights:
            return product
        return self._graph.op("Add", product, self._weights.pointer(f"{name}.bias"))

    def _memory(self, kind: str, index: int) -> tuple[str, str]:
        return (
            self._graph.input(f"{kind}_keys{index}", FLOAT, [_HEADS, _HEAD_SIZE, kind]),
            self._graph.input(f"{kind}_values{index}", FLOAT, [_HEADS, kind, _HEAD_SIZE]),
        )

    def _positioned(self, state: str) -> str:
        positions = self._graph.input("positions", INTEGER, ["new"])
        table = self._weights.pointer("embed_positions.weight")
        return self._graph.op("Add", state, self._graph.op("Gather", table, positions))

    def _norm(self, state: str, name: str) -> str:
        return self._graph.op("LayerNormalization", state, *self._pair(name))

    def _by_head(self, state: str, order: list[int]) -> str:
        split = self._graph.op("Reshape", state, np.array([-1, _HEADS, _HEAD_SIZE]))
        return self._graph.op("Transpose", split, perm=order)

    def _keys_and_values(self, state: str, name: str) -> tuple[str, str]:
        keys = self._linear(state, f"{name}.k_proj")
        values = self._linear(state, f"{name}.v_proj")
        return self._by_head(keys, [1, 2, 0]), self._by_head(values, [1, 0, 2])

    def _attend(self, state: str, name: str, keys: str, values: str, mask: str) -> str:
        graph = self._graph
        scale = np.array(_HEAD_SIZE**-0.5, np.float32)
        queries = graph.op("Mul", self._linear(state, f"{name}.q_proj"), scale)
        scores = graph.op("MatMul", self._by_head(queries, [1, 0, 2]), keys)
        scores = graph.op("Add", scores, mask)
        mixed = graph.op("MatMul", graph.op("Softmax", scores), values)
        mixed = graph.op("Transpose", mixed, perm=[1, 0, 2])
        mixed = graph.op("Reshape", mixed, np.array([-1, _WIDTH]))
        return self._linear(mixed, f"{name}.out_proj")

    def _feed_forward(self, state: str, layer: str) -> str:
        graph = self._graph
        normal = self._norm(state, f"{layer}.final_layer_norm")
        hidden = graph.gelu(self._linear(normal, f"{layer}.fc1"))
        return graph.op("Add", state, self._linear(hidden, f"{layer}.fc2"))
