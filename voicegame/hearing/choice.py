"""Which recognisers to use, and loading them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.announcement import Part, TroubleError, part
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.recognizers import NAMES, load_recognizer
from voicegame.language import Language

__all__ = ["NAMES", "VOSK", "WHISPER", "Choice", "find_vosk_model", "load"]

VOSK, WHISPER = "vosk", "whisper"
_SPHINX, _SMALL = "pocketsphinx", "small"
_SEARCH_DEPTH = 2
_LAYOUTS = (("am/final.mdl",), ("final.mdl", "mfcc.conf"))


@dataclass(frozen=True)
class Choice:
    """The models at hand."""

    language: Language
    vosk: Path | None = None
    whisper: Path | None = None
    only: str | None = None
    """The one recogniser that the player asked for."""
    meaning: Path | None = None
    """A sentence model, for the matcher of meaning."""
    cache: Path | None = None
    """Where that matcher may keep what it has learnt from its examples."""
    others: Mapping[str, Path] = field(default_factory=dict)
    """The models of any further recognisers, by name."""

    @property
    def models(self) -> dict[str, Path]:
        folders = {**self.others, VOSK: self.vosk, WHISPER: self.whisper}
        return {name: each for name, each in folders.items() if each and self.only in (None, name)}

    @property
    def built_in(self) -> str:
        """The recogniser for when there is no other."""
        return _SPHINX if self.language.base == "en" and self.only != _SMALL else _SMALL

    @property
    def available(self) -> list[str]:
        """The small model hears too little to count, unless it is asked for."""
        counts = self.built_in == (self.only or _SPHINX)
        return [*self.models, *([self.built_in] if counts else [])]


def find_vosk_model(folder: Path) -> Path:
    """The model in or just around a folder: people point a level too high or too low."""
    below = (folder.glob("*/" * depth + "*/") for depth in range(_SEARCH_DEPTH))
    try:
        around = [folder, *folder.resolve().parents[:_SEARCH_DEPTH]] if folder.exists() else []
        for candidates in (around[:1], *map(sorted, below), around[1:]):
            for each in candidates:
                if any(all((each / name).is_file() for name in files) for files in _LAYOUTS):
                    return each
    except OSError as error:
        raise TroubleError("cannot-read", file=folder, reason=error.strerror) from error
    raise TroubleError("not-a-model", folder=folder)


def load(choice: Choice, tell: Callable[[Part], None]) -> list[Recognizer]:
    """The one that decides comes last. What fails is told, and left out."""
    loaded: list[Recognizer] = []
    language = choice.language
    for name, folder in choice.models.items():
        try:
            loaded.append(load_recognizer(name, folder, language))
        except TroubleError as error:
            tell(error.part)
        except Exception:  # Vosk and ONNX Runtime raise nothing narrower.
            tell(part("model-unusable", folder=folder))
    if not loaded:
        try:
            loaded.append(load_recognizer(choice.built_in, None, language))
        except TroubleError as error:
            tell(error.part)
    for each in loaded:
        if each.warning:
            tell(each.warning)
    return sorted(loaded, key=lambda each: each.rank)
