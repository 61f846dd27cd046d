"""From a zip or a folder to the files that the game loads."""

import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from voicegame.announcement import TroubleError
from voicegame.downloads.catalogue import Model
from voicegame.downloads.layouts import READY, holds
from voicegame.hearing.choice import find_vosk_model

_LARGEST_UNPACKED = 4 * 10**9


def unzip(archive: Path, model: Model, folder: Path) -> None:
    """Raises TroubleError, or OSError for the disk."""
    try:
        with zipfile.ZipFile(archive) as packed:
            entries = packed.infolist()
            paths = [way(e.filename) for e in entries for way in (PurePosixPath, PureWindowsPath)]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise TroubleError("archive-escapes", name=model.name)
            if sum(entry.file_size for entry in entries) > _LARGEST_UNPACKED:
                raise TroubleError("download-damaged", name=model.name)
            packed.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise TroubleError("download-damaged", name=model.name) from error


def copy_model(origin: Path, model: Model, folder: Path) -> bool:
    """False if it is not in or just below `origin`. Raises TroubleError, or OSError."""
    if model.use == "vosk":
        return _copy_vosk(origin, folder)
    if model.use not in READY:
        shutil.copytree(origin, folder)
        return True
    for each in (origin, *sorted(origin.glob("*/"))):
        for patterns in READY[model.use]:
            if holds(each, patterns):
                folder.mkdir()
                for path in (path for pattern in patterns for path in each.glob(pattern)):
                    shutil.copyfile(path, folder / path.name)
                return True
    return False


def _copy_vosk(origin: Path, folder: Path) -> bool:
    try:
        found = find_vosk_model(origin)
    except TroubleError:
        return False
    shutil.copytree(found, folder, copy_function=shutil.copyfile)
    return True
