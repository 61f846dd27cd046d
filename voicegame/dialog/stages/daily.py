"""The daily deal: which try counts, and what is only practice."""

from dataclasses import replace
from datetime import date, timedelta

from engine import DAILY_RULES, Player, Record, daily_deal, daily_par
from voicegame.announcement import Part, part
from voicegame.dialog.table import Table
from voicegame.game_ids import new_game_id


def try_to_go_on_with(table: Table, name: str, day: date | None) -> str | None:
    """The id of its game, which may be over. With no day given, it may be yesterday's."""
    records, today = table.records, table.today
    tries = records.tries_of(name, day or today)
    if not tries and not day:
        tries = records.tries_of(name, today - timedelta(days=1))
    return next(iter(tries), None)


def dealt(table: Table, name: str, day: date) -> tuple[Record, list[Part]]:
    """A new game, and what is said of it."""
    players, seed = (Player(name),), day.toordinal()
    record = Record(DAILY_RULES, players, daily_deal(day), seed=seed, game_id=new_game_id())
    words = part("daily-begins", name=name, day=day, par=daily_par(day))
    if day != table.today:
        return replace(record, assisted=True), [words, part("daily-other-day")]
    if table.records.tries_of(name, day):
        return replace(record, assisted=True), [words, part("daily-again")]
    return replace(record, daily=day), [words]
