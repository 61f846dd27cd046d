"""Loads graphs into ONNX Runtime."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import onnxruntime

MODELS = Path(str(files("voicegame.models")))
"""Those that come with the game."""


def load_graph(path: Path, threads: int = 1, weights: Path | None = None) -> Any:
    """`weights` is the folder of any files that the graph points into."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Threads that spin while they wait would take the core that plays the sound.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    if weights is None:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", str(weights)
    )
    return onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
