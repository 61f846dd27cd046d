"""Fits the recognisers' weights, and writes `voicegame/hearing/weights.py`.

A phrase's log-odds against other talk are a weighted sum of its signs. The search's weights are
fitted first, and then those that join it with a trained model.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from training.examples import GRAMMAR, Example
from voicegame.commands import MOVES, Cost, Phrase
from voicegame.hearing import joining, weights
from voicegame.hearing.trained import Belief

Vector = NDArray[np.float64]
Signs = Mapping[Phrase, Sequence[float]]

# How many missed commands a wrong one is worth.
_WRONG_MOVE, _WRONG_REQUEST = 3.0, 0.4
_JOINED_SHRINKAGE = 0.1


class _Choice(NamedTuple):
    """One utterance's rival phrases."""

    example: Example
    signs: Signs
    settled: joining.LogOdds
    """The phrases whose log-odds are not being fitted."""


def search_weights(examples: Sequence[Example], signs: Sequence[Signs], shrinkage: float) -> Vector:
    pairs = zip(examples, signs, strict=True)
    return _fitted([_Choice(example, each, {}) for example, each in pairs if each], shrinkage)


def joined_weights(
    examples: Sequence[Example],
    searches: Sequence[joining.Search],
    beliefs: Sequence[Belief | None],
    caution: Mapping[str, float],
) -> dict[str, Vector]:
    """`caution` is taken from each group's log-odds, since a wrong card cannot be unheard."""

    def in_its_group(phrase: Phrase, signs: joining.Signs) -> list[float]:
        return [sign * (g == joining.group_of(phrase)) for g in joining.GROUPS for sign in signs]

    choices = []
    for example, search, belief in zip(examples, searches, beliefs, strict=True):
        if belief:
            found = joining.signs_of(search, belief, GRAMMAR)
            signs = {phrase: in_its_group(phrase, each) for phrase, each in found.items()}
            settled = {phrase: each for phrase, each in search.found.items() if phrase not in found}
            choices.append(_Choice(example, signs, settled))
    rows = np.split(_fitted(choices, _JOINED_SHRINKAGE), len(joining.GROUPS))
    table = dict(zip(joining.GROUPS, rows, strict=True))
    for group, amount in caution.items():
        table[group][0] -= amount
    return table


def _cost(wrong: Phrase | None) -> float:
    if wrong is None or wrong.action.cost is Cost.NOTHING:
        return 1
    return _WRONG_MOVE if wrong.action in MOVES else _WRONG_REQUEST


def _fitted(choices: Sequence[_Choice], shrinkage: float) -> Vector:
    width = len(next(iter(choices[0].signs.values())))
    none = [0.0] * width
    rivals = [[*each.signs, *each.settled] for each in choices]
    signs = np.array(
        [row for c in choices for row in (*c.signs.values(), *[none] * (len(c.settled) + 1))], float
    )
    settled = np.concatenate([[*[0] * len(c.signs), *c.settled.values(), 0] for c in choices])
    right = np.concatenate([c.example.rightness(p) for c, p in zip(choices, rivals, strict=True)])
    group = np.repeat(np.arange(len(choices)), [len(each) + 1 for each in rivals])
    cost = np.where(right, 1, [_cost(phrase) for each in rivals for phrase in (*each, None)])

    def loss(trial: Vector) -> tuple[float, Vector]:
        odds = cost * np.exp(np.clip(signs @ trial + settled, -200, 200))
        every, wanted = np.bincount(group, odds), np.bincount(group, odds * right)
        slope = signs.T @ (odds / every[group] - odds * right / wanted[group])
        free = np.concatenate([[0], trial[1:]])
        return np.log(every / wanted).sum() + shrinkage * free @ free, slope + 2 * shrinkage * free

    return np.asarray(minimize(loss, np.zeros(width), jac=True, method="BFGS").x)


def write(tables: Mapping[str, Mapping[str, float | Vector]]) -> None:
    def lines() -> Iterator[str]:
        yield '"""Written by `python -m training`, from the tuning speakers alone."""'
        for name, table in tables.items():
            rows = (f'    "{key}": {np.round(each, 2).tolist()},' for key, each in table.items())
            yield from ("", f"{name} = {{", *rows, "}")

    Path(weights.__file__).write_text("\n".join(lines()) + "\n", encoding="utf-8")
