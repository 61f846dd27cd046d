"""Ways through Whisper's tokens: a beam that only spells the grammar, and a free reading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.hearing.recognizers.whisper.tokens import Tokens
from voicegame.hearing.recognizers.whisper.tree import Tree
from voicegame.understanding.grammar import Cursor, Grammar

_BEAM = 8
_BELOW_THE_BEST = 6.0

Scores = Mapping[int, Samples]
"""For some nodes of a tree, the log-probability of each token that could follow."""


class Transcript(NamedTuple):
    text: str
    score: float
    """The log-probability that the sound is this and nothing more."""
    tokens: tuple[int, ...]


class Search(Protocol):
    def step(self, tree: Tree, scores: Scores) -> list[int]:
        """Go one token further; returns the new nodes, or none at the end."""


def run_together(tree: Tree, starts: list[int], searches: Sequence[Search], steps: int) -> Scores:
    """Returns the scores that follow the starting nodes."""
    first = scores = tree.run(starts)
    for _ in range(steps):
        nodes = [node for search in searches for node in search.step(tree, scores)]
        if not nodes:
            break
        scores = tree.run(nodes)
    return first


@dataclass(frozen=True)
class _Path:
    score: float
    cursors: list[Cursor]
    node: int
    tokens: tuple[int, ...] = ()
    unfinished: bytes = b""


class GrammarSearch:
    """Finds every spelling of a phrase whose score is above `floor`."""

    def __init__(self, tokens: Tokens, grammar: Grammar, start: int, floor: float) -> None:
        self._tokens, self._grammar, self._floor = tokens, grammar, floor
        self._paths = [_Path(0.0, grammar.start(), start)]
        self.found: list[Transcript] = []

    def step(self, tree: Tree, scores: Scores) -> list[int]:
        for path in self._paths:
            if self._grammar.meaning(path.cursors) and not path.unfinished:
                total = path.score + float(scores[path.node][self._tokens.end])
                self.found.append(Transcript(self._tokens.text(path.tokens), total, path.tokens))
                self._floor = max(self._floor, total - _BELOW_THE_BEST)
        kept: list[_Path] = []
        for score, token, path in self._extensions(scores):
            spelt = self._tokens.spell(path.unfinished, token)
            if spelt is None or self._is_second_mark(path, token):
                continue
            letters, unfinished = spelt
            if cursors := self._grammar.advance(path.cursors, letters):
                node = tree.add([token], path.node)
                kept.append(_Path(score, cursors, node, (*path.tokens, token), unfinished))
                if len(kept) == _BEAM:
                    break
        self._paths = kept
        return [path.node for path in kept]

    def _extensions(self, scores: Scores) -> list[tuple[float, int, _Path]]:
        longer = [
            (path.score + float(scores[path.node][token]), int(token), path)
            for path in self._paths
            for token in np.flatnonzero(scores[path.node] > self._floor - path.score)
        ]
        return sorted(longer, key=lambda each: -each[0])

    def _is_second_mark(self, path: _Path, token: int) -> bool:
        """Two marks in a row add nothing, and would go on for ever."""
        return all(map(self._tokens.is_punctuation, (*path.tokens[-1:], token)))


class FreeSearch:
    """Writes the likeliest token at each step."""

    def __init__(self, tokens: Tokens, start: int) -> None:
        self._tokens = tokens
        self._node: int | None = start
        self._written: list[int] = []
        self._score = 0.0

    @property
    def found(self) -> Transcript:
        return Transcript(self._tokens.text(self._written), self._score, tuple(self._written))

    def step(self, tree: Tree, scores: Scores) -> list[int]:
        if self._node is None:
            return []
        # The tokens beyond the end are times and languages.
        following = scores[self._node][: self._tokens.end + 1]
        token = int(following.argmax())
        self._score += float(following[token])
        if token == self._tokens.end:
            self._node = None
            return []
        self._written.append(token)
        self._node = tree.add([token], self._node)
        return [self._node]


def rescore(
    tree: Tree, start: int, first: Samples, end: int, spellings: Sequence[Transcript]
) -> Iterator[float]:
    """The scores of some spellings under another node, which `first` follows."""
    runs = []
    for spelling in spellings:
        nodes = [start]
        for token in spelling.tokens:
            nodes.append(tree.add([token], nodes[-1]))
        runs.append(nodes)
    scores = {start: first, **tree.run([node for nodes in runs for node in nodes[1:]])}
    for spelling, nodes in zip(spellings, runs, strict=True):
        steps = zip(nodes, (*spelling.tokens, end), strict=True)
        yield sum(float(scores[node][token]) for node, token in steps)
