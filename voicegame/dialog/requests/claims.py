"""Who a guest is taken for, and whether the host must agree to that."""

from itertools import chain, count
from typing import NamedTuple

from voicegame.announcement import Part, part
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.people import are_names
from voicegame.wording.plain_text import printable

_LONGEST_NAME = 90


class Claim(NamedTuple):
    name: str
    holder: Station | None = None
    """The known guest whom they would be."""
    question: Part | None = None
    """What the host must say yes to first."""


def claim(table: Table, wished: str, own: Station | None, *, watches: bool) -> Claim:
    """`own` is the guest whose key they have shown."""
    if own and (own.has_played or own.is_removed):
        return Claim(own.person, own, _doubt_of_return(table, own, watches=watches))
    wished = printable(wished)[:_LONGEST_NAME].strip()
    wished = wished if are_names(wished) else ""
    if own and not wished:
        wished = own.person
    # Somebody who only wants to watch takes nobody's seat, and gets a name of their own.
    known = {g.person: g for g in table.guests if g.is_removed or (g.has_played and not watches)}
    seated = [] if watches else _people_with_seats(table)
    name = table.records.people.find(wished, [*known, *seated]) if wished else None
    if name is None:
        return Claim(unused_name(table, wished, own, spares_watchers=watches), own)
    if holder := known.get(name):
        return Claim(name, holder, _doubt_of_namesake(holder))
    return Claim(name, own, None if _is_free(table, name) else _asks_for_seat(name))


def unused_name(table: Table, wished: str, own: Station | None, *, spares_watchers: bool) -> str:
    """A watcher gives way to a player who wants that name, and to anybody once it is absent."""
    spares_watchers |= not wished
    guests = (
        guest.person
        for guest in table.guests
        if guest is not own and (guest.has_played or (spares_watchers and guest.is_connected))
    )
    taken = [*guests, *table.stage.names, *_people_with_seats(table)]
    wishes = [wished] if wished else table.host.vocabulary.names.seats
    numbered = (f"{wishes[0]} {number}" for number in count(2))
    return next(n for n in chain(wishes, numbered) if not table.records.people.find(n, taken))


def _doubt_of_return(table: Table, guest: Station, *, watches: bool) -> Part | None:
    name = guest.person
    if guest.is_removed:
        return part("asks-after-removal", name=name)
    is_in_use = name in table.roster.at_host and name in _people_with_seats(table)
    return _asks_for_seat(name) if is_in_use and not watches else None


def _doubt_of_namesake(holder: Station) -> Part:
    if holder.is_removed:
        return part("asks-after-removal", name=holder.person)
    if holder.is_connected:
        return part("asks-to-replace", name=holder.person)
    return _asks_for_seat(holder.person)


def _asks_for_seat(name: str) -> Part:
    return part("asks-for-seat", name=name)


def _is_free(table: Table, name: str) -> bool:
    """Of a seat that has never been a guest's. The host always keeps somebody."""
    others = [each for each in _people_expected(table) if each != name]
    has_company = any(table.station_of(each) is table.host for each in others)
    return has_company and name not in table.roster.at_host


def _people_with_seats(table: Table) -> list[str]:
    return [*_people_expected(table), *(table.match.people_who_left if table.match else ())]


def _people_expected(table: Table) -> list[str]:
    """Where the stage has no line-up of its own, the last one is likely to come back."""
    stage, last = table.stage, table.host.history.last_game
    if stage.has_lineup:
        return stage.people
    return [*stage.people, *(last.people if last else ()), *sorted(table.roster.at_host)]
