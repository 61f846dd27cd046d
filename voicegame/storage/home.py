"""Where the game keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from voicegame.storage.files import is_same_file, real_path


@dataclass(frozen=True)
class Home:
    folder: Path

    @classmethod
    def find(cls) -> "Home":
        chosen = os.environ.get("VOICEGAME_HOME")
        folder = Path(chosen).expanduser() if chosen else user_data_path("voicegame", False)
        return cls(folder.absolute())

    def owns(self, path: Path) -> bool:
        """Whether the game keeps something other than a save there, or may come to."""
        files = (self.settings, self.records, self.hosting, self.tickets, self.catalogue)
        lists = (self.play_order, self.saved_elsewhere)
        logs = (self.helper_log, self.helper_log.with_suffix(".log.1"), self.crash_log)
        folders = (self.locks, self.models, self.locales, self.cache)
        is_inside = any(real_path(path).is_relative_to(real_path(each)) for each in folders)
        own = (self.folder, self.saves, *files, *lists, *logs)
        return is_inside or any(is_same_file(path, each) for each in own)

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
    def play_order(self) -> Path:
        return self.saves / "played.list"

    @property
    def saved_elsewhere(self) -> Path:
        """Games of `--save` that are yet to be taken into `play_order`."""
        return self.saves / "elsewhere.list"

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
