"""One figure of a record, and what waits to be played today."""

from collections.abc import Iterator, Sequence

from engine import Rival, daily_par
from voicegame.announcement import Part, part
from voicegame.commands import Command
from voicegame.dialog.requests.records import asked_about
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.records import Standing
from voicegame.wording.standings import bests, streaks


def tell_figure(table: Table, station: Station, command: Command) -> None:
    figure, standings = command.argument("figure"), _standings(table, asked_about(table, command))
    if figure == "daily":
        station.say(*_daily(table, standings))
    elif figure == "ladder":
        station.say(*_ladder(station, standings))
    else:
        told = []
        for each in standings:
            if figures := bests(each) if figure == "best" else streaks(each):
                told += [part("turn-by", name=each.name), *figures]
        station.say(*told or [part(f"no-{figure}-yet")])
    station.ask_again()


def tell_news(table: Table, station: Station, command: Command) -> None:
    """The records are the host's alone."""
    if station is table.host:
        standings = _standings(table, asked_about(table, command))
        station.say(*_daily(table, standings), *_ladder(station, standings))
    station.say(part("news-pictures" if not station.preferences.pictures else "ask-any-word"))
    station.ask_again()


def for_a_new_day(table: Table, names: Sequence[str]) -> list[Part]:
    """For the first greeting of a day."""
    results = table.records.results
    has_tried = any(table.records.tries_of(name, table.today) for name in names)
    is_new_day = bool(results) and max(each.day for each in results) < table.today
    return list(_daily(table, _standings(table, names))) if is_new_day and not has_tried else []


def _standings(table: Table, names: Sequence[str]) -> list[Standing]:
    return [table.records.standing(name, table.today) for name in names]


def _daily(table: Table, standings: Sequence[Standing]) -> Iterator[Part]:
    waiting = []
    for each in standings:
        tries = table.records.tries_of(each.name, table.today)
        result = table.records.result_of(tries[0]) if tries else None
        if result and result.turns:
            par = daily_par(table.today)
            yield part("daily-done-in", name=each.name, turns=result.turns, par=par)
        elif tries:
            yield part("daily-done" if result else "daily-begun", name=each.name)
        else:
            waiting.append(each)
    if len(waiting) == len(standings):
        yield part("daily-waits")
    keenest = max(waiting, key=lambda each: each.daily_streak, default=None)
    if keenest and keenest.daily_streak:
        yield part("daily-keeps-streak", name=keenest.name, count=keenest.daily_streak)


def _ladder(station: Station, standings: Sequence[Standing]) -> Iterator[Part]:
    for each in standings:
        if each.rungs:
            yield part("ladder-beaten", name=each.name, rung=each.rungs, rungs=len(Rival))
    rung = min((each.rungs for each in standings), default=0)
    if rung < len(Rival):
        name, manner = station.vocabulary.names.rivals[rung], part(f"rival-{list(Rival)[rung]}")
        yield part("ladder-next", name=name, manner=manner, rung=rung)
