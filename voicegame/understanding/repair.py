"""Taking out of a sentence what carries no meaning, and mending what was misheard or mistyped."""

from collections.abc import Iterator

from voicegame.understanding.matching import Matching
from voicegame.understanding.names import nearest
from voicegame.understanding.places import with_short_places
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Word, Words, folded, similarity, split

_LONGEST_STAMMER = 3
_LIKE_A_ROW = 0.72
_LIKE_A_WORD = 0.8
_SHORTEST_TYPO = 3


def tidied(words: Words, matching: Matching) -> Words:
    """Without hesitations and stammers, and with each place in its two words."""
    vocabulary = matching.vocabulary
    hesitations, names = vocabulary.words["hesitations"], matching.situation.names
    fluent = tuple(word for word in words if word not in hesitations or word.written in names)
    kept: list[Word] = []
    at = 0
    while at < len(fluent):
        length = next(_stammers(fluent[at:], vocabulary), 0)
        kept += [] if length else [fluent[at]]
        at += length or 1
    return with_short_places(tuple(kept), matching)


def with_capitals(words: Words, vocabulary: Vocabulary) -> Words:
    """A recogniser gives none to "mummy" and "daddy"."""

    def is_name(word: Word) -> bool:
        is_ordinary = word.text in vocabulary.ordinary_words
        return word in vocabulary.words["given_names"] and not is_ordinary

    return tuple(w._replace(written=w.written.title()) if is_name(w) else w for w in words)


def with_mended_places(words: Words, matching: Matching) -> Words:
    vocabulary = matching.vocabulary
    rows = [row.spellings[0] for row in vocabulary.slots["row_word"]]
    result: list[Word] = []
    at = 0
    while at < len(words):
        found = ((wrong.length_at(words, at), right) for right, wrong in vocabulary.garbled.items())
        length, right = max(found, default=(0, ""))
        before_column = vocabulary.filler("column", words[at + 1 : at + 2])
        if not length and before_column and words[at].text not in vocabulary.ordinary_words:
            right = nearest(words[at].text, rows, _LIKE_A_ROW) or ""
            length = 1 if right else 0
        result += split(f" {right}") if length else [words[at]]
        at += length or 1
    return with_short_places(tuple(result), matching)


def respelled(words: Words, vocabulary: Vocabulary) -> Words:
    """With each word that is none replaced by the word of a command that it is nearest to."""
    result: list[Word] = []
    for word in words:
        is_slip = word.text not in vocabulary.ordinary_words and len(word.text) >= _SHORTEST_TYPO
        known = vocabulary.command_words if is_slip else ()
        near = [each for each in known if sorted(each) == sorted(word.text)]
        alike = ((similarity(each, word.text), each) for each in known if each[0] == word.text[0])
        near += [each for score, each in sorted(alike, reverse=True) if score >= _LIKE_A_WORD]
        result.append(word._replace(text=near[0], written=near[0]) if near else word)
    return tuple(result)


def _stammers(words: Words, vocabulary: Vocabulary) -> Iterator[int]:
    """The lengths of a false start: words said twice, or "bra-" before "bravo"."""
    # A number said twice is a face, such as "three three".
    if vocabulary.filler("number", words[:1]):
        return
    for length in range(1, _LONGEST_STAMMER + 1):
        if folded(words[:length]) == folded(words[length : 2 * length]):
            yield length
    if len(words) > 1 and words[1].text.startswith(words[0].text):
        is_cut_off = "-" in words[1].gap or ".." in words[1].gap
        if is_cut_off or vocabulary.filler("row_word", words[1:2]):
            yield 1
