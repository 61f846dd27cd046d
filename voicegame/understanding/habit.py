"""How this table names its places."""

from collections import deque

from voicegame.commands import Action
from voicegame.inputs import Heard
from voicegame.situation import Situation
from voicegame.understanding.speech import doubted

_REMEMBERED_PLACES = 8
_PLACES_FOR_A_HABIT = 3


class Habit:
    """Where everybody says NATO words, a bare letter is more likely a word that sounds like one."""

    def __init__(self) -> None:
        self._were_lettered: deque[bool] = deque(maxlen=_REMEMBERED_PLACES)
        self._last = Heard("")

    def applied(self, heard: Heard, situation: Situation) -> Heard:
        says_words = len(self._were_lettered) >= _PLACES_FOR_A_HABIT
        says_words &= not any(self._were_lettered)
        is_unusual = says_words and _is_flip(heard) and heard.lettered
        if is_unusual and heard.commands[0] != situation.asked:
            return doubted(heard, situation)
        return heard

    def note(self, heard: Heard) -> None:
        """A place that was asked about counts once it gets its yes."""
        if not heard.commands:
            return
        confirms = heard.commands[0].action is Action.YES and self._last.ask
        meant = self._last if confirms else heard
        if _is_flip(meant) and not heard.ask:
            self._were_lettered.append(meant.lettered)
        self._last = heard


def _is_flip(heard: Heard) -> bool:
    return bool(heard.commands) and heard.commands[0].action is Action.FLIP
