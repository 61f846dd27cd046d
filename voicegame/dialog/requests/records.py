"""Questions about earlier games: the evening's tally, the records and the daily line."""

from collections.abc import Sequence

from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language.standings import described, latest_daily, share_line

ACTIONS = frozenset({Action.TALLY, Action.RECORDS, Action.SHARE})
_MOST_NAMES = 8


def obey(table: Table, station: Station, command: Command) -> None:
    records = table.records
    if command.action is Action.TALLY:
        station.say(*tally(table))
    elif command.action is Action.RECORDS:
        names = command.arguments or table.stage.people or records.names[:_MOST_NAMES]
        for name in names:
            station.say(*described(records.standing(str(name), table.today)))
        if not names:
            station.say(part("records-empty"))
    elif (result := latest_daily(records)) and result.daily:
        station.say(share_line(result, result.daily, records))
    else:
        station.refuse(part("nothing-to-share"))


def tally(table: Table) -> list[Part]:
    """Those with a win, most first."""
    evening = table.evening
    if not evening.results:
        return [part("tally-empty")]
    standings = (evening.standing(name, table.today) for name in evening.names)
    winners = sorted((each for each in standings if each.wins), key=lambda each: -each.wins)
    lines = [part("tally-of", name=each.name, wins=each.wins) for each in winners]
    return [part("tally", games=len(evening.results)), *(lines or [part("tally-no-wins")])]


def greeting(table: Table, names: Sequence[str]) -> Part | None:
    """One sentence, for people who have a record."""
    standings = [table.records.standing(name, table.today) for name in names]
    standings = [each for each in standings if each.games]
    if not standings:
        return None
    best = max(standings, key=lambda each: each.wins)
    if not best.wins:
        return part("greeting-again", names=list(names), games=max(s.games for s in standings))
    if len(names) == 1:
        return part("greeting-one", name=best.name, wins=best.wins)
    leaders = [each.name for each in standings if each.wins == best.wins]
    return part("greeting-leader", names=leaders, count=len(leaders), wins=best.wins)
