"""Records in words."""

from datetime import date

from engine import Deck, Rival, daily_par
from voicegame.announcement import Part, part
from voicegame.records import Records, Result, Standing


def described(standing: Standing) -> list[Part]:
    """Figures that are zero are left out."""
    if not standing.games and not standing.bests:
        return [part("record-none", name=standing.name)]
    opening = "record-of" if standing.contests else "record-practice"
    opening = opening if standing.games else "turn-by"
    parts = [part(opening, name=standing.name, wins=standing.wins, games=standing.games)]
    parts += _longest(standing)
    if standing.steals:
        parts.append(part("record-steals", count=standing.steals))
    if standing.rungs:
        parts.append(part("record-ladder", rung=standing.rungs, rungs=len(Rival)))
    return [*parts, *streaks(standing), *_fewest_turns(standing)]


def streaks(standing: Standing) -> list[Part]:
    parts = []
    if standing.streak > 1:
        parts.append(part("record-streak", count=standing.streak))
    if standing.best_streak > max(standing.streak, 1):
        parts.append(part("record-best-streak", count=standing.best_streak))
    if standing.daily_streak:
        parts.append(part("record-daily-streak", count=standing.daily_streak))
    if standing.best_daily_streak > standing.daily_streak:
        parts.append(part("record-best-daily-streak", count=standing.best_daily_streak))
    return parts


def bests(standing: Standing) -> list[Part]:
    return [*_longest(standing), *_fewest_turns(standing)]


def _longest(standing: Standing) -> list[Part]:
    return [part("record-longest", length=standing.longest)] if standing.longest else []


def _fewest_turns(standing: Standing) -> list[Part]:
    return [_best(kind, turns) for kind, turns in sorted(standing.bests.items())]


def latest_daily(records: Records) -> Result | None:
    return next((each for each in reversed(records.results) if each.daily and each.scores), None)


def share_line(result: Result, day: date, records: Records) -> Part:
    """It names no place and no face."""
    streak = records.standing(result.scores[0].name, day).daily_streak
    facts = {"day": day, "par": daily_par(day), "streak": streak}
    if result.turns is None:
        return part("share-played", **facts)
    return part("share", turns=result.turns, **facts)


def _best(kind: str, turns: int) -> Part:
    words = kind.split()
    deck = part(f"deck-{words[0]}") if words and words[0] in list(Deck) else kind
    chain = 3 if words[-1:] == ["3"] else 2
    return part("record-best", deck=deck, corners="corners" in words, chain=chain, turns=turns)
