"""The stamp, format 1, that a model's folder gets once the model has been tried.

It has the size and the checksum of every file, so that damage shows without loading anything.
"""

from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Annotated

import msgspec

from voicegame.announcement import TroubleError
from voicegame.storage.files import read_json, write_json

FORMAT = 1
NAME = "installed.json"
DAMAGE_MARK = "damaged"
"""An empty file, left by a thorough check for the quick one to find."""


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


class Facts(msgspec.Struct, frozen=True):
    bytes: int
    sha256: str


class Stamp(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    version: str
    """The catalogue's, or empty for a model that came from elsewhere."""
    files: Annotated[dict[str, Facts], msgspec.Meta(min_length=1)]
    """By path within the folder."""

    def matches(self, folder: Path, *, thoroughly: bool = False) -> bool:
        """The quick check reads only the files that are newer than the stamp. Raises OSError."""
        stamp = folder / NAME
        stamped_at = stamp.stat().st_mtime_ns
        has_read = False
        for name, facts in self.files.items():
            status = (folder / name).stat()
            if status.st_size != facts.bytes:
                return False
            if thoroughly or status.st_mtime_ns > stamped_at:
                has_read = True
                if checksum(folder / name) != facts.sha256:
                    return False
        if has_read:
            with suppress(OSError):
                stamp.touch()
        return True


def read_stamp(folder: Path) -> Stamp | None:
    """One that makes no sense counts as none, so that its model is tried afresh."""
    with suppress(TroubleError, msgspec.ValidationError):
        return msgspec.convert(read_json(folder / NAME), Stamp)
    return None


def write_stamp(folder: Path, version: str) -> None:
    """Raises OSError."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    files = {
        name.as_posix(): Facts((folder / name).stat().st_size, checksum(folder / name))
        for name in names
        if not _comes_and_goes(name)
    }
    write_json(folder / NAME, msgspec.to_builtins(Stamp(version=version, files=files)))


def _comes_and_goes(name: Path) -> bool:
    is_hidden = name.name.startswith(".")
    return is_hidden or "__pycache__" in name.parts or name.as_posix() in (NAME, DAMAGE_MARK)
