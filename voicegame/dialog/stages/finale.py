"""After the titles: a personal best, and the offer of a rematch."""

from collections.abc import Callable

from voicegame.announcement import Part, part
from voicegame.commands import MOVES, Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.requests import aids
from voicegame.dialog.stages.turns import undo
from voicegame.dialog.table import Context, Mode
from voicegame.situation import IN_PLAY


def judge_practice(context: Context, match: Match) -> None:
    """Count the turns of a person who has cleared the table alone."""
    record = match.record
    if len(record.players) > 1 or record.bot_moves or not match.was_played_out:
        return
    turns, rules, bests = match.steps[-1].turn, record.rules, context.settings.bests
    kind = f"{rules.deck}{' corners' * rules.corners} {rules.min_chain}"
    context.say(part("solo-result", turns=turns))
    if record.assisted:
        context.say(part("solo-assisted"))
    elif kind in bests and bests[kind] <= turns:
        context.say(part("solo-best", turns=bests[kind]))
    else:
        context.change(bests={**bests, kind: turns})
        context.say(part("solo-new-best"))


class Finale(Mode):
    heeded = IN_PLAY
    match: Match

    def __init__(
        self,
        context: Context,
        match: Match,
        rematch: Callable[[], None],
        play_on: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self.match = match
        self._rematch = rematch
        self._play_on = play_on

    def prompt(self) -> list[Part]:
        return [part("offer-rematch")]

    def help(self) -> list[Part]:
        return [part("help-over")]

    def choices(self) -> list[Command]:
        return list(map(Command, [Action.REMATCH, Action.SCORE, Action.CHAINS, Action.UNDO]))

    def obey(self, command: Command) -> bool:
        action = command.action
        if action in (Action.YES, Action.REMATCH):
            self._rematch()
        elif action is Action.NO:
            self.context.leave()
        elif action is Action.UNDO:
            undo(self.context, self.match)
            self._play_on()
        elif action in MOVES | {Action.END, Action.HINT}:
            self.context.refuse(part("rule-game-over"), *self.prompt())
        elif action in aids.ACTIONS:
            aids.obey(self.context, self.match, command)
        else:
            return False
        return True
