"""How an installation can fail without fault in what has been downloaded."""

from voicegame.announcement import TroubleError


class TryLaterError(TroubleError):
    """What has come so far is kept for the next try."""
