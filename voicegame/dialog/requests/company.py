"""People who come and go during a game, and the helping hand."""

from collections.abc import Sequence
from functools import partial

from engine import IllegalMoveError, InvalidGameError, Level, Player, Record
from voicegame.announcement import Earcon, Part, part, refusal
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.requests.questions import whose_turn
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.people import closest, has_same_letters

ACTIONS = frozenset({Action.ADD, Action.LEAVE, Action.HAND})


def choices(match: Match) -> list[Command]:
    """For whoever is on turn, since a menu cannot hold every name."""
    player = match.player
    if player is None or player.bot:
        return [Command(Action.ADD)]
    hand = Command(Action.HAND, ("off" if player.helped else "on", player.name))
    return [Command(Action.ADD), Command(Action.LEAVE, (match.person_on_turn,)), hand]


def obey(table: Table, station: Station, match: Match, command: Command) -> None:
    """Raises IllegalMoveError."""
    if command.action is Action.ADD:
        new = str(command.argument("new") or "") or _spare(match, station.vocabulary.names.seats)
        _add(table, station, match, Player(new))
        return
    name = command.name or table.own_person(station, match)
    seat = match.seat_of(name)
    if name is None:
        station.refuse(part("who-is-meant"))
    elif seat is None or seat in match.view.gone:
        station.refuse(part("not-at-table", name=name))
    elif station is not table.host and name != station.person:
        station.refuse(part("seat-elsewhere", name=match.names[seat]))
    elif command.action is Action.HAND:
        was_on = match.record.players[seat].helped
        _give_hand(table, station, match, seat, on=command.is_on)
        station.changes.note(partial(_give_hand, table, station, match, seat, on=was_on))
    elif guest := _guest_in_team(table, match, seat, name):
        station.refuse(part("seat-elsewhere", name=guest))
    else:
        before = match.record
        _remove(table, match, seat, name)
        _note_way_back(table, station, match, before, part("welcome-back", name=name))


def _guest_in_team(table: Table, match: Match, seat: int, name: str) -> str | None:
    """Where `name` is that of the whole team."""
    members = match.record.players[seat].members
    guests = (each for each in members if table.station_of(each) is not table.host)
    return None if name in members else next(guests, None)


def unseat(table: Table, match: Match, name: str) -> None:
    """For a guest who has left. A game needs a player, so the last seat falls to the host."""
    seat = match.seat_of(name)
    assert seat is not None
    try:
        _remove(table, match, seat, name)
    except IllegalMoveError:
        table.roster.departed.discard(name)
        table.say(part("guest-gone", name=name), part("seat-falls-to-host"))


def add_bot(table: Table, station: Station, match: Match) -> None:
    levels = [each.bot for each in match.record.players if each.bot and not each.away]
    level = levels[0] if levels else Level.EASY
    _add(table, station, match, Player(_spare(match, station.vocabulary.names.bots), level))


def _spare(match: Match, names: Sequence[str]) -> str:
    return next((name for name in names if not closest(name, match.everybody)), names[0])


def seat_player(table: Table, match: Match, player: Player) -> None:
    """Raises InvalidGameError. Somebody who has left gets their seat again."""
    known = table.records.people.find(player.name, match.everybody)
    if known and known in match.absentees:
        _bring_back(match, known)
        table.roster.departed.discard(known)
        news = part("welcome-back", name=known)
    elif known and has_same_letters(known, player.name):
        raise InvalidGameError("doubled-name", name=player.name)
    else:
        match.add(player)
        table.roster.departed.discard(player.name)
        news = part("joins-table", name=player.name)
    table.save(match)
    table.say(news.sounding(Earcon.CHANGED).made_vital())


def _bring_back(match: Match, name: str) -> None:
    seat = match.absentees[name]
    player, is_empty = match.record.players[seat], seat in match.view.gone
    if player.members:
        here = (name,) if is_empty else (*player.members, name)
        absent = tuple(each for each in (*player.absent, *player.members) if each not in here)
        match.change_player(seat, members=here, absent=absent)
    if is_empty:
        match.change_seat(seat, joins=True)


def _add(table: Table, station: Station, match: Match, player: Player) -> None:
    before = match.record
    try:
        seat_player(table, match, player)
    except InvalidGameError as error:
        station.refuse(refusal(error))
    else:
        table.say(whose_turn(match))
        station.changes.last_name = player.name
        _note_way_back(
            table, station, match, before, part("changed-without", players=[player.name])
        )


def _note_way_back(
    table: Table, station: Station, match: Match, before: Record, news: Part
) -> None:
    """To the very turn, with the cards that were face up."""
    after = match.record

    def put_back() -> None:
        if match.record != after:
            station.refuse(part("question-outdated"))
            return
        match.load(before)
        table.save(match)
        table.new_turn()
        table.say(news.sounding(Earcon.UNDO).made_vital(), *table.stage.prompt())

    station.changes.note(put_back)


def _remove(table: Table, match: Match, seat: int, name: str) -> None:
    """Raises IllegalMoveError. A team plays on without one of its people."""
    player = match.record.players[seat]
    was_on_turn = match.person_on_turn
    if name in player.members and len(player.members) > 1:
        members = tuple(each for each in player.members if each != name)
        match.change_player(seat, members=members, absent=(*player.absent, name))
    else:
        match.change_seat(seat, joins=False)
    table.save(match)
    table.say(part("leaves-table", name=name).sounding(Earcon.CHANGED).made_vital())
    if match.person_on_turn != was_on_turn:
        table.new_turn()
    table.say(whose_turn(match))


def _give_hand(table: Table, station: Station, match: Match, seat: int, *, on: bool) -> None:
    player = match.record.players[seat]
    if player.bot and not player.away:
        station.refuse(part("aids-not-for-bots"))
        return
    match.change_player(seat, helped=on)
    if on:
        match.note_assistance()
    table.save(match)
    table.say(part("hand", on=on, name=player.name).sounding(Earcon.CHANGED))
