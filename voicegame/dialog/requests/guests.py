"""Guests arriving, dropping out and going, and what they say to each other."""

from itertools import chain, count

from engine import InvalidGameError, check_names
from voicegame.announcement import Earcon, Part, TroubleError, part, refusal
from voicegame.commands import Action, Command
from voicegame.dialog.effects import Invite, Leave
from voicegame.dialog.requests import stand_ins
from voicegame.dialog.requests.questions import retold
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language.plain_text import printable

ACTIONS = frozenset({Action.INVITE, Action.JOIN, Action.CHAT, Action.SAME_ROOM})
_LONGEST_NAME = 90


def admit(table: Table, station: Station, wished: str, *, watches: bool) -> None:
    """Raises TroubleError when there is no seat to be had."""
    station.person = name = _name_for(table, wished, watches=watches)
    is_known = name in table.stage.people
    if not watches and not is_known:
        try:
            table.stage.seat(name)
        except InvalidGameError as error:
            raise TroubleError("item-as-is", item=refusal(error)) from error
    table.log("joined", name=name)
    if watches or is_known:
        table.host.remark(part("guest-watches" if watches else "guest-is-here", name=name))
    station.seats = frozenset() if watches else frozenset([name])
    table.stations.append(station)
    station.say(part("guest-welcome", name=name).sounding(Earcon.CHANGED))
    match = table.match
    if match and is_known and not watches:
        since = match.turn_after_last_of(table.asker(station, match))
        station.say(*retold(match.steps_from(since), match.names))
    _say_where_things_stand(table, station)


def keep_seated(table: Table, station: Station) -> None:
    """A guest who came between games, or was counted out by a change, plays in the next."""
    if station.seats and station.is_connected and station.person not in table.stage.people:
        try:
            table.stage.seat(station.person)
        except InvalidGameError as error:
            station.seats = frozenset()
            station.refuse(refusal(error))


def note_dropped(table: Table, station: Station) -> None:
    """A player's seat is kept for them."""
    station.is_connected = False
    station.microphone.is_tapped = False
    station.drop_own_question()
    table.log("left", name=station.person)
    if station.seats:
        table.remark(part("guest-dropped", name=station.person))
    table.strike_from_poll(station)


def note_back(table: Table, station: Station) -> None:
    if not station.is_connected:
        table.log("joined", name=station.person)
        table.remark(part("guest-is-here", name=station.person))
    station.is_connected = True
    station.forget_words()
    if unheard := station.speaker.take_unheard():
        station.remark(part("catching-up"), *unheard)
    _say_where_things_stand(table, station)


def note_gone(table: Table, station: Station) -> None:
    """Its seat goes back to the host."""
    table.stations.remove(station)
    table.strike_from_poll(station)
    if station.is_connected:
        table.log("left", name=station.person)
    table.host.remark(part("guest-gone", name=station.person))


def remove(table: Table, name: object) -> bool:
    """For the host. False when no guest has that name."""
    station = next((each for each in table.stations[1:] if each.person == name), None)
    if station:
        station.seats = frozenset()
        station.say(part("guest-removed"))
        station.leaving = Leave(station.name, is_removed=True)
        # They know the invitation, so there is a new one.
        table.host.do(Invite(table.host.name))
    return station is not None


def obey(table: Table, station: Station, command: Command) -> None:
    match command.action, *command.arguments:
        case (Action.INVITE,):
            station.do(Invite(station.name))
        case (Action.JOIN,):
            station.interrupt()
            station.leaving = Leave(station.name, joins_another=True)
            station.say(part("looking-for-tables"))
        case Action.SAME_ROOM, _ if station is table.host:
            station.refuse(part("not-now"))
        case Action.SAME_ROOM, value:
            station.prefer(same_room=value == "on")
            station.say(part("same-room", on=value == "on").sounding(Earcon.CHANGED))
        case Action.CHAT, str(text) if len(table.stations) > 1:
            table.remark(part("chat", name=_speaker(table, station), text=text))
        case _:
            station.refuse(part("chat-how" if len(table.stations) > 1 else "nobody-to-chat-with"))


def _speaker(table: Table, station: Station) -> str | Part:
    names = [name for name in table.stage.people if table.station_of(name) is station]
    return station.person or (names[0] if len(names) == 1 else part("the-host"))


def _say_where_things_stand(table: Table, station: Station) -> None:
    match = table.match
    seat = match.seat_of(station.person) if match else None
    if match and seat is not None and station.seats and match.record.players[seat].away:
        stand_ins.obey(table, station, match, Command(Action.BACK, (match.names[seat],)))
    elif table.stage.setting_up and not match:
        station.say(part("host-is-setting-up"))
    else:
        station.say(*table.stage.prompt())
    station.ask_again()


def _name_for(table: Table, wished: str, *, watches: bool) -> str:
    """That of a person whom no guest holds, or else one that nobody has."""
    stage = table.stage
    held = {station.person for station in table.stations}
    wished = printable(wished)[:_LONGEST_NAME].strip()
    is_name = _are_names(wished)
    match = table.match
    gone = [match.names[seat] for seat in match.view.gone] if match else []
    for name in () if watches else (*stage.people, *gone):
        if name not in held and is_name and not _are_names(name, wished):
            return name
    taken = [*filter(None, held), *stage.names, *stage.people]
    spare = table.host.vocabulary.seat_names
    if is_name:
        spare = [wished]
    numbered = (f"{spare[0]} {number}" for number in count(2))
    return next(name for name in chain(spare, numbered) if all(_are_names(name, t) for t in taken))


def _are_names(*names: str) -> bool:
    """Whether they can be seen, and told apart."""
    try:
        check_names(names)
    except InvalidGameError:
        return False
    return True
