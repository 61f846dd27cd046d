"""The models that were trained on the game's own places and short commands. See `training/`."""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from engine import Place
from voicegame.audio.samples import RATE, Samples, at_peak, at_speed
from voicegame.commands import Command, Phrase, flip
from voicegame.hearing.graphs import MODELS, load_graph
from voicegame.hearing.kinds import LANGUAGES, ONE_PLACE, ROWS, SHORT_COMMANDS, Kind, kind_of
from voicegame.hearing.spectrogram import HOP, log_mel
from voicegame.hearing.utterance import Utterance
from voicegame.language import Language, find_language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.words import squash

SMALL, HEAD = "small", "head"
LONGEST_SECONDS = 2.8
_LEAD_SECONDS, _TAIL_SECONDS = 0.2, 0.16
_SURE_AT_A_GLANCE = 0.85
_SPEEDS = {SMALL: (0.92, 1.0, 1.08), HEAD: (1.0,)}
"""A mistake seldom comes again at another speed, but only the small model is cheap to ask again."""


class Belief(NamedTuple):
    """Log-chances. The row and the column mean something only if the kind has one place."""

    kinds: Samples
    rows: Samples
    columns: Samples

    def log_chance(self, phrase: Phrase) -> float:
        kind = kind_of(phrase)
        of_kind = self.kinds[list(ONE_PLACE) if kind in ONE_PLACE else [kind]]
        return float(np.logaddexp.reduce(of_kind)) + self.if_a_place(phrase)

    def if_a_place(self, phrase: Phrase) -> float:
        """The log-chance of its row and column, or zero if it is not of one place."""
        place = phrase.commands[0].place
        if place is None or kind_of(phrase) not in ONE_PLACE:
            return 0
        return float(self.rows[ROWS.index(place.row)] + self.columns[place.column - 1])

    @property
    def place(self) -> Phrase:
        """The likeliest one."""
        kind = max(ONE_PLACE, key=self.kinds.__getitem__)
        place = Place(ROWS[self.rows.argmax()], int(self.columns.argmax()) + 1)
        is_lettered, is_loose = kind is Kind.PLACE_IN_LETTERS, kind is Kind.PLACE_IN_A_SENTENCE
        return Phrase((flip(place),), lettered=is_lettered, loose=is_loose)

    @property
    def short_command(self) -> Phrase:
        """The likeliest one."""
        action = max(SHORT_COMMANDS, key=lambda each: self.kinds[SHORT_COMMANDS[each]])
        return Phrase((Command(action),))


class TrainedModel:
    def __init__(self, name: str, language: Language, read: Callable[[Samples], Samples]) -> None:
        """`read` makes its features from a sound."""
        self._graph = load_graph(MODELS / f"{name}.onnx")
        self._language = [LANGUAGES.index(language.base)]
        self._read = read
        self._speeds = _SPEEDS[name]

    def believe(self, utterance: Utterance) -> Belief | None:
        """None for speech that is longer than any that it learnt from."""
        if utterance.seconds > LONGEST_SECONDS:
            return None
        sound = model_input(utterance)
        return _pooled([self._run(at_speed(sound, each)) for each in self._speeds])

    def glance(self, utterance: Utterance) -> Phrase | None:
        belief = self.believe(utterance)
        if belief is None or kind_of(place := belief.place) is not Kind.PLACE_IN_WORDS:
            return None
        return place if exp(belief.log_chance(place)) >= _SURE_AT_A_GLANCE else None

    def _run(self, sound: Samples) -> Belief:
        feed = {"features": self._read(sound)[None], "language": self._language}
        return Belief(*(each[0] for each in self._graph.run(None, feed)))


def _pooled(beliefs: Sequence[Belief]) -> Belief:
    means = (np.mean(each, axis=0) for each in zip(*beliefs, strict=True))
    return Belief(*(each - np.logaddexp.reduce(each) for each in means))


def is_learnt(language: Language) -> bool:
    """A translator's folder may say places and short commands in words that they never heard."""
    if language.base not in LANGUAGES:
        return False
    own = find_language(language.base)
    return language.folders == own.folders or _words(language) <= _words(own)


def _words(language: Language) -> set[tuple[object, str]]:
    grammar = Grammar(language.vocabulary)
    fillers = (*grammar.slots["row"], *grammar.slots["column"])
    forms = (each for each in grammar.forms if each.command.action in SHORT_COMMANDS)
    return {
        *((each.value, squash(each.spellings[0])) for each in fillers),
        *((each.command.action, squash("".join(each.parts))) for each in forms),
    }


def model_input(utterance: Utterance) -> Samples:
    lead = min(utterance.lead, _LEAD_SECONDS)
    length = round((lead + utterance.seconds + _TAIL_SECONDS) * RATE)
    return at_peak(utterance.with_lead(_LEAD_SECONDS)[:length], 0.5)


def spectrogram(samples: Samples) -> Samples:
    """What the small model reads: a row for each 10 ms."""
    return log_mel(samples, len(samples) // HOP + 2).T
