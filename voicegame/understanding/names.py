"""Telling names from ordinary words, and finding the player that a name means."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import groupby

from voicegame.people import closest
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Phrases, Word, Words, as_written, similarity, squash

LONGEST_NAME = 3
"""In words."""
# As in "Ada's" and "d'Ada".
_AROUND_A_NAME = re.compile(r"'s$|^(?:d|qu)'")
_SIMILARITY = 0.66
_CLEAR_LEAD = 0.1
_SHORTEST_STEM = 3


class Likeness(IntEnum):
    """How much some words look like a name."""

    NONE = 0
    WORD = 1
    """An ordinary word, with a capital that proves nothing."""
    POSSIBLE = 2
    CLEAR = 3


def likeness(words: Words, vocabulary: Vocabulary, *, typed: bool) -> Likeness:
    # What is joined to a word, as in "R2" and "Anne-So", counts with it.
    apart = [word for word in words if word is words[0] or " " in word.gap]
    if not 0 < len(apart) <= LONGEST_NAME:
        return Likeness.NONE
    return min(_likeness(word, vocabulary, typed, is_first=word is words[0]) for word in apart)


def _likeness(word: Word, vocabulary: Vocabulary, typed: bool, *, is_first: bool) -> Likeness:
    is_capital = not word.written[0].islower()
    begins_sentence = not word.gap or any(mark in word.gap for mark in ".?!¿¡")
    stands_out = is_capital and not begins_sentence and not word.written.isupper()
    if word in vocabulary.words["given_names"]:
        is_plain = typed and word.text not in vocabulary.ordinary_words
        return Likeness.CLEAR if is_capital or is_plain else Likeness.POSSIBLE
    if word.text.isdigit() or vocabulary.filler("number", (word,)):
        return Likeness.NONE if is_first or not typed else Likeness.POSSIBLE
    if word.text in vocabulary.ordinary_words:
        if stands_out and len(word.text) > 1 and "'" not in word.written:
            return Likeness.CLEAR if typed else Likeness.POSSIBLE
        return Likeness.WORD if is_capital else Likeness.NONE
    if stands_out:
        return Likeness.CLEAR
    endings = tuple(ending for ending, *_ in vocabulary.words["endings"].all)
    if word.text[_SHORTEST_STEM:].endswith(endings) or word.written.endswith("'s"):
        return Likeness.WORD if is_capital else Likeness.NONE
    # Whisper writes names with a capital, and many typists do not.
    return Likeness.POSSIBLE if is_capital or typed else Likeness.NONE


def names_in(
    words: Words, given: Collection[str], vocabulary: Vocabulary, *, typed: bool
) -> list[str]:
    """The clear names anywhere in a sentence, and those that it is known to give."""
    # With no capitals to go by, each word is a name of its own.
    has_capitals = any(word.written.istitle() for word in words)

    def is_name(word: Word) -> bool:
        is_clear = likeness((word,), vocabulary, typed=typed) is Likeness.CLEAR
        is_spare = word.written.title() in vocabulary.names.seats
        is_in_style = word.written.istitle() or not has_capitals
        return is_in_style and not is_spare and (is_clear or word.written in given)

    runs = (tuple(run) for are_names, run in groupby(words, is_name) if are_names)
    names = (e for run in runs for e in (listed(run, vocabulary) if has_capitals else zip(run)))
    return list(dict.fromkeys(map(as_written, names)))


def players_in(words: Words, names: Sequence[str]) -> list[str]:
    """Those whose whole name is among the words, also as "Ada's"."""
    return [name for name in names if Phrases([name]).occur_in(_bare(words))]


def strangers_in(words: Words, vocabulary: Vocabulary, *, typed: bool) -> list[str]:
    """As `names_in`, but a first word that is no known one counts for its capital."""
    bare = _bare(words)
    is_unknown = bare and likeness(bare[:1], vocabulary, typed=typed) is Likeness.POSSIBLE
    return names_in(bare, [bare[0].written] if is_unknown else (), vocabulary, typed=typed)


def _bare(words: Words) -> Words:
    stems = ((word, _AROUND_A_NAME.sub("", word.written)) for word in words)
    return tuple(word._replace(text=squash(stem), written=stem) for word, stem in stems)


def listed(words: Words, vocabulary: Vocabulary) -> list[Words]:
    """What stands between the commas and each "and"."""
    runs: list[Words] = [()]
    for word in words:
        is_and = word in vocabulary.words["and"]
        if is_and or word.follows_pause:
            runs.append(())
        if not is_and:
            runs[-1] += (word,)
    return list(filter(None, runs))


def spelled(words: Words, vocabulary: Vocabulary) -> str | None:
    """The word that these letters spell: "M A R Y", "Mike Alpha Romeo Yankee", "A double N"."""
    letters = ""
    times = 1
    for word in words:
        if word in vocabulary.words["double"]:
            times = 2
        elif letter := _letter(word, vocabulary):
            letters += letter * times
            times = 1
        else:
            return None
    return letters.capitalize() if len(letters) > 1 else None


def _letter(word: Word, vocabulary: Vocabulary) -> str:
    if len(word.written) == 1 and word.written.isalpha():
        return word.written
    return next((letter for letter, names in vocabulary.alphabet.items() if word in names), "")


def known_name(words: Words, names: Sequence[str], vocabulary: Vocabulary) -> str | None:
    """The player meant. An exact name beats a folded one, and that beats a near one."""
    written = as_written(words)
    bare = _AROUND_A_NAME.sub("", written)
    for form in (written, bare):
        if form and (name := closest(form, names)):
            return name
    if any(word.text in vocabulary.ordinary_words for word in words):
        return None
    return nearest(bare, names, _SIMILARITY)


def nearest(text: str, among: Sequence[str], least: float) -> str | None:
    """Only one that is clearly nearer than any other."""
    scores = sorted(((similarity(text, each), each) for each in among), reverse=True)
    (best, found), (second, _), *_ = [*scores, (0.0, ""), (0.0, "")]
    return found if best >= least and best - second >= _CLEAR_LEAD else None
