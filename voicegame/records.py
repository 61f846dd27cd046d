"""What is remembered of finished games. Every figure is worked out from their results.

Each fact keeps the name that it was earned under, and `people` says whose names those are. So two
records can be joined, and parted again, with nothing lost.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from typing import Annotated, TypeVar

from msgspec import Meta

from engine import Rival, Rules
from voicegame.people import People, caseless, closest

_Step = Annotated[int, Meta(ge=0, le=24)]
Notes = Annotated[tuple[tuple[_Step, _Step], ...], Meta(max_length=16)]
"""A tune: each note's semitones above the lowest, and its beats."""


@dataclass(frozen=True)
class Score:
    """One person's part in a game."""

    name: str
    cards: int
    longest: int
    steals: int
    won: bool


@dataclass(frozen=True)
class Result:
    game_id: str
    day: date
    rules: str
    scores: tuple[Score, ...]
    is_contest: bool = True
    """False for practice, which nobody wins."""
    turns: int | None = None
    """Of a practice game that was played out with no undo and no aid."""
    rival: Rival | None = None
    daily: date | None = None


@dataclass(frozen=True)
class DailyTry:
    """The game that counts for a person on a day. It is noted at the first move."""

    name: str
    day: date
    game_id: str


@dataclass(frozen=True)
class OwnTune:
    name: str
    notes: Notes


@dataclass(frozen=True)
class EarlierBest:
    """A personal best from before there were records."""

    name: str
    rules: str
    turns: int


@dataclass(frozen=True)
class Seated:
    """Those who sit at one table are different people, however alike their names."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Renamed:
    old: str
    new: str


@dataclass(frozen=True)
class ToldApart:
    name: str


News = Result | DailyTry | OwnTune | EarlierBest | Seated | Renamed | ToldApart
Fact = Score | DailyTry | OwnTune | EarlierBest
_Fact = TypeVar("_Fact", Score, DailyTry, OwnTune, EarlierBest)


@dataclass(frozen=True)
class Standing:
    """One person's figures."""

    name: str
    games: int
    contests: int
    """The games that could be won."""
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
    people: People = field(default_factory=People)
    results: tuple[Result, ...] = ()
    tries: tuple[DailyTry, ...] = ()
    tunes: tuple[OwnTune, ...] = ()
    earlier_bests: tuple[EarlierBest, ...] = ()

    @property
    def names(self) -> list[str]:
        """Each person's present one, with the latest players first."""
        scores = (score for result in reversed(self.results) for score in result.scores)
        facts: list[Fact] = [*scores, *self.earlier_bests]
        written = dict.fromkeys(each.name for each in facts)
        return list(dict.fromkeys(self.people.person(name)[-1] for name in written))

    def with_news(self, *news: News) -> "Records":
        records = self
        for each in news:
            records = records._with(each)
        return records

    def with_every_name(self) -> "Records":
        """With `people` worked out for the names that it lacks."""
        known = {caseless(name) for person in self.people.everybody for name in person}
        alone: list[Fact] = [*self.tries, *self.tunes, *self.earlier_bests]
        tables = [[each.name] for each in alone]
        tables += [[score.name for score in result.scores] for result in self.results]
        new = (tuple(names) for names in tables if not known.issuperset(map(caseless, names)))
        return self.with_news(*map(Seated, new))

    def has_record(self, name: str) -> bool:
        own = self._names_of(name)
        scores = (score for result in self.results for score in result.scores)
        facts: list[Fact] = [*scores, *self.tries, *self.earlier_bests]
        return any(caseless(fact.name) in own for fact in facts)

    def have_met(self, one: str, other: str) -> bool:
        own, others = self._names_of(one), self._names_of(other)
        tables = ({caseless(score.name) for score in result.scores} for result in self.results)
        return any(table & own and table & others for table in tables)

    def tries_of(self, name: str, day: date) -> list[str]:
        """The ids of the games. There are two only where two records have been joined."""
        own = self._names_of(name)
        return [e.game_id for e in self.tries if e.day == day and caseless(e.name) in own]

    def result_of(self, game_id: str) -> Result | None:
        return next((each for each in reversed(self.results) if each.game_id == game_id), None)

    def tune_of(self, name: str) -> Notes:
        own = self._names_of(name)
        return next((each.notes for each in reversed(self.tunes) if caseless(each.name) in own), ())

    def standing(self, name: str, today: date) -> Standing:
        own = self._names_of(name)
        played = [(r, s) for r in self.results for s in r.scores if caseless(s.name) in own]
        wins = [score.won for result, score in played if result.is_contest]
        runs = [len(list(run)) if won else 0 for won, run in groupby(wins)]
        beaten = [result.rival for result, score in played if result.rival and score.won]
        days = {result.daily.toordinal() for result, _ in played if result.daily}
        last_days = (day for day in days if day + 1 not in days)
        earlier = (each for each in self.earlier_bests if caseless(each.name) in own)
        return Standing(
            name=name,
            games=len(played),
            contests=len(wins),
            wins=sum(wins),
            longest=max((score.longest for _, score in played), default=0),
            steals=sum(score.steals for _, score in played),
            streak=runs[-1] if runs else 0,
            best_streak=max(runs, default=0),
            bests=_bests([*earlier, *(result for result, _ in played)]),
            rungs=max((list(Rival).index(rival) + 1 for rival in beaten), default=0),
            daily_streak=_days_in_a_row(days, today.toordinal()),
            best_daily_streak=max((_days_in_a_row(days, day) for day in last_days), default=0),
        )

    def _names_of(self, name: str) -> set[str]:
        return set(map(caseless, self.people.person(name)))

    def _with(self, news: News) -> "Records":
        match news:
            case Result():
                earlier = self.result_of(news.game_id)
                kept = [news if each is earlier else each for each in self.results]
                results = (*kept,) if earlier else (*kept, news)
                return replace(self._seated([each.name for each in news.scores]), results=results)
            case DailyTry() if not self.tries_of(news.name, news.day):
                return replace(self._seated([news.name]), tries=(*self.tries, news))
            case OwnTune():
                others = (each for each in self.tunes if each.name != news.name)
                return replace(self._seated([news.name]), tunes=(*others, news))
            case EarlierBest() if news not in self.earlier_bests:
                return replace(self._seated([news.name]), earlier_bests=(*self.earlier_bests, news))
            case Seated(names):
                return self._seated(names)
            case Renamed(old, new) if not self.have_met(old, new):
                return replace(self, people=self.people.renamed(old, new))
            case ToldApart(name):
                return replace(self, people=self.people.apart(name))
        return self

    def _seated(self, names: Sequence[str]) -> "Records":
        records, seated = self, list[str]()
        for name in self.people.by_claim(names):
            people = records.people
            same = next((each for each in seated if people.are_same(each, name)), None)
            if same and not closest(name, [same]):
                # Somebody new has the name that Thomas gave up. What he won as Tom stays his.
                records = records._rewritten(name, same)
            people = people.apart(name) if same else people.with_name(name)
            records = replace(records, people=people)
            seated.append(name)
        return records

    def _rewritten(self, old: str, new: str) -> "Records":
        def named(facts: Iterable[_Fact]) -> tuple[_Fact, ...]:
            return tuple(
                replace(each, name=new) if caseless(each.name) == caseless(old) else each
                for each in facts
            )

        results = tuple(replace(each, scores=named(each.scores)) for each in self.results)
        others = named(self.tries), named(self.tunes), named(self.earlier_bests)
        return Records(self.people, results, *others)


def kind_of(rules: Rules) -> str:
    """The key of a personal best, such as "standard corners 2"."""
    corners = " corners" if rules.corners else ""
    return f"{rules.deck}{corners} {rules.min_chain}"


def _bests(games: Iterable[Result | EarlierBest]) -> dict[str, int]:
    bests: dict[str, int] = {}
    for game in games:
        if game.turns is not None:
            bests[game.rules] = min(game.turns, bests.get(game.rules, game.turns))
    return bests


def _days_in_a_row(days: set[int], today: int) -> int:
    """A streak lives until a whole day has been missed."""
    last = today if today in days else today - 1
    count = 0
    while last - count in days:
        count += 1
    return count
