"""Whisper as a recogniser: it scores the commands instead of writing freely."""

import re
from collections import defaultdict
from collections.abc import Sequence
from math import exp, log
from pathlib import Path

import soxr

from voicegame.audio.samples import RATE, Samples, at_peak
from voicegame.commands import DECOYS, Action, Command, Phrase
from voicegame.hearing.endpointer import Utterance
from voicegame.hearing.recognizer import Opinion
from voicegame.hearing.recognizers.whisper.network import Network, Tree
from voicegame.hearing.recognizers.whisper.search import score_phrases
from voicegame.hearing.recognizers.whisper.tokens import Tokens
from voicegame.language.grammar import Grammar

# Corrections to Whisper's log-probabilities, from a logistic fit on the tuning speakers.
# It undervalues long phrases and bare letters, and likes to leave words out.
_OTHER_TALK = -4.6
_FOR_EACH_LETTER = 0.33
_COUNTED_LETTERS = 13
_TOO_SHORT_FOR_THE_SOUND = -4.3
_LETTERED = 1.6
_SECOND_PLACE = -0.8
_DECOYS = {Action.ROW: -1.4, Action.FACE: -1.0}
_SECONDS_A_LETTER = 0.075
# In text, one is by far the likeliest number to follow a word; the prompt makes zero likely too.
_FIRST_COLUMN = -1.0
_ZERO = -2.0

_SURELY_NOT, _SURE = 0.01, 0.97
_SECOND_SPEED = 1.1
_SECOND_LEAD_SECONDS = 0.15

_Reading = dict[Phrase, tuple[float, str]]
"""Each phrase's weight, and its likeliest spelling."""


class WhisperRecognizer:
    name = "whisper"

    def __init__(self, folder: Path, language: str) -> None:
        """Raises KeyError for a language that Whisper does not know."""
        self._network = Network(folder)
        self._tokens = Tokens(folder)
        self._language = language
        self._opening = self._tokens.opening(language, "")

    def prepare(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._opening = self._tokens.opening(self._language, grammar.vocabulary.whisper_prompt)

    def hear(self, utterance: Utterance) -> Opinion:
        """A doubtful sound is heard again another way, since the two seldom err alike."""
        readings = [self._read(utterance.samples, utterance)]
        opinion = _opinion(readings)
        if _is_doubtful(opinion):
            bare = utterance.with_lead(_SECOND_LEAD_SECONDS)
            readings.append(self._read(soxr.resample(bare, _SECOND_SPEED * RATE, RATE), utterance))
            opinion = _opinion(readings)
        return opinion

    def _read(self, samples: Samples, utterance: Utterance) -> _Reading:
        tree = Tree(self._network, self._network.encode(at_peak(samples, 0.5)))
        found = score_phrases(tree, self._tokens, self._opening, self._grammar)
        return {
            phrase: (probability * exp(_correction(phrase, text, utterance.sounding)), text)
            for phrase, (probability, text) in found.items()
        }


def _opinion(readings: Sequence[_Reading]) -> Opinion:
    weights: dict[Phrase, float] = defaultdict(float)
    for reading in readings:
        for phrase, (weight, _) in reading.items():
            weights[phrase] += weight / len(readings)
    if not weights:
        return Opinion()
    best = max(weights, key=weights.__getitem__)
    _, text = max(reading[best] for reading in readings if best in reading)
    total = sum(weights.values()) + exp(_OTHER_TALK)
    return Opinion(text, {phrase: weight / total for phrase, weight in weights.items()})


def _is_doubtful(opinion: Opinion) -> bool:
    chances = opinion.by_commands.items()
    best = max((each for commands, each in chances if commands[0].action not in DECOYS), default=0)
    return _SURELY_NOT < best < _SURE


def _correction(phrase: Phrase, text: str, seconds: float) -> float:
    # A digit takes as long to say as a word of four letters, and a lone letter as one of three.
    words = re.findall(r"\d|[^\W\d]+", text)
    letters = sum(4 if word.isdigit() else max(3, len(word)) for word in words)
    overlong = max(0.0, log(seconds / (0.1 + _SECONDS_A_LETTER * letters)))
    return (
        _FOR_EACH_LETTER * min(letters, _COUNTED_LETTERS)
        + _TOO_SHORT_FOR_THE_SOUND * overlong**2
        + _LETTERED * (phrase.lettered and phrase.action is not Action.ROW)
        + _SECOND_PLACE * (len(phrase.commands) > 1)
        + _FIRST_COLUMN * sum(bool(c.place and c.place.column == 1) for c in phrase.commands)
        + _ZERO * (phrase.commands[0] == Command(Action.NUMBER, (0,)))
        + _DECOYS.get(phrase.action, 0)
    )
