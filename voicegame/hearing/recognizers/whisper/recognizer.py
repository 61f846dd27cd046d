"""Whisper as a recogniser: the grammar's phrases compete with what the sound freely reads as."""

from collections.abc import Mapping
from math import exp
from pathlib import Path

import numpy as np
import soxr

from voicegame.audio.samples import RATE
from voicegame.commands import MOVES, Command, Phrase
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.recognizers.whisper.proof import unproven
from voicegame.hearing.recognizers.whisper.search import Transcript
from voicegame.hearing.recognizers.whisper.signs import Signs, candidates, signs_of
from voicegame.hearing.recognizers.whisper.transcriber import Transcriber, Transcripts
from voicegame.hearing.utterance import Utterance
from voicegame.hearing.weights import WHISPER
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

_WEIGHTS = Signs(**WHISPER)
_LEAD_SECONDS = 0.25
_SURELY_NOT, _SURE = 0.1, 0.95
_SECOND_SPEED = 1.1
_SECOND_LEAD_SECONDS = 0.15
_SURE_AT_A_GLANCE, _AHEAD_AT_A_GLANCE = -2.6, 1.2
_LEAST_SCORE_A_TOKEN = -1.0
# How Whisper notes music, laughter and other noises.
_NOT_WORDS = "[(*♪"


class WhisperRecognizer(Recognizer):
    name = "whisper"
    rank = 2

    def __init__(self, folder: Path, language: Language) -> None:
        """Raises KeyError for a language that Whisper does not know."""
        self.transcriber = Transcriber(folder, language.base, language.vocabulary.whisper_prompt)

    def prepare(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def glance(self, utterance: Utterance) -> Phrase | None:
        spellings = self.transcriber.read_roughly(utterance.with_lead(_LEAD_SECONDS), self._grammar)
        found = candidates(spellings, self._grammar)
        best = max(found, key=lambda phrase: found[phrase].score, default=None)
        if best is None or not _is_place_in_words(best):
            return None
        rivals = [each.score + _AHEAD_AT_A_GLANCE for p, each in found.items() if p != best]
        return best if found[best].score > max([_SURE_AT_A_GLANCE, *rivals]) else None

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        """A doubtful move is heard again another way, since the two seldom err alike."""
        transcripts = self.transcriber.read(utterance.with_lead(_LEAD_SECONDS), self._grammar)
        odds = self._odds(transcripts, utterance)
        chances = _chances(odds)
        if _has_doubtful_move(chances):
            bare = utterance.with_lead(_SECOND_LEAD_SECONDS)
            faster = soxr.resample(bare, _SECOND_SPEED * RATE, RATE)
            chances = _joined(
                odds, self._odds(self.transcriber.read(faster, self._grammar), utterance)
            )
        spelt = candidates(transcripts.spellings, self._grammar)
        text = spelt[max(chances, key=chances.__getitem__)].text if chances else ""
        free = [each for each in (transcripts.prompted, transcripts.plain) if _is_words(each)]
        return Opinion(
            text,
            chances,
            tuple(each.text for each in free),
            has_words=_is_words(transcripts.plain) and any(map(_is_distinct, free)),
            unproven=unproven(chances, transcripts, self._grammar, utterance.abruptness),
        )

    def signs(self, utterance: Utterance) -> dict[Phrase, Signs]:
        """What the weights are fitted on."""
        transcripts = self.transcriber.read(utterance.with_lead(_LEAD_SECONDS), self._grammar)
        return signs_of(transcripts, self._grammar, utterance)

    def _odds(self, transcripts: Transcripts, utterance: Utterance) -> dict[Phrase, float]:
        """Against other talk."""
        signs = signs_of(transcripts, self._grammar, utterance)
        return {phrase: exp(np.dot(_WEIGHTS, each)) for phrase, each in signs.items()}


def _chances(odds: Mapping[Phrase, float]) -> dict[Phrase, float]:
    total = 1 + sum(odds.values())
    return {phrase: each / total for phrase, each in odds.items()}


def _joined(first: Mapping[Phrase, float], second: Mapping[Phrase, float]) -> dict[Phrase, float]:
    """The surer reading may settle a place said in words. Anything else needs both."""
    pooled = _chances(
        {phrase: (odds + second.get(phrase, 0)) / 2 for phrase, odds in first.items()}
    )
    if _is_place_in_words(max(pooled, key=pooled.__getitem__)):
        return pooled
    again = _chances(second)
    return {
        phrase: (chance + again.get(phrase, 0)) / 2 for phrase, chance in _chances(first).items()
    }


def _is_place_in_words(phrase: Phrase) -> bool:
    return phrase.commands[0].place is not None and not phrase.lettered


def _has_doubtful_move(chances: Mapping[Phrase, float]) -> bool:
    by_commands = Opinion(chances=chances).by_commands
    moves = [each for commands, each in by_commands.items() if commands[0].action in MOVES]
    return _SURELY_NOT < max(moves, default=0) < _SURE


def _is_words(transcript: Transcript) -> bool:
    return any(map(str.isalnum, transcript.text)) and transcript.text[0] not in _NOT_WORDS


def _is_distinct(transcript: Transcript) -> bool:
    return transcript.score / (len(transcript.tokens) + 1) > _LEAST_SCORE_A_TOKEN
