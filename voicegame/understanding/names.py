"""Telling names from ordinary words, and finding the player that a name means."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import IntEnum

from voicegame.people import closest
from voicegame.understanding.everyday import Everyday
from voicegame.understanding.grammar import squash
from voicegame.understanding.words import Sentence, Word, as_written

LONGEST_NAME = 3
"""In words."""
_SIMILARITY = 0.7
_CLEAR_LEAD = 0.1


class Likeness(IntEnum):
    """How much some words look like a name."""

    NONE = 0
    POSSIBLE = 1
    CLEAR = 2


def likeness(words: Sentence, everyday: Everyday, *, typed: bool, is_first: bool) -> Likeness:
    """`is_first` says that they begin the sentence, where a capital proves nothing."""
    if not 0 < len(words) <= LONGEST_NAME:
        return Likeness.NONE
    found = []
    for at, word in enumerate(words):
        is_capital = not word.written[0].islower()
        begins = (is_first and at == 0) or any(mark in word.gap for mark in ".?!")
        if word in everyday.words("given_names"):
            found.append(Likeness.CLEAR if is_capital or typed else Likeness.POSSIBLE)
        elif at and not word.gap:
            continue  # The digits of "R2".
        elif word.text in everyday.ordinary_words or everyday.maker.filler("number", (word,)):
            stands_out = is_capital and not begins and len(word.text) > 2
            found.append(Likeness.POSSIBLE if stands_out else Likeness.NONE)
        elif is_capital:
            found.append(Likeness.CLEAR if typed or not begins else Likeness.POSSIBLE)
        else:
            # Whisper writes names with a capital, and many typists do not.
            found.append(Likeness.POSSIBLE if typed else Likeness.NONE)
    return min(found)


def spelled(words: Sentence, everyday: Everyday) -> str | None:
    """The word that these letters spell: "M A R Y", "Mike Alpha Romeo Yankee", "A double N"."""
    letters = ""
    times = 1
    for word in words:
        if word in everyday.words("double"):
            times = 2
        elif letter := _letter(word, everyday):
            letters += letter * times
            times = 1
        else:
            return None
    return letters.capitalize() if len(letters) > 1 else None


def _letter(word: Word, everyday: Everyday) -> str:
    if len(word.written) == 1 and word.written.isalpha():
        return word.written
    return next((letter for letter, names in everyday.alphabet.items() if word in names), "")


def known_name(words: Sentence, names: Sequence[str], everyday: Everyday) -> str | None:
    """The player meant. An exact name beats a folded one, and that beats a near one."""
    written = as_written(words)
    for form in (written, written.removesuffix("'s")):
        if form and (name := closest(form, names)):
            return name
    if any(word.text in everyday.ordinary_words for word in words):
        return None
    return _nearest(squash(written.removesuffix("'s")), names)


def _nearest(heard: str, names: Sequence[str]) -> str | None:
    """Only a name that is clearly nearer than any other."""
    scores = sorted((_similarity(heard, squash(name)), name) for name in names)
    if not heard or not scores:
        return None
    best, name = scores[-1]
    second = scores[-2][0] if len(scores) > 1 else 0.0
    return name if best >= _SIMILARITY and best - second >= _CLEAR_LEAD else None


def _similarity(one: str, other: str) -> float:
    # "Tim" for "Tom" is one slip, though a third of the name.
    is_one_slip = len(one) == len(other) > 2 and sum(map(str.__ne__, one, other)) == 1
    ratio = SequenceMatcher(None, one, other).ratio()
    return max(ratio, _SIMILARITY) if is_one_slip and one[0] == other[0] else ratio
