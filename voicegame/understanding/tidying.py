"""Taking out of a sentence what carries no meaning, and mending what was misheard."""

from collections.abc import Iterator
from difflib import get_close_matches

from voicegame.understanding.everyday import Everyday
from voicegame.understanding.grammar import squash
from voicegame.understanding.words import Sentence, Word, folded, split

_LONGEST_STAMMER = 3
_MOST_TRIMMINGS = 6
_LIKE_A_ROW = 0.72
_LIKE_A_WORD = 0.8
_SHORTEST_TYPO = 3


def tidied(words: Sentence, everyday: Everyday) -> Sentence:
    """Without hesitations and stammers, and with each place in its two words."""
    hesitations = everyday.words("hesitations")
    fluent = tuple(word for word in words if word not in hesitations)
    return _with_short_places(_without_stammers(fluent, everyday), everyday)


def cores(words: Sentence, everyday: Everyday) -> list[Sentence]:
    """The sentence with more or fewer of its openers and closers, the shortest first."""
    starts, ends = [0], [len(words)]
    for _ in range(_MOST_TRIMMINGS):
        starts.append(starts[-1] + everyday.words("openers").length_at(words, starts[-1]))
        ends.append(ends[-1] - everyday.words("closers").length_before(words, ends[-1]))
    found = [words[start:end] for start in sorted({*starts}) for end in sorted({*ends})]
    return sorted(filter(None, found), key=len)


def gist(words: Sentence, everyday: Everyday) -> Sentence:
    """Where a request most likely lies: the last clause that is long enough to hold one."""
    core = next((each for each in cores(words, everyday) if len(each) > 1), words)
    starts = [at for at, word in enumerate(core[:-2]) if word.follows_pause]
    return core[max(starts, default=0) :]


def mended(words: Sentence, everyday: Everyday) -> Sentence:
    """With what may be a misheard or mistyped place put right."""
    rows = [squash(row.spellings[0]) for row in everyday.vocabulary.slots["row_word"]]
    result: list[Word] = []
    at = 0
    while at < len(words):
        lengths = {right: wrong.length_at(words, at) for right, wrong in everyday.garbled.items()}
        right = max(lengths, key=lengths.__getitem__, default="")
        length = lengths.get(right, 0)
        before_column = everyday.maker.filler("column", words[at + 1 : at + 2])
        if not length and before_column and words[at].text not in everyday.ordinary_words:
            right = "".join(get_close_matches(words[at].text, rows, 1, _LIKE_A_ROW))
            length = 1 if right else 0
        result += split(f" {right}") if length else [words[at]]
        at += length or 1
    return _with_short_places(tuple(result), everyday)


def respelled(words: Sentence, everyday: Everyday) -> Sentence:
    """With each word that is none replaced by the word of a command that it is nearest to."""
    result: list[Word] = []
    for word in words:
        near = []
        if word.text not in everyday.ordinary_words and len(word.text) >= _SHORTEST_TYPO:
            near = [each for each in everyday.command_words if sorted(each) == sorted(word.text)]
            near += get_close_matches(word.text, everyday.command_words, 1, _LIKE_A_WORD)
        result.append(Word(near[0], near[0], word.gap) if near else word)
    return tuple(result)


def _without_stammers(words: Sentence, everyday: Everyday) -> Sentence:
    kept: list[Word] = []
    at = 0
    while at < len(words):
        if length := next(_stammers(words[at:], everyday), 0):
            at += length
        else:
            kept.append(words[at])
            at += 1
    return tuple(kept)


def _stammers(words: Sentence, everyday: Everyday) -> Iterator[int]:
    """The lengths of a false start: words said twice, or "bra-" before "bravo"."""
    # A number said twice is a face, such as "three three".
    if everyday.maker.filler("number", words[:1]):
        return
    for length in range(1, _LONGEST_STAMMER + 1):
        if folded(words[:length]) == folded(words[length : 2 * length]):
            yield length
    if len(words) > 1 and words[1].text.startswith(words[0].text):
        is_cut_off = "-" in words[1].gap or ".." in words[1].gap
        if is_cut_off or everyday.maker.filler("row_word", words[1:2]):
            yield 1


def _with_short_places(words: Sentence, everyday: Everyday) -> Sentence:
    """Makes "bravo two" of "row bravo, column two"."""
    for pattern in everyday.long_places:
        at = 0
        while at < len(words):
            length, slots = pattern.start_of(words[at:])
            if length:
                row = (slots.get("row_word") or slots.get("row") or slots.get("letter") or [()])[-1]
                short = (*row, *slots.get("column", [()])[-1])
                words = (*words[:at], *short, *words[at + length :])
            at += 1
    return words
