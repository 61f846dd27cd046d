"""Memory aids. They know only the cards that have been shown, and the table is told of each."""

from dataclasses import replace
from functools import partial

from engine import Call, Card, Place, hint
from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.question import Question
from voicegame.dialog.requests.questions import absence, holder, retold
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_SWITCHES = (Action.AIDS, Action.AIDS_FOR_ALL)
ACTIONS = frozenset({*_SWITCHES, Action.WHERE, Action.WHAT_WAS, Action.HINT, Action.HISTORY})


def obey(table: Table, station: Station, match: Match, command: Command) -> None:
    if command.action in _SWITCHES:
        _switch(table, station, match, command)
        return
    player = match.record.players[table.asker(station, match)]
    is_free = command.action is Action.HINT and match.has_free_hint
    if command.action is Action.HINT and match.player and match.player != player:
        station.refuse(part("not-your-turn", name=match.player.name))
    elif command.action is Action.HINT and player.helped:
        station.say(tip(match))
    elif not player.aids and not is_free:
        _offer(table, station, player.name, command)
    else:
        match.note_assistance()
        match.has_free_hint &= not is_free
        table.save(match)
        table.say(part("aid-used", name=player.name).made_vital())
        station.say(*_aid(match, command))


def tip(match: Match) -> Part:
    """A helping hand's. With nothing better, it is a card that has not been shown."""
    view = match.view
    untried = sorted(match.never_shown.intersection(view.face_down))
    move = hint(view, match.record.sightings()) or next(iter(untried), view.face_down[0])
    return part("hint-flip", place=move) if isinstance(move, Place) else part("hint-take")


def _offer(table: Table, station: Station, name: str, command: Command) -> None:
    """In another's turn, a question would hold the table up."""
    station.refuse(part("aids", on=False, name=name))
    if table.stage.may_move(station):
        commands = (Command(Action.AIDS, ("on", name)), command)
        station.ask(Question(part("offer-aids"), commands=commands, is_guess=True))
    else:
        station.say(part("aids-how"))


def _switch(table: Table, station: Station, match: Match, command: Command) -> None:
    players, named = match.record.players, match.seat_of(command.name)
    seat = table.asker(station, match) if named is None else named
    own = range(len(players)) if station is table.host else table.seats_at(station, match)
    people = [each for each in own if players[each].away or not players[each].bot]
    seats = people if command.action is Action.AIDS_FOR_ALL and people else [seat]
    if seats[0] not in own:
        station.refuse(part("seat-elsewhere", name=players[seat].name))
    elif seats[0] not in people:
        station.refuse(part("aids-not-for-bots"))
    else:
        for each in seats:
            _set(table, station, match, each, on=command.is_on)
        if command.is_on:
            station.explain(part("aids-listed", face=Card(2, 3), place=Place("B", 3)))


def _set(table: Table, station: Station, match: Match, seat: int, *, on: bool) -> None:
    player = match.record.players[seat]
    as_it_was = Command(Action.AIDS, ("on" if player.aids else "off", player.name))
    station.changes.note(partial(_switch, table, station, match, as_it_was))
    match.change_player(seat, aids=on)
    table.save(match)
    table.say(part("aids", on=on, name=player.name).sounding(Earcon.CHANGED))
    if last := station.history.last_game:
        players = (replace(p, aids=on) if p.name == player.name else p for p in last.players)
        station.note_history(last_game=replace(last, players=tuple(players)))


def _aid(match: Match, command: Command) -> list[Part]:
    view, sightings = match.view, match.record.sightings()
    match command.action, *command.arguments:
        case Action.WHERE, Card() as card:
            places = [place for place, seen in sightings if seen == card]
            if places and places[0] in view.face_down:
                return [part("seen-at", face=card, place=places[0])]
            return [holder(view, match.names, card) or part("not-shown", what=card)]
        case Action.WHAT_WAS, Place() as place:
            if seen := dict(sightings).get(place):
                return [part("seen-at", face=seen, place=place)]
            return [absence(view, place) or part("not-shown", what=place)]
        case (Action.HINT,):
            move = hint(view, sightings)
            if isinstance(move, Place):
                return [part("hint-flip", place=move)]
            return [part("hint-take" if move is Call.TAKE else "hint-none")]
    return retold(match.steps, match.names) or [part("no-history")]
