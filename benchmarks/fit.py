"""Fits the recognisers' weights on the tuning speakers, and writes `voicegame/hearing/weights.py`.

Each phrase's log-odds against other talk are a weighted sum of its signs. No held-out speaker or
sentence is ever read here.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from benchmarks.corpus import Case, real_cases, recorded, sampled
from benchmarks.setups import NO_DOWNLOAD, SETUPS, WHISPER, keep_scores, listener
from benchmarks.synthetic import synthetic_cases
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action, Command, Cost, Phrase
from voicegame.hearing import weights
from voicegame.hearing.listener import Listener
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.recognizers.pocketsphinx import SphinxRecognizer
from voicegame.hearing.recognizers.whisper.recognizer import WhisperRecognizer
from voicegame.hearing.recognizers.whisper.signs import parse
from voicegame.hearing.utterance import Utterance
from voicegame.language import find_language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

Vector = NDArray[np.float64]

_TABLES = {WHISPER: "WHISPER", NO_DOWNLOAD: "POCKETSPHINX"}
# These are judged on more than one utterance, or have no one right answer.
_LEFT_OUT = ("rehearsed", "corrected", "two at once", "bare advice, party", "talk")
_MOST_OF_A_KIND = {WHISPER: 130, NO_DOWNLOAD: 70}
_TABLE_TALK = {WHISPER: 600, NO_DOWNLOAD: 300}
# How many missed commands a wrong one is worth.
_WRONG_MOVE, _WRONG_REQUEST = 3.0, 0.4
_SHRINKAGE = {WHISPER: 0.3, NO_DOWNLOAD: 0.01}


@dataclass(frozen=True)
class Example:
    case: Case
    signs: Mapping[Phrase, Sequence[float]]
    right: Sequence[bool]
    """For each phrase, and last for other talk."""


class _Collector(Recognizer):
    name = "collector"

    def __init__(self) -> None:
        self.by_start: dict[float, Utterance] = {}

    def prepare(self, grammar: Grammar) -> None:
        self.by_start.clear()

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        self.by_start[utterance.start] = utterance
        return Opinion()


def examples(setup: str, code: str, cases: Sequence[Case]) -> Iterator[Example]:
    vocabulary, collector = find_language(code).vocabulary, _Collector()
    listening = Listener([collector], vocabulary)
    grammar = Grammar(vocabulary, without=SET_UP_ANSWERS - {Action.NUMBER})
    keep_scores(setup, code)
    recognizer = listener(setup, code).recognizers[-1]
    assert isinstance(recognizer, WhisperRecognizer | SphinxRecognizer)
    for case in cases:
        collector.by_start.clear()
        listening.hear_recording(case.sound())
        found = list(collector.by_start.values())
        if not found or (len(found) > 1 and "talker" not in case.kind):
            continue
        loudest = max(found, key=lambda each: (each.peak, each.seconds))
        if loudest.seconds <= recognizer.longest_seconds and (signs := recognizer.signs(loudest)):
            yield Example(case, signs, _labels(case, list(signs), grammar))


def _labels(case: Case, phrases: list[Phrase], grammar: Grammar) -> list[bool]:
    """Table talk has many a true "yes", so a written sentence is also taken at its word."""
    written = parse(case.name, grammar)
    is_command = written and written.action.cost not in (Cost.TURN, Cost.NOTHING)
    expect = tuple(map(str, written.commands)) if written and is_command else case.expect
    right = [tuple(map(str, phrase.commands)) == expect for phrase in phrases]
    if case.kind == "faces":
        right = [phrase.action is Action.FACE for phrase in phrases]
    if any(right):
        # An everyday wording is not the grammar's phrase, though it is no harm to hear it so.
        return [*right, case.kind.startswith("everyday") and not written]
    return [*map(_is_harmless, phrases), True]


def _is_harmless(phrase: Phrase) -> bool:
    is_lone_letter = phrase.action is Action.ROW and phrase.lettered
    return is_lone_letter or phrase.action in (Action.CHATTER, Action.FACE)


def _cost(wrong: Phrase | None) -> float:
    if wrong is None or wrong.action.cost is Cost.NOTHING:
        return 1
    return _WRONG_MOVE if wrong.action in MOVES else _WRONG_REQUEST


def fitted(found: Sequence[Example], shrinkage: float) -> Vector:
    width = len(next(iter(found[0].signs.values())))
    signs = np.array([row for e in found for row in (*e.signs.values(), [0] * width)], float)
    right = np.concatenate([each.right for each in found])
    group = np.repeat(np.arange(len(found)), [len(each.right) for each in found])
    cost = np.where(right, 1, [_cost(p) for each in found for p in (*each.signs, None)])

    def loss(trial: Vector) -> tuple[float, Vector]:
        odds = cost * np.exp(np.clip(signs @ trial, -200, 200))
        every, wanted = np.bincount(group, odds), np.bincount(group, odds * right)
        slope = signs.T @ (odds / every[group] - odds * right / wanted[group])
        free = np.concatenate([[0], trial[1:]])
        return np.log(every / wanted).sum() + shrinkage * free @ free, slope + 2 * shrinkage * free

    return np.asarray(minimize(loss, np.zeros(width), jac=True, method="BFGS").x)


def tuning_examples(setup: str) -> list[Example]:
    every = [*synthetic_cases(), *real_cases()]
    tuning = [case for case in every if not case.held_out and case.kind not in _LEFT_OUT]
    talk = [case for case in tuning if case.kind == "table talk"][: _TABLE_TALK[setup]]
    rest = sampled([case for case in tuning if case.kind != "table talk"], _MOST_OF_A_KIND[setup])
    found = list(examples(setup, "en", [*rest, *talk]))
    return found + list(examples(setup, "es", recorded("es")) if setup == WHISPER else ())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    tables = {name: getattr(weights, name) for name in _TABLES.values()}
    for setup in parser.parse_args().setups:
        found = tuning_examples(setup)
        names = next(iter(found[0].signs.values()))._fields  # type: ignore[attr-defined]
        tables[_TABLES[setup]] = dict(zip(names, fitted(found, _SHRINKAGE[setup]), strict=True))
        print(f"{setup}: fitted on {len(found)} utterances")
    lines = ['"""Written by `python -m benchmarks.fit`, from the tuning speakers alone."""']
    for name, table in tables.items():
        rows = (f'    "{sign}": {weight:.2f},' for sign, weight in table.items())
        lines += ["", f"{name} = {{", *rows, "}"]
    Path(weights.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
