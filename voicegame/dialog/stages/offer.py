"""A question that takes yes or no."""

from collections.abc import Callable

from voicegame.announcement import Part, part
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action, Command
from voicegame.dialog.table import Context, Mode


class Offer(Mode):
    heeded = frozenset(Action) - MOVES
    setting_up = True

    def __init__(self, context: Context, question: Part, then: Callable[[bool], None]) -> None:
        super().__init__(context)
        self._question = question
        self._then = then

    def prompt(self) -> list[Part]:
        return [self._question]

    def help(self) -> list[Part]:
        return [self._question, part("yes-or-no")]

    def choices(self) -> list[Command]:
        return [Command(Action.YES), Command(Action.NO)]

    def obey(self, command: Command) -> bool:
        resumes = command.action is Action.CONTINUE and self._question.message == "offer-resume"
        if command.action is Action.YES or resumes:
            self._then(True)
        elif command.action in (Action.NO, Action.SKIP):
            self._then(False)
        elif command.action in SET_UP_ANSWERS | MOVES:
            self.context.refuse(*self.help())
        else:
            return False
        return True
