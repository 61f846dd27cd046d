"""Whether somebody is saying a thing again, as people do when the game has passed them over."""

from math import inf

from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Heard
from voicegame.understanding.words import similarity

_SOON_SECONDS = 20.0
_ALIKE = 0.7


class Repetition:
    def __init__(self) -> None:
        self._unanswered, self._ended = "", -inf

    def note(self, heard: Heard, utterance: Utterance) -> None:
        is_unanswered = heard.is_clear and not heard.commands
        self._unanswered, self._ended = heard.text, utterance.end if is_unanswered else -inf

    def is_again(self, heard: Heard, utterance: Utterance) -> bool:
        is_soon = utterance.start - self._ended < _SOON_SECONDS
        return is_soon and similarity(heard.text, self._unanswered) >= _ALIKE
