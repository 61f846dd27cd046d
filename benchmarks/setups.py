"""The ways of hearing that the benchmarks compare."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.room import MODELS, furnish
from benchmarks.voices import CACHE
from voicegame.hearing.choice import Choice
from voicegame.hearing.listener import Listener, listener_for
from voicegame.hearing.recognizers.whisper import network
from voicegame.language import find_language

NO_DOWNLOAD, WHISPER = SETUPS = ("no-download", "whisper")
WHISPER_MODEL = "whisper-base"


def whisper_folder() -> Path:
    if not (folder := MODELS / WHISPER_MODEL).exists():
        raise SystemExit("Whisper is not there; get it with: scripts/test --models")
    return folder


def _whisper_for(setup: str) -> Path | None:
    return whisper_folder() if setup == WHISPER else None


def meaning_folder(setup: str) -> Path | None:
    """The sentence model comes with the same download as Whisper."""
    folder = MODELS / "minilm-en"
    return folder if setup == WHISPER and folder.exists() else None


@contextmanager
def home_for(setup: str, **settings: object) -> Iterator[Path]:
    """A new game's folder, with the models of this setup."""
    models = [each.name for each in (_whisper_for(setup), meaning_folder(setup)) if each]
    with TemporaryDirectory() as folder:
        yield furnish(Path(folder), *models, **settings)


@cache
def listener(setup: str, code: str = "en") -> Listener:
    """The game's own pipeline, on one thread."""
    network.THREADS = 1
    meaning = meaning_folder(setup) if code == "en" else None
    choice = Choice(find_language(code), whisper=_whisper_for(setup), meaning=meaning, cache=CACHE)
    return listener_for(choice, print)
