"""What a guest may ask for. Whatever is not named here is for the host alone."""

from voicegame.announcement import Part, part
from voicegame.commands import DECOYS, MOVES, YES_OR_NO, Action, Command
from voicegame.dialog.requests import (
    aids,
    guide,
    help,
    microphone,
    names,
    preferences,
    questions,
    review,
    stand_ins,
)
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.settings import HouseRules, names_in

_FOR_WATCHERS = frozenset().union(
    help.ACTIONS,
    guide.ACTIONS,
    microphone.ACTIONS,
    preferences.ACTIONS,
    questions.ACTIONS,
    review.ACTIONS,
    YES_OR_NO,
    DECOYS - {Action.ROW},
    (Action.REPEAT, Action.STOP, Action.QUIT, Action.HELLO, Action.TALLY, Action.CHAT),
    (Action.LANGUAGE, Action.PRONOUNCE, Action.SAME_ROOM, Action.BACK),
    (Action.MENU, Action.SETTINGS, Action.KEYS, Action.BIND),
)
_UNTIL_THE_NEXT_GAME = _FOR_WATCHERS | {Action.LEAVE, Action.REMATCH}
_FOR_PLAYERS = _UNTIL_THE_NEXT_GAME.union(
    MOVES,
    aids.ACTIONS,
    names.CHANGES,
    stand_ins.ACTIONS,
    (Action.FLIP_AGAIN, Action.ROW, Action.UNDO, Action.END, Action.HAND),
    (Action.PAUSE, Action.CONTINUE, Action.NEXT, Action.SKIP),
)
_HOUSE_RULES = names_in(HouseRules)


def may(table: Table, station: Station, command: Command) -> bool:
    if station is table.host:
        return True
    if command.action in preferences.ACTIONS and _HOUSE_RULES.intersection(command.arguments):
        return False
    if table.is_playing(station):
        return command.action in _FOR_PLAYERS
    return command.action in (_UNTIL_THE_NEXT_GAME if station.seats else _FOR_WATCHERS)


def refusal_for(table: Table, station: Station) -> Part:
    if table.is_playing(station):
        return part("host-only")
    return part("plays-next-game" if station.seats else "only-watching")
