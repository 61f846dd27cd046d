"""The small model alone, for a language with no other. It hears only places and short commands."""

from voicegame.announcement import TroubleError, part
from voicegame.commands import Command
from voicegame.hearing import joining, weights
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.trained import LONGEST_SECONDS, SMALL, TrainedModel, is_learnt, spectrogram
from voicegame.hearing.utterance import Utterance
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion


def load(folder: None, language: Language) -> Recognizer:
    """Raises TroubleError."""
    if not is_learnt(language):
        raise TroubleError("no-recognizer", code=language.code)
    return SmallRecognizer(language)


class SmallRecognizer(Recognizer):
    name = SMALL
    reads_freely = False
    longest_seconds = LONGEST_SECONDS
    warning = part("hears-little")

    def __init__(self, language: Language) -> None:
        self.model = TrainedModel(SMALL, language, spectrogram)

    def prepare(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        search, belief = joining.Search({}), self.believe(utterance)
        chances = joining.chances(search, belief, self._grammar, weights.SMALL_ALONE)
        return Opinion(joining.unsearched_words(chances, search, self._grammar), chances)
