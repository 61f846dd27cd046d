"""A small way to write an ONNX graph as if it were array code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from training.published import Packed

Array = NDArray[Any]
Operand = str | Array | onnx.TensorProto
FLOAT, INTEGER = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
_RUNTIME = "com.microsoft"
_HALF_A_BYTE = 128


class Graph:
    """Values are known by their names; any other operand becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: Sequence[int | str]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def constant(self, value: Array | onnx.TensorProto) -> str:
        tensor = value if isinstance(value, onnx.TensorProto) else numpy_helper.from_array(value)
        tensor.name = f"constant{len(self._constants)}"
        self._constants.append(tensor)
        return tensor.name

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in operands]
        result = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def gelu(self, value: str) -> str:
        return self.op("Gelu", value, domain=_RUNTIME)

    def unpacked(self, values: Operand, weight: Packed) -> str:
        floats = self.op("Cast", values, to=FLOAT)
        return self.op("Mul", self.op("Sub", floats, weight.zero.astype(np.float32)), weight.scale)

    def product(self, value: str, weight: Packed, *, transposed: bool = False) -> str:
        """Multiply by a weight that is stored, and applied, in eight bits."""
        matrix: Operand = weight.values
        zero = weight.zero
        if zero.dtype == np.uint8:
            # Most processors are quicker with signed weights. The runtime does this as it loads.
            shifted = self.op("BitwiseXor", matrix, np.array(_HALF_A_BYTE, np.uint8))
            matrix = self.op("Cast", shifted, to=onnx.TensorProto.INT8)
            zero = np.array(int(zero) - _HALF_A_BYTE, np.int8)
        if transposed:
            matrix = self.op("Transpose", matrix)
        # The runtime picks one scale for the whole input, so each row is brought to the same size.
        size = self.op("ReduceMax", self.op("Abs", value), np.array([-1]))
        level = self.op("Div", value, size)
        result = self.op(
            "DynamicQuantizeMatMul", level, matrix, weight.scale, zero, domain=_RUNTIME
        )
        return self.op("Mul", result, size)

    def save(self, path: Path, outputs: Mapping[str, str]) -> None:
        named = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, FLOAT, None) for name in outputs]
        graph = helper.make_graph(
            self._nodes + named, path.stem, self._inputs, results, self._constants
        )
        versions = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), str(path))
