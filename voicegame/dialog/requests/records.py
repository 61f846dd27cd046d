"""Questions about earlier games: the evening's tally, the records, and whose they are."""

from collections.abc import Callable, Sequence

from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.poll import Poll
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language import spare_names
from voicegame.people import closest
from voicegame.records import News, Renamed, Seated, ToldApart
from voicegame.wording.standings import described, latest_daily, share_line

_MOST_NAMES = 8


def obey(table: Table, station: Station, command: Command) -> None:
    records = table.records
    if command.action is Action.TALLY:
        station.say(*tally(table))
    elif command.action is Action.SOMEBODY_ELSE:
        _tell_apart(table, station, str(command.name))
    elif command.action is Action.RECORDS:
        names = asked_about(table, command)
        for name in names:
            station.say(*described(records.standing(name, table.today)))
        if not names:
            station.say(part("records-empty"))
    elif (result := latest_daily(records)) and result.daily:
        station.say(share_line(result, result.daily, records))
    else:
        station.refuse(part("nothing-to-share"))


def asked_about(table: Table, command: Command) -> list[str]:
    if command.name:
        return [command.name]
    return table.stage.people or table.records.names[:_MOST_NAMES]


def follow_rename(table: Table, old: str, new: str, *, is_sure: bool) -> None:
    """A record goes with its owner's name. Where that could be a mistake, the host is asked."""
    records, news = table.records, Renamed(old, new)
    table.evening = table.evening.with_news(news)
    if is_spare(table, old) or is_spare(table, new) or not records.has_record(old):
        return

    def settle(agreed: bool | None) -> None:
        if agreed:
            table.add_records(news)
            table.host.say(part("record-follows", old=old, name=new))
        elif agreed is None:
            table.host.remark(part("records-stay-apart", old=old, name=new))

    others = [name for name in table.stage.people if name != new]
    if records.people.are_same(old, new):
        table.add_records(news)
    elif records.have_met(old, new) or any(records.people.are_same(new, n) for n in others):
        return
    elif is_sure and not records.has_record(new):
        settle(True)
        table.host.say(part("record-apart-how", command=Command(Action.SOMEBODY_ELSE, (new,))))
    elif table.make_room_for_poll():
        words = part("same-person", old=old, name=new).sounding(Earcon.UNSURE)
        table.poll = Poll(words, [table.host], settle)


def way_back_from_rename(table: Table, old: str, new: str) -> Callable[[], None]:
    """To be asked for before the rename. Two people whom it made one are told apart again."""
    were_same = table.records.people.are_same(old, new)

    def put_back() -> None:
        news: list[News] = [Renamed(new, old)]
        news += [] if were_same else [ToldApart(new)]
        table.evening = table.evening.with_news(*news)
        if table.records.people.are_same(old, new):
            table.add_records(*news)

    return put_back


def _tell_apart(table: Table, station: Station, name: str) -> None:
    person = table.records.people.person(name)
    if person == (name,) and table.records.has_record(name):
        station.refuse(part("record-needs-two-names", name=name))
        return
    table.add_records(ToldApart(name))
    table.evening = table.evening.with_news(ToldApart(name))
    station.say(part("record-apart", name=name).sounding(Earcon.CHANGED))


def is_spare(table: Table, name: str) -> bool:
    """Anybody may have been called that."""
    return bool(closest(name, [*table.host.vocabulary.names.seats, *spare_names()]))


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
    # Names that have been one person's until now are about to be two people's.
    records = table.records.with_news(Seated(tuple(names)))
    standings = [records.standing(name, table.today) for name in names]
    standings = [each for each in standings if each.games and not is_spare(table, each.name)]
    if not standings:
        return None
    best = max(standings, key=lambda each: each.wins)
    if not best.wins:
        return part("greeting-again", names=list(names), games=max(s.games for s in standings))
    if len(names) == 1:
        return part("greeting-one", name=best.name, wins=best.wins)
    leaders = [each.name for each in standings if each.wins == best.wins]
    return part("greeting-leader", names=leaders, count=len(leaders), wins=best.wins)
