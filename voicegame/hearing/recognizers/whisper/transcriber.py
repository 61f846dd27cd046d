"""Reads a sound with Whisper, and gives its raw scores."""

from pathlib import Path
from typing import NamedTuple

from voicegame.audio.samples import RATE, Samples, at_peak
from voicegame.hearing.recognizers.whisper.network import Network
from voicegame.hearing.recognizers.whisper.search import (
    FreeSearch,
    GrammarSearch,
    Transcript,
    rescore,
    run_together,
)
from voicegame.hearing.recognizers.whisper.tokens import Tokens
from voicegame.hearing.recognizers.whisper.tree import ROOT, Tree
from voicegame.understanding.grammar import Grammar

_PEAK = 0.5
_FLOOR = -10.0
_LEAST_STEPS = 10
_STEPS_A_SECOND = 8
_RESCORED = 2
UNLIKELY = -30.0


class Transcripts(NamedTuple):
    spellings: list[Transcript]
    """Of the grammar's phrases, after the prompt. The best is first."""
    prompted: Transcript
    """The free reading after the prompt, which knows the game's words."""
    plain: Transcript
    """The free reading with no prompt, which knows everybody else's."""
    plain_score: float
    """That of the grammar's best spellings, with no prompt."""


class Transcriber:
    def __init__(self, folder: Path, language: str, prompt: str) -> None:
        """Raises KeyError for a language that Whisper does not know."""
        self.network = Network(folder)
        self._tokens = Tokens(folder)
        self._task = self._tokens.task(language)
        self._prompt = self._tokens.prompt(prompt)

    def read(self, samples: Samples, grammar: Grammar) -> Transcripts:
        tokens = self._tokens
        tree = Tree(self.network, self.network.encode(at_peak(samples, _PEAK)))
        after_prompt = tree.add([*self._prompt, *self._task], ROOT)
        after_nothing = tree.add(self._task, ROOT)
        bound = GrammarSearch(tokens, grammar, after_prompt, _FLOOR)
        prompted, plain = FreeSearch(tokens, after_prompt), FreeSearch(tokens, after_nothing)
        starts = [after_prompt, after_nothing]
        first = run_together(tree, starts, [bound, prompted, plain], _steps(samples))
        spellings = _best_first(bound.found)
        plain_score = UNLIKELY
        if best := spellings[:_RESCORED]:
            plain_score = max(rescore(tree, after_nothing, first[after_nothing], tokens.end, best))
        return Transcripts(spellings, prompted.found, plain.found, plain_score)


def _steps(samples: Samples) -> int:
    return _LEAST_STEPS + _STEPS_A_SECOND * len(samples) // RATE


def _best_first(spellings: list[Transcript]) -> list[Transcript]:
    return sorted(spellings, key=lambda each: -each.score)
