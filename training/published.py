"""Finds the weights inside the publisher's eight-bit Whisper, so that a graph can point at them."""

from pathlib import Path
from typing import Any, NamedTuple

import onnx
from numpy.typing import NDArray
from onnx import numpy_helper


class Packed(NamedTuple):
    values: onnx.TensorProto
    scale: NDArray[Any]
    zero: NDArray[Any]


class Published:
    """Weights go by their names in Whisper, such as `layers.0.fc1.weight`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._bytes = path.read_bytes()
        graph = onnx.load_from_string(self._bytes).graph
        self._tensors = {_plain(each.name): each for each in graph.initializer}
        branches = [each.g for node in graph.node for each in node.attribute if each.g.node]
        # A matrix has lost its name, but the node that uses it has not.
        self._matrices = {
            _plain(".".join(node.name.split("/")[1:-1])) + ".weight": _plain(node.input[1])
            for each in (graph, *branches)
            for node in each.node
            if node.op_type == "MatMulInteger"
        }

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def pointer(self, name: str) -> onnx.TensorProto:
        tensor = self._tensors[name]
        pointer = onnx.TensorProto(data_type=tensor.data_type, dims=tensor.dims)
        pointer.data_location = onnx.TensorProto.EXTERNAL
        offset, length = self._bytes.index(tensor.raw_data), len(tensor.raw_data)
        for key, value in {"location": self._path.name, "offset": offset, "length": length}.items():
            pointer.external_data.add(key=key, value=str(value))
        return pointer

    def packed(self, name: str) -> Packed:
        stem = self._matrices.get(name, name).removesuffix("_quantized")
        scale, zero = (self._tensors[f"{stem}_{part}"] for part in ("scale", "zero_point"))
        return Packed(self.pointer(f"{stem}_quantized"), *map(numpy_helper.to_array, (scale, zero)))


def _plain(name: str) -> str:
    return name.removeprefix("model.decoder.").replace("_merged_0", "")
