"""Whether a station has the standing that a command's row asks for."""

from voicegame.announcement import Part, part
from voicegame.commands import Action, Command, Who
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.settings import HouseRules, names_in

_HOUSE_RULES = names_in(HouseRules)


def may(table: Table, station: Station, command: Command) -> bool:
    is_house_rule = command.setting in _HOUSE_RULES and command.action is not Action.VALUE
    return _standing(table, station) >= (Who.HOST if is_house_rule else command.action.who)


def refusal_for(table: Table, station: Station) -> Part:
    reasons = {Who.ANYBODY: "only-watching", Who.SEATED: "plays-next-game"}
    return part(reasons.get(_standing(table, station), "host-only"))


def _standing(table: Table, station: Station) -> Who:
    if station is table.host:
        return Who.HOST
    if table.is_playing(station):
        return Who.PLAYER
    return Who.SEATED if station.seats else Who.ANYBODY
