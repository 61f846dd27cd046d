"""The models that can be had, and those that are installed."""

import os
import re
import tomllib
from contextlib import suppress
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec

from voicegame.announcement import TroubleError
from voicegame.downloads.layouts import READY, holds
from voicegame.downloads.stamp import DAMAGE_MARK, read_stamp
from voicegame.hearing.choice import NAMES
from voicegame.storage.home import Home

_BUILT_IN = Path(str(files("voicegame.models"))) / "catalogue.toml"
# Whisper helps most, so it is fetched first.
HEARING = ("whisper", "meaning", "vosk")
NATURAL_VOICE = ("library", "piper")
_USES = (*NAMES, *HEARING, *NATURAL_VOICE)
_PIPER_LIBRARY = "piper"
_FILE_NAME = r"^\w[\w.-]*\Z"


class Source(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    url: str
    bytes: int | None = None
    sha256: str | None = None

    def __post_init__(self) -> None:
        if not re.match(_FILE_NAME, self.name):
            raise ValueError(self.url)

    @property
    def name(self) -> str:
        return PurePosixPath(urlsplit(self.url).path).name


class Model(msgspec.Struct, frozen=True, kw_only=True, rename={"sources": "files"}):
    name: Annotated[str, msgspec.Meta(pattern=_FILE_NAME)]
    use: Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(_USES)})$")]
    languages: tuple[str, ...] = ()
    licence: str
    megabytes: int
    sources: tuple[Source, ...]
    folder: Path
    version: str = ""
    extra: bool = False
    packages: tuple[str, ...]
    """What pip fetches, for a library. It has no `sources`."""

    def beside(self, purpose: str) -> Path:
        """A hidden folder for work on it."""
        return self.folder.with_name(f".{self.name}.{purpose}")

    @property
    def staging(self) -> Path:
        """Where its download goes. While this exists, the player has agreed to the download."""
        return self.beside("partial")

    def note_agreement(self) -> None:
        with suppress(OSError):
            self.staging.mkdir(parents=True, exist_ok=True)

    @property
    def is_installed(self) -> bool:
        return self.has_its_files() and not (self.folder / DAMAGE_MARK).exists()

    @property
    def is_damaged(self) -> bool:
        return os.path.lexists(self.folder) and not self.is_installed

    @property
    def is_outdated(self) -> bool:
        """It still works, and is replaced only when the player asks for it by name."""
        stamp = read_stamp(self.folder)
        return bool(stamp and stamp.version and self.version not in ("", stamp.version))

    def has_its_files(self, *, thoroughly: bool = False) -> bool:
        with suppress(OSError, ValueError):
            if stamp := read_stamp(self.folder):
                return stamp.matches(self.folder, thoroughly=thoroughly)
            return any(holds(self.folder, each) for each in READY.get(self.use, [("*",)]))
        return False

    def serves(self, language: str) -> bool:
        return not self.languages or language in self.languages


class Catalogue:
    def __init__(self, home: Home) -> None:
        """Raises TroubleError."""
        self.models: dict[str, Model] = {}
        for path in (_BUILT_IN, home.catalogue):
            try:
                entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (OSError, ValueError) as error:
                raise TroubleError("bad-catalogue", file=path) from error
            self.models |= {name: _model(home, path, name, each) for name, each in entries.items()}

    def named(self, name: str) -> Model:
        """Raises TroubleError."""
        if name not in self.models:
            raise TroubleError("no-such-model", name=name, known=list(self.models))
        return self.models[name]

    def installed(self, use: str, language: str) -> list[Path]:
        return [m.folder for m in self.serving(language, use) if m.is_installed]

    def lacking_for_hearing(self, language: str) -> list[Model]:
        """The first model of each kind of which none is installed. The extras come last."""
        lacking = [model for use in HEARING for model in self._lacking(use, language)]
        return [model for model in lacking if not model.extra] or lacking

    def lacking_for_voice(self, language: str) -> list[Model]:
        """What a natural voice still needs. Nothing, for a language that has none."""
        if not self.serving(language, "piper"):
            return []
        return [*self.lacking_piper(), *self._lacking("piper", language)]

    def lacking_piper(self) -> list[Model]:
        """Nothing if it is in the game's folder, or was installed along with the game."""
        library = self.models[_PIPER_LIBRARY]
        return [] if find_spec(library.name) or library.is_installed else [library]

    def serving(self, language: str, *uses: str) -> list[Model]:
        models = self.models.values()
        return [m for use in uses for m in models if m.use == use and m.serves(language)]

    def _lacking(self, use: str, language: str) -> list[Model]:
        return [] if self.installed(use, language) else self.serving(language, use)[:1]


def has_piper(home: Home) -> bool:
    """Raises TroubleError."""
    return not Catalogue(home).lacking_piper()


def _model(home: Home, path: Path, name: str, entry: object) -> Model:
    try:
        given = msgspec.convert(entry, dict[str, Any])
        unused = "files" if given.get("use") == "library" else "packages"
        known = {"name": name, "folder": home.models / name, unused: ()}
        return msgspec.convert(given | known, Model, strict=False)
    except msgspec.ValidationError as error:
        raise TroubleError(
            "bad-catalogue-entry", file=path, name=name, reason=str(error)
        ) from error
