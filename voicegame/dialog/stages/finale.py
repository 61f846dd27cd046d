"""After the titles: another game, a change, or the next rung of the ladder."""

from collections.abc import Callable
from typing import NamedTuple

from voicegame.announcement import Part, part
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.question import Question, Source
from voicegame.dialog.requests import aids, company
from voicegame.dialog.stages.turns import undo
from voicegame.dialog.station import Station
from voicegame.dialog.table import Stage, Table

_CHANGES = SET_UP_ANSWERS | company.ACTIONS | {Action.SHORTEN}


class Ways(NamedTuple):
    """Where it can lead."""

    rematch: Callable[[], None]
    lobby: Callable[[], None]
    play_on: Callable[[], None]


class Finale(Stage):
    # People are still saying their scores, so a bare number is no head count.
    heeded = frozenset(Action) - MOVES - {Action.NUMBER}
    setting_up = takes_changes = True
    match: Match

    def __init__(self, table: Table, match: Match, words: Part, ways: Ways) -> None:
        super().__init__(table)
        self.match = match
        self._question = Question(words)
        self._ways = ways

    def question(self, station: Station) -> Question | None:
        return self._question if station in self.table.players_stations else None

    def answer(self, station: Station, source: Source, *, yes: bool) -> None:
        if yes:
            self._ways.rematch()
        elif station.is_scripted and source is Source.KEYBOARD:
            station.leave(is_saved=False)
        elif station is self.table.host:
            self._ways.lobby()
        else:
            station.remark(part("declined"))

    def what_now(self, station: Station) -> list[Part]:
        return [part("help-over")]

    def choices(self) -> list[Command]:
        actions = [Action.REMATCH, Action.NEW_GAME, Action.SCORE, Action.CHAINS, Action.TALLY]
        actions += [Action.LOOK_BACK]
        share = [Action.SHARE] if self.match.record.daily else []
        return list(map(Command, [*actions, *share, Action.RECORDS, Action.UNDO]))

    def obey(self, station: Station, command: Command) -> bool:
        action = command.action
        if action in (Action.REMATCH, Action.START):
            self._ways.rematch()
        elif action in _CHANGES and station is self.table.host:
            self._ways.lobby()
            return self.table.stage.obey(station, command)
        elif action is Action.UNDO:
            undo(self.table, self.match)
            self._ways.play_on()
        elif action in MOVES | {Action.END, Action.HINT}:
            station.refuse(part("rule-game-over"))
            station.ask_again()
        elif action in aids.ACTIONS:
            aids.obey(self.table, station, self.match, command)
        else:
            return False
        return True
