"""Who is who: whether two names are one person, for seats, commands and records alike."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine import InvalidGameError, check_names

Person = tuple[str, ...]
"""Every name that somebody has gone by, with the present one last."""

# Only these marks are accents. In other scripts a mark is a vowel, and makes another name.
_ACCENTS = re.compile("[\u0300-\u036f]")
_BETWEEN_WORDS = "ZPC"


class _Spellings(NamedTuple):
    """A name, with more and more left out."""

    exact: str
    caseless: str
    run_together: str
    unaccented: str


@lru_cache(maxsize=4096)
def _spellings(name: str) -> _Spellings:
    caseless = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    letters = (each for each in caseless if unicodedata.category(each)[0] not in _BETWEEN_WORDS)
    run_together = "".join(letters) or caseless
    unaccented = _ACCENTS.sub("", unicodedata.normalize("NFD", run_together))
    return _Spellings(unicodedata.normalize("NFC", name), caseless, run_together, unaccented)


def closest(name: str, among: Iterable[str]) -> str | None:
    """The name that differs least from this one, and only in case, punctuation or accents."""
    candidates = [(each, _spellings(each)) for each in among]
    for step, spelling in enumerate(_spellings(name)):
        for candidate, spellings in candidates:
            if spellings[step] == spelling:
                return candidate
    return None


def caseless(name: str) -> str:
    """Two people can never differ by less than this."""
    return _spellings(name).caseless


def are_names(*names: str) -> bool:
    """Whether a game would take them: they can be seen, and told apart."""
    try:
        check_names(names)
    except InvalidGameError:
        return False
    return True


def has_same_letters(one: str, other: str) -> bool:
    return _spellings(one).run_together == _spellings(other).run_together


def is_short_for(one: str, other: str) -> bool:
    """Either way round, as Tom is for Thomas."""
    short, long = sorted((_spellings(one).unaccented, _spellings(other).unaccented), key=len)
    letters = iter(long)
    return short[:1] == long[:1] and all(letter in letters for letter in short)


@dataclass(frozen=True)
class People:
    """Everybody who has a record. No name belongs to two of them."""

    everybody: tuple[Person, ...] = ()

    def find(self, name: str, among: Iterable[str]) -> str | None:
        """Which of these names means that person. Like names do, until they are told apart."""
        own = self._owner(name)
        possible = (each for each in among if not own or self._owner(each) in (own, None))
        return closest(name, possible)

    def person(self, name: str) -> Person:
        known = closest(name, chain.from_iterable(self.everybody))
        return next((each for each in self.everybody if known in each), (name,))

    def are_same(self, one: str, other: str) -> bool:
        return self.find(other, self.person(one)) is not None

    def by_claim(self, names: Sequence[str]) -> list[str]:
        """Present names first, then former ones, and new ones last."""

        def age(name: str) -> float:
            own = list(map(caseless, reversed(self._owner(name) or ())))
            return own.index(caseless(name)) if own else float("inf")

        return sorted(names, key=age)

    def with_name(self, name: str) -> "People":
        """The latest spelling is the one that is shown, but a former name stays former."""
        person = self.person(name)
        others = _without(person, name)
        is_present = closest(name, person[-1:]) is not None
        return self._replaced([person], (*others, name) if is_present else (name, *others))

    def renamed(self, old: str, new: str) -> "People":
        """If the new name is somebody's already, the two become one."""
        both = (self.person(old), self.person(new))
        names = tuple(dict.fromkeys(chain(*both)))
        return self._replaced(both, (*_without(names, new), new))

    def apart(self, name: str) -> "People":
        """This spelling becomes a person of its own."""
        person = self._owner(name) or ()
        return self._replaced([person], _without(person, name), (name,))

    def _owner(self, name: str) -> Person | None:
        spelling = caseless(name)
        return next((each for each in self.everybody if spelling in map(caseless, each)), None)

    def _replaced(self, old: Sequence[Person], *new: Person) -> "People":
        kept = (each for each in self.everybody if each not in old)
        return People((*filter(None, new), *kept))


def _without(person: Person, name: str) -> Person:
    return tuple(each for each in person if caseless(each) != caseless(name))
