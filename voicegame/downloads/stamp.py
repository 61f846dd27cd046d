"""The stamp, format 1, that a model's folder gets once the model has been tried.

It has the size and the checksum of every file, so that damage shows without loading anything.
"""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path

from voicegame.announcement import TroubleError
from voicegame.storage.files import read_json, write_json

FORMAT = 1
NAME = "installed.json"
DAMAGE_MARK = "damaged"
"""An empty file, left by a thorough check for the quick one to find."""


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class Stamp:
    folder: Path
    version: str
    """The catalogue's, or empty for a model that came from elsewhere."""
    files: dict[str, tuple[int, str]]
    """Sizes and checksums, by path within the folder."""

    def matches(self, *, thoroughly: bool = False) -> bool:
        """The quick check reads only the files that are newer than the stamp. Raises OSError."""
        stamp = self.folder / NAME
        stamped_at = stamp.stat().st_mtime_ns
        has_read = False
        for name, (size, digest) in self.files.items():
            status = (self.folder / name).stat()
            if status.st_size != size:
                return False
            if thoroughly or status.st_mtime_ns > stamped_at:
                has_read = True
                if checksum(self.folder / name) != digest:
                    return False
        if has_read:
            with suppress(OSError):
                stamp.touch()
        return True


def read_stamp(folder: Path) -> Stamp | None:
    """One that makes no sense counts as none, so that its model is tried afresh."""
    with suppress(TroubleError, KeyError, TypeError):
        match read_json(folder / NAME):
            case {"version": str(version), "files": dict(files)} if files:
                facts = {name: (each["bytes"], each["sha256"]) for name, each in files.items()}
                return Stamp(folder, version, facts)
    return None


def write_stamp(folder: Path, version: str) -> None:
    """Raises OSError."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    files = {
        name.as_posix(): {
            "bytes": (folder / name).stat().st_size,
            "sha256": checksum(folder / name),
        }
        for name in names
        if not _comes_and_goes(name)
    }
    write_json(folder / NAME, {"format": FORMAT, "version": version, "files": files})


def _comes_and_goes(name: Path) -> bool:
    is_hidden = name.name.startswith(".")
    return is_hidden or "__pycache__" in name.parts or name.as_posix() in (NAME, DAMAGE_MARK)
