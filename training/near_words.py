"""Words of the dictionary that are a consonant or two away from a row's word or a number."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from pocketsphinx import get_model_path

Sounds = tuple[str, ...]

_MOST = 80
# Accents drop these, and swap those, and change any vowel. So none of that makes another word.
_DROPPED = ("R", "L", "HH", "Y")
_SWAPPED = {"D": "T", "TH": "T", "DH": "T", "V": "F", "Z": "S", "SH": "CH", "NG": "N", "G": "K"}


def near_words(word: str, among: Sequence[str]) -> list[str]:
    """The nearest that are none of `among`, even in an accent or cut short at either end."""
    dictionary = _dictionary()
    real = [_consonants(dictionary[each]) for each in among]
    matcher = SequenceMatcher(b=dictionary[word])

    def nearness(sounds: Sounds) -> float:
        matcher.set_seq1(sounds)
        return matcher.ratio()

    def is_real(sounds: Sounds) -> bool:
        own = _consonants(sounds)
        return any(own in (each[: len(own)], each[len(each) - len(own) :]) for each in real)

    by_sounds = {sounds: each for each, sounds in dictionary.items() if not is_real(sounds)}
    return [by_sounds[each] for each in sorted(by_sounds, key=nearness, reverse=True)[:_MOST]]


def _consonants(sounds: Sounds) -> Sounds:
    kept = (each for each in sounds if each[0] not in "AEIOU" and each not in _DROPPED)
    return tuple(_SWAPPED.get(each, each) for each in kept)


@cache
def _dictionary() -> dict[str, Sounds]:
    lines = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8").splitlines()
    entries = (line.split() for line in lines)
    return {word: tuple(sounds) for word, *sounds in entries if re.fullmatch("[a-z']{3,}", word)}
