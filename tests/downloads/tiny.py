"""A sentence model that really loads and runs, and is small enough to download often."""

import json

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from tests.server import zipped


def _network():
    table = np.random.default_rng(0).normal(size=(3, 50_000)).astype(np.float32)
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["texts", "tokens"])
        for name in ("input_ids", "attention_mask", "token_type_ids")
    ]
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["vectors"])],
        "tiny",
        inputs,
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT, None)],
        [numpy_helper.from_array(table, "table")],
    )
    opsets = [helper.make_opsetid("", 17)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()


NETWORK = _network()
TOKENIZER = json.dumps({"model": {"vocab": {"[CLS]": 0, "[SEP]": 1, "[UNK]": 2}}}).encode()
FILES = {"model.onnx": NETWORK, "tokenizer.json": TOKENIZER}
ZIP = zipped({f"small-model/{name}": content for name, content in FILES.items()})


def offer(server, home, body=ZIP, **entry):
    server.offer(home, body, name="tiny", use="meaning", **entry)


def lay_out(folder, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (FILES | changes).items():
        (folder / name).write_bytes(content)
    return folder
