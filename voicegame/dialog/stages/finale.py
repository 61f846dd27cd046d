"""After the titles: a personal best, and the offer of a rematch."""

from collections.abc import Callable

from voicegame.announcement import Part, part
from voicegame.commands import MOVES, Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.question import Question
from voicegame.dialog.requests import aids
from voicegame.dialog.stages.turns import undo
from voicegame.dialog.station import Station
from voicegame.dialog.table import Stage, Table
from voicegame.situation import IN_PLAY


def judge_practice(table: Table, match: Match) -> None:
    """Count the turns of a person who has cleared the table alone."""
    record, rules = match.record, match.record.rules
    if len(record.players) > 1 or record.bot_moves or not match.was_played_out:
        return
    turns = match.steps[-1].turn
    bests = table.host.history.bests
    corners = " corners" if rules.corners else ""
    kind = f"{rules.deck}{corners} {rules.min_chain}"
    if record.assisted:
        verdict = part("solo-assisted")
    elif kind in bests and bests[kind] <= turns:
        verdict = part("solo-best", turns=bests[kind])
    else:
        table.host.note_history(bests={**bests, kind: turns})
        verdict = part("solo-new-best")
    table.say(part("solo-result", turns=turns).made_vital(), verdict.made_vital())


class Finale(Stage):
    heeded = IN_PLAY
    match: Match

    def __init__(
        self, table: Table, match: Match, rematch: Callable[[], None], play_on: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self.match = match
        self._rematch = rematch
        self._play_on = play_on

    def question(self, station: Station) -> Question:
        return Question(part("offer-rematch"))

    def answer(self, station: Station, *, yes: bool) -> None:
        if yes:
            self._rematch()
        else:
            station.leave(is_saved=False)

    def what_now(self, station: Station) -> list[Part]:
        return [part("help-over")]

    def choices(self) -> list[Command]:
        return list(map(Command, [Action.REMATCH, Action.SCORE, Action.CHAINS, Action.UNDO]))

    def obey(self, station: Station, command: Command) -> bool:
        action = command.action
        if action is Action.REMATCH:
            self._rematch()
        elif action is Action.UNDO:
            undo(self.table, self.match)
            self._play_on()
        elif action in MOVES | {Action.END, Action.HINT}:
            station.refuse(part("rule-game-over"))
            station.ask_again()
        elif action in aids.ACTIONS:
            aids.obey(self.table, station, self.match, command)
        else:
            return False
        return True
