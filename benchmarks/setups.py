"""The ways of hearing that the benchmarks compare."""

import hashlib
import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.room import MODELS, furnish
from benchmarks.voices import CACHE
from voicegame.audio.samples import Samples
from voicegame.hearing.choice import Choice
from voicegame.hearing.listener import Listener, listener_for
from voicegame.hearing.recognizers.whisper import network
from voicegame.hearing.recognizers.whisper.recognizer import WhisperRecognizer
from voicegame.hearing.recognizers.whisper.transcriber import Transcriber, Transcripts
from voicegame.language import find_language
from voicegame.understanding.grammar import Grammar

NO_DOWNLOAD, WHISPER = SETUPS = ("no-download", "whisper")
WHISPER_MODEL = "whisper-base"


def whisper_folder(setup: str) -> Path | None:
    folder = MODELS / WHISPER_MODEL if setup == WHISPER else None
    if folder and not folder.exists():
        raise SystemExit("Whisper is not there; get it with: scripts/test --models")
    return folder


def meaning_folder(setup: str) -> Path | None:
    """The sentence model comes with the same download as Whisper."""
    folder = MODELS / "minilm-en"
    return folder if setup == WHISPER and folder.exists() else None


@contextmanager
def home_for(setup: str, **settings: object) -> Iterator[Path]:
    """A new game's folder, with the models of this setup."""
    models = [each.name for each in (whisper_folder(setup), meaning_folder(setup)) if each]
    with TemporaryDirectory() as folder:
        yield furnish(Path(folder), *models, **settings)


@cache
def listener(setup: str, code: str = "en") -> Listener:
    """The game's own pipeline, on one thread."""
    network.THREADS = 1
    meaning = meaning_folder(setup) if code == "en" else None
    choice = Choice(
        find_language(code), whisper=whisper_folder(setup), meaning=meaning, cache=CACHE
    )
    return listener_for(choice, print)


class KeptReader(Transcriber):
    """Keeps Whisper's raw scores on disk, so that weights and rules can be tried again quickly.

    Delete the file after a change to the search, the grammar or the prompt.
    """

    def __init__(self, reader: Transcriber, code: str) -> None:
        vars(self).update(vars(reader))
        CACHE.mkdir(parents=True, exist_ok=True)
        self._kept = sqlite3.connect(CACHE / f"whisper-{code}.sqlite", isolation_level=None)
        self._kept.execute("pragma synchronous = off")
        self._kept.execute("create table if not exists readings (sound primary key, readings)")

    def read(self, samples: Samples, grammar: Grammar) -> Transcripts:
        key = hashlib.sha1(samples.tobytes()).hexdigest()
        query = self._kept.execute("select readings from readings where sound = ?", [key])
        if row := query.fetchone():
            readings: Transcripts = pickle.loads(row[0])
        else:
            readings = super().read(samples, grammar)
            self._kept.execute("replace into readings values (?, ?)", [key, pickle.dumps(readings)])
        return readings


def keep_scores(setup: str, code: str) -> None:
    recognizer = listener(setup, code).recognizers[-1]
    if isinstance(recognizer, WhisperRecognizer):
        recognizer.transcriber = KeptReader(recognizer.transcriber, code)
