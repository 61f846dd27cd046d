"""What is remembered of finished games. Every figure is worked out from their results."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from engine import Rival, Rules

Notes = tuple[tuple[int, int], ...]
"""A tune: each note's semitones above the lowest, and its beats."""


@dataclass(frozen=True)
class Score:
    """One person's part in a game."""

    name: str
    cards: int = 0
    longest: int = 0
    steals: int = 0
    won: bool = False


@dataclass(frozen=True)
class Result:
    deal: str
    """Tells one game from another."""
    day: date
    rules: str
    scores: tuple[Score, ...]
    is_contest: bool = True
    """False for practice, which nobody wins."""
    turns: int | None = None
    """Of a practice game that was played out with no undo and no aid."""
    rival: Rival | None = None
    daily: date | None = None
    was_undone: bool = False
    """It may have ended once before, and then takes the place of that result."""


@dataclass(frozen=True)
class Standing:
    """One person's figures."""

    name: str
    games: int
    wins: int
    longest: int
    steals: int
    streak: int
    """Wins in a row, up to now."""
    best_streak: int
    bests: Mapping[str, int]
    """The fewest turns in practice, for each set of rules."""
    rungs: int
    """How far up the ladder they have won."""
    daily_streak: int
    best_daily_streak: int


@dataclass(frozen=True)
class Records:
    results: tuple[Result, ...] = ()
    earlier_bests: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By name: the personal bests from before there were records."""
    tunes: Mapping[str, Notes] = field(default_factory=dict)
    dailies_tried: frozenset[str] = frozenset()
    """Each is from `daily_try`, and is noted at the first flip."""

    @property
    def names(self) -> list[str]:
        """As last written, with the latest players first."""
        every = [score.name for result in reversed(self.results) for score in result.scores]
        found: dict[str, str] = {}
        for name in (*every, *self.earlier_bests):
            found.setdefault(_folded(name), name)
        return list(found.values())

    def merged(self, news: "Records") -> "Records":
        results = list(self.results)
        for result in news.results:
            earlier = [at for at, each in enumerate(results) if each.deal == result.deal]
            if earlier and result.was_undone and results[earlier[-1]].daily == result.daily:
                del results[earlier[-1]]
            results.append(result)
        return replace(
            self,
            results=tuple(results),
            earlier_bests=self.earlier_bests or news.earlier_bests,
            tunes={**self.tunes, **news.tunes},
            dailies_tried=self.dailies_tried | news.dailies_tried,
        )

    def standing(self, name: str, today: date) -> Standing:
        played = [
            (r, s) for r in self.results for s in r.scores if _folded(s.name) == _folded(name)
        ]
        wins = [score.won for result, score in played if result.is_contest]
        runs = [len(list(run)) if won else 0 for won, run in groupby(wins)]
        beaten = [result.rival for result, score in played if result.rival and score.won]
        days = {result.daily.toordinal() for result, _ in played if result.daily}
        last_days = (day for day in days if day + 1 not in days)
        return Standing(
            name=name,
            games=len(played),
            wins=sum(wins),
            longest=max((score.longest for _, score in played), default=0),
            steals=sum(score.steals for _, score in played),
            streak=runs[-1] if runs else 0,
            best_streak=max(runs, default=0),
            bests=self._bests(name, (result for result, _ in played)),
            rungs=max((list(Rival).index(rival) + 1 for rival in beaten), default=0),
            daily_streak=_days_in_a_row(days, today.toordinal()),
            best_daily_streak=max((_days_in_a_row(days, day) for day in last_days), default=0),
        )

    def _bests(self, name: str, results: Iterable[Result]) -> dict[str, int]:
        earlier = (each for n, each in self.earlier_bests.items() if _folded(n) == _folded(name))
        bests = dict(next(earlier, {}))
        for result in results:
            if result.turns is not None:
                bests[result.rules] = min(result.turns, bests.get(result.rules, result.turns))
        return bests


def daily_try(day: date, name: str) -> str:
    return f"{day} {_folded(name)}"


def kind_of(rules: Rules) -> str:
    """The key of a personal best, such as "standard corners 2"."""
    corners = " corners" if rules.corners else ""
    return f"{rules.deck}{corners} {rules.min_chain}"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _days_in_a_row(days: set[int], today: int) -> int:
    """A streak lives until a whole day has been missed."""
    last = today if today in days else today - 1
    count = 0
    while last - count in days:
        count += 1
    return count
