"""Where the game keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls) -> "Home":
        chosen = os.environ.get("VOICEGAME_HOME")
        folder = Path(chosen).expanduser() if chosen else user_data_path("voicegame", False)
        return cls(folder.absolute())

    @property
    def settings(self) -> Path:
        return self.folder / "settings.json"

    @property
    def records(self) -> Path:
        return self.folder / "records.json"

    @property
    def hosting(self) -> Path:
        return self.folder / "hosting.json"

    @property
    def tickets(self) -> Path:
        return self.folder / "tickets.json"

    @property
    def saves(self) -> Path:
        return self.folder / "saves"

    @property
    def locks(self) -> Path:
        return self.folder / "locks"

    @property
    def models(self) -> Path:
        return self.folder / "models"

    @property
    def catalogue(self) -> Path:
        return self.folder / "models.toml"

    @property
    def locales(self) -> Path:
        return self.folder / "locales"

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    @property
    def helper_log(self) -> Path:
        return self.folder / "helpers.log"

    @property
    def crash_log(self) -> Path:
        return self.folder / "crash.log"
