"""Whisper, on ONNX Runtime."""

from pathlib import Path

from voicegame.hearing.recognizer import Recognizer
from voicegame.language import Language


def load(folder: Path, language: Language) -> Recognizer:
    # Installing a model imports this package too, and needs no runtime.
    from voicegame.hearing.recognizers.whisper.recognizer import WhisperRecognizer

    return WhisperRecognizer(folder, language)
