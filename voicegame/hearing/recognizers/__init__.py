"""The registry. Each file or folder here is one recogniser, under the name that players use.

It has a function `load(folder, language)`, and is imported only when it is wanted.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from voicegame.hearing.recognizer import Recognizer
from voicegame.language import Language

NAMES = tuple(each.name for each in iter_modules(__path__))


def load_recognizer(name: str, folder: Path | None, language: Language) -> Recognizer:
    recognizer: Recognizer = import_module(f"{__name__}.{name}").load(folder, language)
    return recognizer
