"""Logging what went wrong, with nothing that anybody said."""

import logging
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

log = logging.getLogger("voicegame")
log.addHandler(logging.NullHandler())
_MAX_BYTES = 50_000


def where_raised(error: BaseException) -> str:
    """The code's own lines only: an error's message might hold what was said."""
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__, "\n"])


class LogFile(RotatingFileHandler):
    def __init__(self, path: Path) -> None:
        super().__init__(
            path, maxBytes=_MAX_BYTES, backupCount=1, encoding="utf-8", errors="replace", delay=True
        )
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        # Windows lets no other game rotate a file that is open.
        with suppress(OSError), closing(self):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A disk that is full must not add to the trouble."""
