"""Putting a model in place: whole and tried, or not at all.

It is put together afresh in a folder of its own, so that a try which fails or is cut short harms
neither the download nor the model that is there.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicegame.announcement import TroubleError
from voicegame.downloads import trial
from voicegame.downloads.catalogue import Model, has_piper
from voicegame.downloads.errors import TryLaterError
from voicegame.downloads.examination import examine
from voicegame.downloads.packages import fetch_packages
from voicegame.downloads.stamp import DAMAGE_MARK, write_stamp
from voicegame.downloads.unpacking import copy_model, unzip
from voicegame.storage.home import Home
from voicegame.storage.locks import held

_NEW, _OLD, _UNZIPPED = "new", "old", "unzipped"


def install(home: Home, model: Model, progress: Callable[[float], None]) -> None:
    """Download it, unless it proves to be sound as it is. Raises TroubleError."""
    with _working_on(home, model):
        try:
            if model.is_outdated or not examine(home, model):
                _check_needs(home, model)
                _download(model, progress)
                _put_in_place(home, model, model.version)
        except (TryLaterError, OSError):
            # With nothing in it to go on from, the agreement lapses.
            with suppress(OSError):
                model.staging.rmdir()
            raise
        except TroubleError:
            _discard(model.staging)
            raise
        _discard(model.staging)


def install_from(home: Home, model: Model, origin: Path) -> None:
    """Take it from a zip or a folder. Raises TroubleError."""
    if not origin.exists():
        raise TroubleError("no-such-file", file=origin)
    _check_needs(home, model)
    with _working_on(home, model):
        if model.packages:
            is_found = fetch_packages(model.packages, model.beside(_NEW), wheels=origin)
        else:
            is_found = _gather(model, origin)
        if not is_found:
            raise TroubleError("not-this-model", folder=origin, name=model.name)
        _put_in_place(home, model, version="")
        _discard(model.staging)


def remove(home: Home, model: Model) -> None:
    """Raises TroubleError."""
    with _working_on(home, model, trouble="model-unremovable"):
        _discard(model.staging)
        with suppress(FileNotFoundError):
            model.folder.replace(model.beside(_OLD))


@contextmanager
def _working_on(home: Home, model: Model, trouble: str = "download-unwritable") -> Iterator[None]:
    work_folders = [model.beside(purpose) for purpose in (_NEW, _OLD, _UNZIPPED)]
    with held(home, model.folder, wait=0):
        try:
            home.models.mkdir(parents=True, exist_ok=True)
            _discard(*work_folders)
            yield
        except OSError as error:
            reason = error.strerror or type(error).__name__
            raise TroubleError(trouble, name=model.name, reason=reason) from error
        finally:
            _discard(*work_folders)


def _check_needs(home: Home, model: Model) -> None:
    if model.use == "piper" and not has_piper(home):
        raise TryLaterError("voice-needs-piper", name=model.name)


def _download(model: Model, progress: Callable[[float], None]) -> None:
    from voicegame.downloads.download import fetch

    model.staging.mkdir(exist_ok=True)
    if model.packages:
        if not fetch_packages(model.packages, model.beside(_NEW)):
            raise TryLaterError("packages-failed", name=model.name)
        return
    fetch(model, progress)
    archives = [source.name for source in model.sources if source.name.endswith(".zip")]
    if not _gather(model, model.staging / archives[0] if archives else model.staging):
        raise TroubleError("download-damaged", name=model.name)


def _gather(model: Model, origin: Path) -> bool:
    """False if the model is not in that zip or folder."""
    if not origin.is_dir():
        unzip(origin, model, model.beside(_UNZIPPED))
        origin = model.beside(_UNZIPPED)
    return copy_model(origin, model, model.beside(_NEW))


def _put_in_place(home: Home, model: Model, version: str) -> None:
    new, old = model.beside(_NEW), model.beside(_OLD)
    if not trial.works(home, model, new):
        raise TroubleError("model-fails-trial", name=model.name)
    (new / DAMAGE_MARK).unlink(missing_ok=True)
    write_stamp(new, version)
    with suppress(FileNotFoundError):
        model.folder.replace(old)
    try:
        new.replace(model.folder)
    except OSError:
        with suppress(FileNotFoundError):
            old.replace(model.folder)
        raise


def _discard(*paths: Path) -> None:
    """Of a link, only the link."""
    for path in paths:
        with suppress(OSError):
            path.unlink()
        shutil.rmtree(path, ignore_errors=True)
