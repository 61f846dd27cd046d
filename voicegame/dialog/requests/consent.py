"""Asking the players at other stations, before something that concerns them is done."""

from collections.abc import Callable, Sequence

from engine import Call
from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.poll import Poll
from voicegame.dialog.requests.questions import named
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table


def seek(
    table: Table, station: Station, commands: Sequence[Command], then: Callable[[], None]
) -> None:
    """Goes ahead at once when there is nobody else to ask."""
    voters = [each for each in table.players_stations if table.people_at(each)]
    name = station.person or part("the-host")
    words = part("asks-consent", name=name, commands=list(commands))
    rest = [each for each in commands if each.action is not Action.UNDO]
    if len(rest) < len(commands) and table.match and table.match.can_undo:
        words = _asks_to_undo(table.match, name, rest)
        owner = _guest_who_moved(table, table.match)
        if owner and not owner.is_connected:
            station.refuse(part("undo-owner-away", name=owner.person))
            return
        voters += [owner] if owner and owner not in voters else []
    others = [each for each in voters if each is not station]
    if not others:
        then()
        return
    if station is table.host:
        table.make_room_for_poll()
    if table.poll:
        station.refuse(part("poll-is-open"))
        return

    def settle(agreed: bool | None) -> None:
        if agreed:
            then()
        else:
            table.remark(part("not-agreed"))

    table.poll = Poll(words.sounding(Earcon.UNSURE), others, settle, asker=station)
    station.remark(part("asking-the-others"))


def _asks_to_undo(match: Match, name: str | Part, instead: Sequence[Command]) -> Part:
    move = named(match.move_to_undo)
    if match.move_to_undo != Call.END:
        move = part("move-of", move=move, name=match.mover_to_undo)
    if instead:
        return part("asks-to-correct", name=name, move=move, commands=list(instead))
    return part("asks-to-undo", name=name, move=move)


def _guest_who_moved(table: Table, match: Match) -> Station | None:
    """Also one who has dropped out or left, and may come back for their cards."""
    name = match.mover_to_undo
    if match.move_to_undo == Call.END or name in table.roster.at_host:
        return None
    players = (each for each in table.guests if each.has_played and not each.is_removed)
    return next((each for each in players if each.person == name), None)
