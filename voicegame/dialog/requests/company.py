"""People who come and go during a game, and the helping hand."""

from collections.abc import Sequence

from engine import InvalidGameError, Level, Player
from voicegame.announcement import Earcon, part, refusal
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.requests.questions import whose_turn
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.language.grammar import squash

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
    words = list(map(str, command.arguments))
    if command.action is Action.ADD:
        name = words[0] if words else _spare(match, station.vocabulary.seat_names)
        _add(table, station, match, Player(name))
        return
    given = words[1:] if command.action is Action.HAND else words
    seat = match.seat_of(given[0]) if given else table.asker(station, match)
    if seat is None or seat in match.view.gone:
        station.refuse(part("not-at-table", name=given[0] if given else ""))
    elif station is not table.host and not _is_own(table, station, match, seat, given):
        station.refuse(part("seat-elsewhere", name=match.names[seat]))
    elif command.action is Action.HAND:
        _give_hand(table, station, match, seat, on=words[0] == "on")
    else:
        name = given[0] if given else station.person or match.person_at(seat)
        _remove(table, match, seat, name)
        station.seats -= {name}


def _is_own(table: Table, guest: Station, match: Match, seat: int, given: list[str]) -> bool:
    return seat in table.seats_at(guest, match) and given in ([], [guest.person])


def add_bot(table: Table, station: Station, match: Match) -> None:
    levels = [each.bot for each in match.record.players if each.bot and not each.away]
    level = levels[0] if levels else Level.EASY
    _add(table, station, match, Player(_spare(match, station.vocabulary.bot_names), level))


def _spare(match: Match, names: Sequence[str]) -> str:
    taken = set(map(squash, (*match.names, *match.members)))
    return next((name for name in names if squash(name) not in taken), names[0])


def seat_player(table: Table, match: Match, player: Player) -> None:
    """Raises InvalidGameError. Somebody who has left gets their seat again."""
    gone = {match.names[seat].casefold(): seat for seat in match.view.gone}
    if (seat := gone.get(player.name.casefold())) is not None:
        match.change_seat(seat, joins=True)
        news = part("welcome-back", name=match.names[seat])
    elif player.name in match.members:
        raise InvalidGameError("doubled-name", name=player.name)
    else:
        match.add(player)
        news = part("joins-table", name=player.name)
    table.save(match)
    table.say(news.sounding(Earcon.CHANGED).made_vital())


def _add(table: Table, station: Station, match: Match, player: Player) -> None:
    try:
        seat_player(table, match, player)
    except InvalidGameError as error:
        station.refuse(refusal(error))
    else:
        table.say(whose_turn(match))


def _remove(table: Table, match: Match, seat: int, name: str) -> None:
    """Raises IllegalMoveError. A team plays on without one of its people."""
    members = match.record.players[seat].members
    was_on_turn = match.person_on_turn
    if name in members and len(members) > 1:
        match.change_player(seat, members=tuple(each for each in members if each != name))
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
