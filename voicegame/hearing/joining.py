"""Joins a trained model's belief with a recogniser's search. The two seldom err alike."""

from collections.abc import Mapping, Sequence
from math import exp, expm1, log
from typing import NamedTuple

import numpy as np

from voicegame.commands import Phrase
from voicegame.hearing.kinds import Kind, kind_of
from voicegame.hearing.trained import Belief
from voicegame.understanding.grammar import Grammar

LogOdds = Mapping[Phrase, float]
"""Against other talk."""
Weights = Mapping[str, Sequence[float]]
"""For each of the GROUPS, a weight for each of the Signs."""

GROUPS = ("words", "letters", "sentence", "command")
_GROUP_OF = {
    Kind.PLACE_IN_WORDS: "words",
    Kind.PLACE_IN_LETTERS: "letters",
    Kind.PLACE_IN_A_SENTENCE: "sentence",
    Kind.TWO_PLACES: "sentence",
}
# So that neither can be too sure for the other to be heard.
_SUREST = 9.0
_WORTH_WRITING = 0.1


class Search(NamedTuple):
    """What a recogniser found in the grammar, and how well other words fit, if it can tell."""

    found: LogOdds
    lead_of_talk: float = 0
    chance_of_talk: float = 0


class Signs(NamedTuple):
    bias: float
    believed: float
    """The model's log-odds."""
    placed: float
    """Those of the row and the column alone, which a strange voice disturbs less."""
    is_found: float
    searched: float
    """The search's log-odds, if it found the phrase at all."""
    lead_of_talk: float
    chance_of_talk: float


def group_of(phrase: Phrase) -> str:
    return _GROUP_OF.get(kind_of(phrase), "command")


def signs_of(search: Search, belief: Belief, grammar: Grammar) -> dict[Phrase, Signs]:
    """For the search's phrases that the model knows, and for the model's own favourites."""
    searched = search.found
    commands = {each.commands for each in searched}
    favourites = (belief.place, belief.short_command)
    more = [p for p in favourites if p.commands not in commands and p.action in grammar.actions]
    return {
        phrase: Signs(
            bias=1,
            believed=_bounded(belief.log_chance(phrase) - belief.kinds[Kind.OTHER]),
            placed=_as_odds(belief.if_a_place(phrase)),
            is_found=phrase in searched,
            searched=_bounded(searched.get(phrase, 0)),
            lead_of_talk=search.lead_of_talk,
            chance_of_talk=search.chance_of_talk,
        )
        for phrase in (*searched, *more)
        if kind_of(phrase) is not Kind.OTHER
    }


def chances(
    search: Search, belief: Belief | None, grammar: Grammar, weights: Weights
) -> dict[Phrase, float]:
    signs = signs_of(search, belief, grammar) if belief else {}
    joined = {p: float(np.dot(weights[group_of(p)], each)) for p, each in signs.items()}
    odds = {phrase: exp(each) for phrase, each in {**search.found, **joined}.items()}
    total = 1 + sum(odds.values())
    return {phrase: each / total for phrase, each in odds.items()}


def unsearched_words(chances: Mapping[Phrase, float], search: Search, grammar: Grammar) -> str:
    """Those of a likely phrase that only the model heard, or none."""
    best = max(chances, key=chances.__getitem__, default=None)
    if best is None or best in search.found or chances[best] < _WORTH_WRITING:
        return ""
    (command,) = best.commands
    forms = (" ".join(form.parts) for form in grammar.forms if form.command == command)
    return str(command.place or next(forms))


def is_unchecked(phrase: Phrase, belief: Belief | None) -> bool:
    """Whether it has a place whose row and column no model has heard."""
    return bool(phrase.commands[0].place) and (belief is None or len(phrase.commands) > 1)


def _as_odds(log_chance: float) -> float:
    return _bounded(log_chance - log(-expm1(log_chance))) if log_chance < 0 else 0


def _bounded(log_odds: float) -> float:
    return float(np.clip(log_odds, -_SUREST, _SUREST))
