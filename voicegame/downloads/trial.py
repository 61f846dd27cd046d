"""Loads and runs a model as the game would, in a process that a bad one is free to crash."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue

from voicegame.announcement import Part, TroubleError
from voicegame.downloads.catalogue import Model
from voicegame.downloads.errors import TryLaterError
from voicegame.language import Language, find_language
from voicegame.processes.native import unloadable
from voicegame.processes.workers import Link, Worker, serve
from voicegame.storage.home import Home

_LONGEST_SECONDS = 600.0
_SENTENCE = "Bravo three."
_RATE = 200


def works(home: Home, model: Model, folder: Path) -> bool:
    """Whether that folder serves as the model. Raises TryLaterError when there is no telling."""
    replies: SimpleQueue[bool | Part | None] = SimpleQueue()
    worker = Worker("voicegame.downloads.trial", replies.put)
    worker.send((home, model, folder))
    try:
        reply = replies.get(timeout=_LONGEST_SECONDS)
    except Empty as error:
        raise TryLaterError("model-trial-too-long", name=model.name) from error
    finally:
        # Windows cannot move a folder whose files are open.
        worker.stop()
    if isinstance(reply, Part):
        raise TryLaterError("item-as-is", item=reply)
    return bool(reply)


def _try_recognizer(home: Home, model: Model, folder: Path) -> bool:
    from voicegame.hearing.listener import Listener
    from voicegame.hearing.recognizers import load_recognizer

    language = _language(home, model)
    Listener([load_recognizer(model.use, folder, language)], language.vocabulary).warm_up()
    return True


def _language(home: Home, model: Model) -> Language:
    for code in model.languages:
        with suppress(TroubleError):
            return find_language(code, [home.locales])
    return Language()


def _try_meaning(_home: Home, _model: Model, folder: Path) -> bool:
    import numpy as np

    from voicegame.understanding.meaning.encoder import Encoder

    return bool(np.isfinite(Encoder(folder).encode([_SENTENCE])).all())


def _try_voice(_home: Home, _model: Model, folder: Path) -> bool:
    from voicegame.audio.samples import SILENT_DB, decibels
    from voicegame.speaking import natural

    return decibels(natural.render(folder, _SENTENCE, _RATE)) > SILENT_DB


def _try_library(_home: Home, model: Model, folder: Path) -> bool:
    sys.path.insert(0, str(folder))
    return Path(import_module(model.name).__path__[0]).is_relative_to(folder)


def _main(link: Link) -> None:
    """Any other exception ends the process with no reply, which counts against the model."""
    home, model, folder = link.receive()
    trials = {"meaning": _try_meaning, "piper": _try_voice, "library": _try_library}
    try:
        link.send(trials.get(model.use, _try_recognizer)(home, model, folder))
    except ImportError as error:
        link.send(unloadable(error))


if __name__ == "__main__":
    serve(_main)
