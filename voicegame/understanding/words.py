"""A text as words, each of which remembers how it was written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_WORD = re.compile(r"""[^\s,.;:!?¿¡…"“”«»()\[\]{}/_*\u2013\u2014、。\uff0c-]+""")
_LETTERS_AND_DIGITS = re.compile(r"([^\W\d]+)(\d+)")
_PAUSE = re.compile(r"[,.;:!?¿¡…()、。\uff0c\u2013\u2014]| - ")


class Word(NamedTuple):
    text: str
    """Without case, accents and apostrophes."""
    written: str
    gap: str = " "
    """The spaces and punctuation before it."""
    ends_question: bool = False

    @property
    def follows_pause(self) -> bool:
        return bool(_PAUSE.search(self.gap))


Words = tuple[Word, ...]


def squash(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def split(text: str) -> Words:
    """The words of a text. "B3" is two, and a symbol such as an emoji is one."""
    text = unicodedata.normalize("NFC", text).replace("\u2019", "'")
    text = "".join(each for each in text if each.isprintable() or each.isspace())
    words: list[Word] = []
    end = 0
    for found in _WORD.finditer(text):
        gap, end = text[end : found.start()], found.end()
        joined = _LETTERS_AND_DIGITS.fullmatch(found[0])
        ends_question = text[end:].lstrip(" !.").startswith("?")
        for piece in joined.groups() if joined else [found[0].strip("'")]:
            if piece:
                words.append(Word(squash(piece) or piece, piece, gap, ends_question))
                gap = ""
    return tuple(words)


def folded(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)


def as_written(words: Sequence[Word]) -> str:
    text = "".join(word.gap + word.written for word in words[1:])
    return " ".join((words[0].written + text).split()) if words else ""


def similarity(one: str, other: str) -> float:
    """From 0 to 1, by their letters."""
    return SequenceMatcher(None, squash(one), squash(other)).ratio()


class Phrases:
    """A set of short phrases to look for among words."""

    def __init__(self, phrases: Iterable[str] = ()) -> None:
        self.all = {folded(split(phrase)) for phrase in phrases} - {()}
        self._longest = max(map(len, self.all), default=0)

    def __contains__(self, word: Word) -> bool:
        return (word.text,) in self.all

    def length_at(self, words: Words, start: int = 0) -> int:
        """The number of words in the longest phrase that begins there, or 0."""
        texts = folded(words[start : start + self._longest])
        return next((n for n in range(len(texts), 0, -1) if texts[:n] in self.all), 0)

    def length_before(self, words: Words, end: int) -> int:
        texts = folded(words[max(0, end - self._longest) : end])
        return next((n for n in range(len(texts), 0, -1) if texts[-n:] in self.all), 0)

    def occur_in(self, words: Words) -> bool:
        return any(self.length_at(words, start) for start in range(len(words)))
