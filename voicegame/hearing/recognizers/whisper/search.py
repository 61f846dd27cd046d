"""A beam search through Whisper that only spells what the grammar allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from voicegame.commands import Phrase
from voicegame.hearing.recognizers.whisper.network import Tree
from voicegame.hearing.recognizers.whisper.tokens import Tokens
from voicegame.language.grammar import Cursor, Grammar

_BEAM = 8
_MAX_TOKENS = 16
_FLOOR = -10.0
_BELOW_THE_BEST = 6.0


@dataclass(frozen=True)
class _Path:
    score: float
    cursors: list[Cursor]
    node: int
    token: int = -1
    text: str = ""


def score_phrases(
    tree: Tree, tokens: Tokens, opening: Sequence[int], grammar: Grammar
) -> dict[Phrase, tuple[float, str]]:
    """The probability that the sound is each phrase and nothing more, with its likeliest spelling.

    A phrase's spellings are summed. What is missing from a total of one is speech of another kind.
    """
    found: dict[Phrase, list[tuple[float, str]]] = {}
    following = tree.plant(opening)
    paths = [_Path(0.0, grammar.start(), len(tree) - 1)]
    floor = _FLOOR
    for _ in range(_MAX_TOKENS):
        for path, scores in zip(paths, following, strict=True):
            if phrase := grammar.meaning(path.cursors):
                total = path.score + float(scores[tokens.end])
                found.setdefault(phrase, []).append((exp(total), path.text.strip()))
                floor = max(floor, total - _BELOW_THE_BEST)
        longer = sorted(
            (
                (path.score + float(scores[token]), int(token), index)
                for index, (path, scores) in enumerate(zip(paths, following, strict=True))
                for token in np.flatnonzero(scores > floor - path.score)
            ),
            reverse=True,
        )
        kept: list[_Path] = []
        parents = []
        for score, token, index in longer:
            path, letters = paths[index], tokens.letters(token)
            # Two marks in a row add nothing, and would go on for ever.
            if letters is None or (not letters and not tokens.letters(path.token)):
                continue
            if cursors := grammar.advance(path.cursors, letters):
                text = path.text + tokens.text(token)
                kept.append(_Path(score, cursors, len(tree) + len(kept), token, text))
                parents.append(path.node)
                if len(kept) == _BEAM:
                    break
        if not kept:
            break
        paths = kept
        following = tree.grow([path.token for path in paths], parents)
    return {phrase: (sum(p for p, _ in each), max(each)[1]) for phrase, each in found.items()}
