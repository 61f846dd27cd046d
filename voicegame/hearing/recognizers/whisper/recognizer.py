"""Whisper as a recogniser: the grammar's phrases compete with what the sound freely reads as."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from voicegame.commands import Command, Phrase
from voicegame.hearing import joining, weights
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.recognizers.whisper.search import Transcript
from voicegame.hearing.recognizers.whisper.signs import (
    WIDEST_GAP,
    Signs,
    candidates,
    parse,
    signs_of,
)
from voicegame.hearing.recognizers.whisper.transcriber import Transcriber, Transcripts
from voicegame.hearing.trained import HEAD, TrainedModel, is_learnt
from voicegame.hearing.utterance import Utterance
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

_LEAD_SECONDS = 0.25
_LEAST_SCORE_A_TOKEN = -1.0
# How Whisper notes music, laughter and other noises.
_NOT_WORDS = "[(*♪"


class WhisperRecognizer(Recognizer):
    name = "whisper"
    rank = 2

    def __init__(self, folder: Path, language: Language) -> None:
        """Raises KeyError for a language that Whisper does not know."""
        self.transcriber = Transcriber(folder, language.base, language.vocabulary.whisper_prompt)
        if is_learnt(language):
            self.model = TrainedModel(HEAD, language, self.transcriber.network.features)

    def prepare(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        grammar, transcripts = self._grammar, self._read(utterance)
        search = self.weighed(signs_of(transcripts, grammar, utterance), weights.WHISPER)
        belief = self.believe(utterance)
        chances = joining.chances(search, belief, grammar, weights.WHISPER_AND_HEAD)
        spelt = candidates(transcripts.spellings, grammar)
        best = max(spelt, key=chances.__getitem__, default=None)
        text = spelt[best].text if best else ""
        unchecked = (each for each in chances if joining.is_unchecked(each, belief))
        free = [each for each in (transcripts.prompted, transcripts.plain) if _is_words(each)]
        return Opinion(
            joining.unsearched_words(chances, search, grammar) or text,
            chances,
            tuple(each.text for each in free),
            has_words=_is_words(transcripts.plain) and any(map(_is_distinct, free)),
            unproven=frozenset(p for p in unchecked if not self._is_written(p, transcripts)),
        )

    def signs(self, utterance: Utterance) -> dict[Phrase, Signs]:
        """What the weights are fitted on."""
        return signs_of(self._read(utterance), self._grammar, utterance)

    @staticmethod
    def weighed(signs: Mapping[Phrase, Signs], by: Mapping[str, float]) -> joining.Search:
        found = {phrase: float(np.dot(Signs(**by), each)) for phrase, each in signs.items()}
        talk = ((each.behind_plain, each.plain_rival) for each in signs.values())
        return joining.Search(found, *next(talk, (WIDEST_GAP, 0)))

    def _read(self, utterance: Utterance) -> Transcripts:
        return self.transcriber.read(utterance.with_lead(_LEAD_SECONDS), self._grammar)

    def _is_written(self, phrase: Phrase, transcripts: Transcripts) -> bool:
        """After the prompt, Whisper writes a letter and a number for words such as "before"."""
        free = [transcripts.plain, *([] if phrase.lettered else [transcripts.prompted])]
        written = filter(None, (parse(each.text, self._grammar) for each in free))
        return any(each.commands == phrase.commands for each in written)


def _is_words(transcript: Transcript) -> bool:
    return any(map(str.isalnum, transcript.text)) and transcript.text[0] not in _NOT_WORDS


def _is_distinct(transcript: Transcript) -> bool:
    return transcript.score / (len(transcript.tokens) + 1) > _LEAST_SCORE_A_TOKEN
