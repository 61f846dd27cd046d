"""Turns the publisher's Whisper weights into two eight-bit ONNX graphs, without PyTorch.

The decoder takes an attention mask, so that one call can extend many rival phrases at once.
"""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from voicegame.hearing.recognizers.whisper.graph import FLOAT, INTEGER, Array, Graph

HEAD_SIZE = 64
WEIGHTS_FILE = "model.safetensors"


def convert(folder: Path) -> None:
    """Replace the folder's weights with `encoder.onnx`, `decoder.onnx` and `embeddings.npy`."""
    weights = {
        name.removeprefix("model."): value.astype(np.float32, copy=False)
        for name, value in load_file(folder / WEIGHTS_FILE).items()
    }
    _Transformer(weights).write_encoder(folder / "encoder.onnx")
    _Transformer(weights).write_decoder(folder / "decoder.onnx")
    # Kept apart so that only the rows in use are ever read from disk.
    np.save(folder / "embeddings.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    del weights
    (folder / WEIGHTS_FILE).unlink()


class _Transformer:
    def __init__(self, weights: dict[str, Array]) -> None:
        self._weights = weights
        self._graph = Graph()
        self._width = len(weights["encoder.layer_norm.weight"])
        self._heads = self._width // HEAD_SIZE

    def write_encoder(self, path: Path) -> None:
        """From a spectrogram to the keys and values that the decoder attends to."""
        graph = self._graph
        state = graph.input("mel", FLOAT, [1, 80, "frames"])
        for stride in (1, 2):
            kernel = self._pair(f"encoder.conv{stride}")
            state = graph.gelu(graph.op("Conv", state, *kernel, pads=[1, 1], strides=[stride]))
        state = graph.op("Transpose", graph.op("Squeeze", state, np.array([0])))
        state = self._positioned(state, "encoder")
        emphasis = graph.input("emphasis", FLOAT, ["new"])
        for layer in self._layers("encoder"):
            normal = self._norm(state, f"{layer}.self_attn_layer_norm")
            memory = self._keys_and_values(normal, f"{layer}.self_attn")
            heard = self._attend(normal, f"{layer}.self_attn", *memory, emphasis)
            state = graph.op("Add", state, heard)
            state = self._feed_forward(state, layer)
        state = self._norm(state, "encoder.layer_norm")
        outputs: dict[str, str] = {}
        for index, layer in enumerate(self._layers("decoder")):
            keys, values = self._keys_and_values(state, f"{layer}.encoder_attn")
            outputs |= {f"sound_keys{index}": keys, f"sound_values{index}": values}
        graph.save(path, outputs)

    def write_decoder(self, path: Path) -> None:
        """From some new tokens to the log-probabilities of what follows those `asked` about."""
        graph = self._graph
        state = self._positioned(graph.input("tokens", FLOAT, ["new", self._width]), "decoder")
        mask = graph.input("mask", FLOAT, ["new", "all"])
        emphasis = graph.input("emphasis", FLOAT, ["sound"])
        outputs: dict[str, str] = {}
        for index, layer in enumerate(self._layers("decoder")):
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
        state = self._norm(state, "decoder.layer_norm")
        logits = graph.linear(state, self._weights["decoder.embed_tokens.weight"])
        graph.save(path, {"scores": graph.op("LogSoftmax", logits), **outputs})

    def _layers(self, side: str) -> list[str]:
        count = sum(name.startswith(side) and name.endswith("fc1.bias") for name in self._weights)
        return [f"{side}.layers.{index}" for index in range(count)]

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _memory(self, kind: str, index: int) -> tuple[str, str]:
        return (
            self._graph.input(f"{kind}_keys{index}", FLOAT, [self._heads, HEAD_SIZE, kind]),
            self._graph.input(f"{kind}_values{index}", FLOAT, [self._heads, kind, HEAD_SIZE]),
        )

    def _positioned(self, state: str, side: str) -> str:
        positions = self._graph.input("positions", INTEGER, ["new"])
        table = self._weights[f"{side}.embed_positions.weight"]
        return self._graph.op("Add", state, self._graph.op("Gather", table, positions))

    def _norm(self, state: str, name: str) -> str:
        return self._graph.op("LayerNormalization", state, *self._pair(name))

    def _by_head(self, state: str, order: list[int]) -> str:
        split = self._graph.op("Reshape", state, np.array([-1, self._heads, HEAD_SIZE]))
        return self._graph.op("Transpose", split, perm=order)

    def _keys_and_values(self, state: str, name: str) -> tuple[str, str]:
        keys = self._graph.linear(state, self._weights[f"{name}.k_proj.weight"])
        values = self._graph.linear(state, *self._pair(f"{name}.v_proj"))
        return self._by_head(keys, [1, 2, 0]), self._by_head(values, [1, 0, 2])

    def _attend(self, state: str, name: str, keys: str, values: str, mask: str) -> str:
        graph = self._graph
        weight, bias = (part * HEAD_SIZE**-0.5 for part in self._pair(f"{name}.q_proj"))
        scores = graph.op(
            "MatMul", self._by_head(graph.linear(state, weight, bias), [1, 0, 2]), keys
        )
        scores = graph.op("Add", scores, mask)
        mixed = graph.op("MatMul", graph.op("Softmax", scores), values)
        mixed = graph.op("Transpose", mixed, perm=[1, 0, 2])
        mixed = graph.op("Reshape", mixed, np.array([-1, self._width]))
        return graph.linear(mixed, *self._pair(f"{name}.out_proj"))

    def _feed_forward(self, state: str, layer: str) -> str:
        graph = self._graph
        normal = self._norm(state, f"{layer}.final_layer_norm")
        hidden = graph.gelu(graph.linear(normal, *self._pair(f"{layer}.fc1")))
        return graph.op("Add", state, graph.linear(hidden, *self._pair(f"{layer}.fc2")))
