"""The files of which each kind of model is made."""

from collections.abc import Mapping, Sequence
from pathlib import Path

_WHISPER_TOKENS = ("vocab.json", "added_tokens.json")

READY: Mapping[str, Sequence[tuple[str, ...]]] = {
    "whisper": [
        ("encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx", *_WHISPER_TOKENS),
        # As earlier releases converted it.
        ("encoder.onnx", "decoder.onnx", "embeddings.npy", *_WHISPER_TOKENS),
    ],
    "meaning": [("*.onnx", "tokenizer.json"), ("model.safetensors", "sentencepiece.bpe.model")],
    "vosk": [("**/final.mdl",)],
    "piper": [("*.onnx", "*.onnx.json")],
    "library": [("*/__init__.py",)],
}
"""For each use, its layouts: patterns for what an installed model holds."""


def holds(folder: Path, patterns: tuple[str, ...]) -> bool:
    """Raises OSError."""
    return all(any(path.stat().st_size for path in folder.glob(each)) for each in patterns)
