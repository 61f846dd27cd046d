"""The models that can be had, and those that are installed."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from voicegame.announcement import TroubleError
from voicegame.hearing.choice import NAMES
from voicegame.storage.home import Home

_BUILT_IN = Path(str(files("voicegame.models"))) / "catalogue.toml"
# Whisper helps most, so it is fetched first.
HEARING = ("whisper", "meaning", "vosk")
_USES = (*NAMES, "meaning", "piper")


@dataclass(frozen=True)
class Source:
    url: str
    bytes: int | None = None
    sha256: str | None = None

    @property
    def name(self) -> str:
        return PurePosixPath(urlsplit(self.url).path).name


@dataclass(frozen=True)
class Model:
    name: str
    use: str
    languages: tuple[str, ...]
    licence: str
    megabytes: int
    sources: tuple[Source, ...]
    folder: Path

    @property
    def staging(self) -> Path:
        """Where it is put together. While this exists, the player has agreed to the download."""
        return self.folder.with_name(f".{self.name}.partial")

    @property
    def is_installed(self) -> bool:
        return self.folder.is_dir()

    def serves(self, language: str) -> bool:
        return not self.languages or language in self.languages


class Catalogue:
    def __init__(self, home: Home) -> None:
        """Raises TroubleError."""
        self.models: dict[str, Model] = {}
        for path in (_BUILT_IN, home.catalogue):
            try:
                entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))
                self.models |= {n: _model(n, entry, home) for n, entry in entries.items()}
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
                raise TroubleError("bad-catalogue", file=path) from error

    def named(self, name: str) -> Model:
        """Raises TroubleError."""
        if name not in self.models:
            raise TroubleError("no-such-model", name=name, known=list(self.models))
        return self.models[name]

    def installed(self, use: str, language: str) -> list[Path]:
        return [m.folder for m in self._serving(language) if m.use == use and m.is_installed]

    def lacking_for_hearing(self, language: str) -> list[Model]:
        """The first model of each kind of which none is installed."""
        lacking = (use for use in HEARING if not self.installed(use, language))
        firsts = (next((m for m in self._serving(language) if m.use == u), None) for u in lacking)
        return list(filter(None, firsts))

    def _serving(self, language: str) -> list[Model]:
        return [model for model in self.models.values() if model.serves(language)]


def _model(name: str, entry: Any, home: Home) -> Model:
    sources = tuple(Source(**source) for source in entry["files"])
    names = [name, *(source.name for source in sources)]
    if entry["use"] not in _USES or not all(re.fullmatch(r"\w[\w.-]*", each) for each in names):
        raise ValueError(name)
    languages = tuple(entry.get("languages", ()))
    facts = (entry["licence"], int(entry["megabytes"]), sources, home.models / name)
    return Model(name, entry["use"], languages, *facts)
