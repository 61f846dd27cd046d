"""Logging what went wrong, with nothing that anybody said."""

import logging
import traceback
from contextlib import suppress
from pathlib import Path

log = logging.getLogger("voicegame")
log.addHandler(logging.NullHandler())
_KEPT_CHARACTERS = 50_000


def where_raised(error: BaseException) -> str:
    """The code's own lines only: an error's message might hold what was said."""
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__, "\n"])


class LogFile(logging.Handler):
    """Keeps the end of the log. A folder that is missing or full must not add to the trouble."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            before = self._path.read_text("utf-8", "replace") if self._path.exists() else ""
            text = f"{before}{self.format(record).rstrip()}\n"
            self._path.write_text(text[-_KEPT_CHARACTERS:], "utf-8", "replace")
