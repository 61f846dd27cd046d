"""Real people to learn from. Their licences leave the weights free."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from benchmarks.alignment import word_spans
from benchmarks.corpus import SHORT_SPEECH, Case, bare, recorded
from training.clips import Clip
from training.texts import Role
from voicegame.audio.samples import RATE, Samples, at_peak
from voicegame.hearing.recognizers.whisper.transcriber import Transcriber
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar

_GAP = RATE // 25
_MOST_WORDS = 4
_SHORTEST = RATE // 4


def real_clips(whisper: Path) -> Iterator[Clip]:
    transcriber, grammar = Transcriber(whisper, "en", "Coffee."), Grammar(Language().vocabulary)
    for case in (*recorded(), *recorded(folder=SHORT_SPEECH)):
        if not case.is_learnt or case.kind in ("synthetic", "asides"):
            continue
        sound = at_peak(bare(case.sound()), 0.5)
        if case.kind in ("letters", "faces"):
            yield from _both_words(case, sound)
        elif case.kind == "talk":
            yield from _fragments(case, sound, transcriber.read(sound, grammar).plain.text)
        elif case.kind == "children":
            yield Clip(sound, "", Role.WHOLE, case.speaker)
        else:
            word = case.expect[0] if case.expect else Path(case.name).name.split("-")[0]
            yield Clip(sound, word, Role.WHOLE, case.speaker)


def _both_words(case: Case, sound: Samples) -> Iterator[Clip]:
    """They were spliced with silence between, so they come apart there, to be paired anew."""
    words = list(case.expect[0]) if case.expect else Path(case.name).stem.split("-")[1:]
    gap = int(np.convolve(np.abs(sound), np.ones(_GAP), "valid").argmin()) + _GAP // 2
    yield Clip(sound, " ".join(words), Role.WHOLE, case.speaker)
    if min(gap, len(sound) - gap) > 3 * _GAP:
        for word, half in zip(words, np.split(sound, [gap]), strict=True):
            role = Role.FIRST_WORD if word.isupper() else Role.SECOND_WORD
            yield Clip(at_peak(bare(half), 0.5), word, role, case.speaker)


def _fragments(case: Case, sound: Samples, transcript: str) -> Iterator[Clip]:
    """Every run of a few words. Both the words and the cuts are model-labelled."""
    words = re.findall(r"[a-z']+|\d+", transcript.lower())
    spans = []
    with suppress(RuntimeError):
        spans = word_spans(sound, " ".join(words))
    if len(spans) != len(words):
        yield from (Clip(each, "", Role.WHOLE, case.name) for each in np.array_split(sound, 3))
        return
    for first in range(len(words)):
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            if len(cut := sound[spans[first].start : spans[last].stop]) > _SHORTEST:
                said = " ".join(words[first : last + 1])
                yield Clip(at_peak(cut, 0.5), said, Role.WHOLE, case.name)
