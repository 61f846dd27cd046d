"""A small way to write an ONNX graph as if it were array code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
FLOAT, INTEGER = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
_RUNTIME = "com.microsoft"
_LEVELS = 127


class Graph:
    """Values are known by their names; an array given as an operand becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: Sequence[int | str]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def constant(self, value: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def op(self, kind: str, *operands: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in operands]
        result = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def gelu(self, value: str) -> str:
        return self.op("Gelu", value, domain=_RUNTIME)

    def linear(self, value: str, weight: Array, bias: Array | None = None) -> str:
        """Multiply by a weight that is stored, and applied, in eight bits."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-12).astype(np.float32) / _LEVELS
        packed = np.rint(weight / scales[:, None]).astype(np.int8).T
        # The runtime picks one scale for the whole input, so each row is brought to the same size.
        size = self.op("ReduceMax", self.op("Abs", value), axes=[-1])
        level = self.op("Div", value, size)
        zeros = np.zeros(len(scales), np.int8)
        product = self.op("DynamicQuantizeMatMul", level, packed, scales, zeros, domain=_RUNTIME)
        product = self.op("Mul", product, size)
        return product if bias is None else self.op("Add", product, bias)

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        named = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, FLOAT, None) for name in outputs]
        graph = helper.make_graph(
            self._nodes + named, path.stem, self._inputs, results, self._constants
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), str(path))
