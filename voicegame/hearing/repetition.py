"""Whether somebody is saying a thing again, as people do when the game has passed them over."""

from itertools import pairwise
from math import inf

from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Heard
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import similarity, split

_SOON_SECONDS = 20.0
_ALIKE = 0.7


class Repetition:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._unanswered, self._ended = "", -inf

    def note(self, heard: Heard, utterance: Utterance) -> None:
        is_unanswered = heard.is_clear and not heard.commands
        self._unanswered, self._ended = heard.text, utterance.end if is_unanswered else -inf

    def is_again(self, heard: Heard, utterance: Utterance) -> bool:
        """In much the same words, or with the same place among others."""
        if utterance.start - self._ended > _SOON_SECONDS:
            return False
        has_same_place = bool(self._places(heard.text) & self._places(self._unanswered))
        return has_same_place or similarity(heard.text, self._unanswered) >= _ALIKE

    def _places(self, text: str) -> set[tuple[object, object]]:
        filler = self._vocabulary.filler
        pairs = (
            (filler("row_word", (first,)), filler("column", (second,)))
            for first, second in pairwise(split(text))
        )
        return {(row.value, column.value) for row, column in pairs if row and column}
