"""Putting a model in place: whole, or not at all."""

import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from voicegame.announcement import TroubleError
from voicegame.downloads.catalogue import Model
from voicegame.hearing.choice import find_vosk_model
from voicegame.storage.home import Home
from voicegame.storage.locks import claim

_LARGEST_UNPACKED = 4 * 10**9
_WORTH_RESUMING = ("download-failed", "download-unwritable")


def install(home: Home, model: Model, progress: Callable[[float], None]) -> None:
    """Download it. Raises TroubleError."""
    from voicegame.downloads.download import fetch

    with _staged(home, model):
        fetch(model, progress)
        for source in model.sources:
            if source.name.endswith(".zip"):
                _unpack(model.staging / source.name, model)
                (model.staging / source.name).unlink()


def install_from(home: Home, model: Model, origin: Path) -> None:
    """Take it from a zip or a folder. Raises TroubleError."""
    if not origin.exists():
        raise TroubleError("no-such-file", file=origin)
    with _staged(home, model):
        shutil.rmtree(model.staging)
        if not origin.is_dir():
            _unpack(origin, model)
        else:
            shutil.copytree(_model_within(origin, model), model.staging)


def remove(model: Model) -> None:
    """Raises TroubleError."""
    try:
        shutil.rmtree(model.staging, ignore_errors=True)
        if model.is_installed:
            shutil.rmtree(model.folder.replace(model.staging))
    except OSError as error:
        raise TroubleError("cannot-write", file=model.folder, reason=error.strerror) from error


@contextmanager
def _staged(home: Home, model: Model) -> Iterator[None]:
    lock = claim(home, model.folder)
    try:
        try:
            model.staging.mkdir(parents=True, exist_ok=True)
            yield
            _finish(model)
        except OSError as error:
            reason = error.strerror or type(error).__name__
            raise TroubleError("download-unwritable", name=model.name, reason=reason) from error
    except TroubleError as error:
        if error.part.message in _WORTH_RESUMING:
            with suppress(OSError):
                model.staging.rmdir()
        else:
            shutil.rmtree(model.staging, ignore_errors=True)
        raise
    finally:
        lock.release()


def _finish(model: Model) -> None:
    try:
        found = _model_within(model.staging, model)
    except TroubleError as error:
        raise TroubleError("download-damaged", name=model.name) from error
    if model.use == "whisper" and not (found / "decoder.onnx").exists():
        from voicegame.hearing.recognizers.whisper.convert import convert

        try:
            convert(found)
        except OSError:
            raise
        except Exception as error:  # A file of another kind can fail in any way.
            raise TroubleError("download-damaged", name=model.name) from error
    outdated = model.folder.with_name(f".{model.name}.old")
    shutil.rmtree(outdated, ignore_errors=True)
    if model.is_installed:
        model.folder.replace(outdated)
    found.replace(model.folder)
    for leftover in (outdated, model.staging):
        shutil.rmtree(leftover, ignore_errors=True)


def _model_within(folder: Path, model: Model) -> Path:
    if model.use == "vosk":
        return find_vosk_model(folder)
    small = [source.name for source in model.sources if source.name.endswith(".json")]
    for each in (folder, *sorted(folder.glob("*/"))):
        weights = any(each.glob("*.onnx")) or any(each.glob("*.safetensors"))
        if weights and all((each / name).is_file() for name in small):
            return each
    raise TroubleError("not-this-model", folder=folder, name=model.name)


def _unpack(archive: Path, model: Model) -> None:
    try:
        with zipfile.ZipFile(archive) as packed:
            entries = packed.infolist()
            paths = [way(e.filename) for e in entries for way in (PurePosixPath, PureWindowsPath)]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise TroubleError("archive-escapes", name=model.name)
            if sum(entry.file_size for entry in entries) > _LARGEST_UNPACKED:
                raise TroubleError("download-damaged", name=model.name)
            packed.extractall(model.staging)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise TroubleError("download-damaged", name=model.name) from error
