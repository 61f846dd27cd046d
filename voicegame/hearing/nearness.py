"""Whether speech comes from the table, or from further off."""

from collections import deque
from statistics import median

from voicegame.hearing.utterance import Utterance

_REMEMBERED_COMMANDS = 9
_FAR_DB = 11.0
_FAINTEST_DB = -42.0


class Nearness:
    """Learns how loud the players are from the commands that they give."""

    def __init__(self) -> None:
        self._peaks: deque[float] = deque(maxlen=_REMEMBERED_COMMANDS)

    def note_command(self, utterance: Utterance) -> None:
        self._peaks.append(utterance.peak)

    def is_far(self, utterance: Utterance) -> bool:
        return utterance.peak < (median(self._peaks) - _FAR_DB if self._peaks else _FAINTEST_DB)
