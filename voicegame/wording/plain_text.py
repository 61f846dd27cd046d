"""Other people's text, made safe to show."""

import unicodedata

_JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """Without whatever would steer a terminal or turn the line around."""
    spaced = " ".join(text.split())
    return "".join(c for c in spaced if unicodedata.category(c)[0] != "C" or c in _JOINERS)
