"""Which recognisers to use, and loading them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from voicegame.announcement import Part, TroubleError, part
from voicegame.hearing.recognizer import Recognizer
from voicegame.language.locales import Language

VOSK, WHISPER = "vosk", "whisper"
NAMES = (VOSK, "pocketsphinx", WHISPER)
_SPHINX_LANGUAGE = "en"
_SEARCH_DEPTH = 2
_LAYOUTS = (("am/final.mdl",), ("final.mdl", "mfcc.conf"))


@dataclass(frozen=True)
class Choice:
    """The models at hand. `only` names the one recogniser that the player asked for."""

    language: Language
    vosk: Path | None = None
    whisper: Path | None = None
    only: str | None = None

    @property
    def available(self) -> list[str]:
        sphinx = self.language.base == _SPHINX_LANGUAGE
        found = zip(NAMES, (self.vosk, sphinx, self.whisper), strict=True)
        return [name for name, model in found if model and self.only in (None, name)]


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
    """Vosk comes first, and Whisper gives the second opinion. What fails is told, and left out.

    PocketSphinx is for when there is neither: beside Whisper it would only add delay.
    """
    loaded: list[Recognizer] = []
    language = choice.language
    if choice.whisper and WHISPER in choice.available:
        with _explained(choice.whisper, tell):
            from voicegame.hearing.recognizers.whisper.recognizer import WhisperRecognizer

            loaded.append(WhisperRecognizer(choice.whisper, language.base))
    if choice.vosk and VOSK in choice.available:
        with _explained(choice.vosk, tell):
            from voicegame.hearing.recognizers.vosk import VoskRecognizer

            vosk = VoskRecognizer(choice.vosk, language.vocabulary, is_alone=not loaded)
            loaded.insert(0, vosk)
            if vosk.warning:
                tell(vosk.warning)
    if not loaded and language.base == _SPHINX_LANGUAGE:
        from voicegame.hearing.recognizers.sphinx import SphinxRecognizer

        loaded.append(SphinxRecognizer())
    if not loaded:
        tell(part("no-recognizer", code=language.code))
    return loaded


@contextmanager
def _explained(folder: Path, tell: Callable[[Part], None]) -> Iterator[None]:
    try:
        yield
    except TroubleError as error:
        tell(error.part)
    except Exception:  # Vosk and ONNX Runtime raise nothing narrower.
        tell(part("model-unusable", folder=folder))
