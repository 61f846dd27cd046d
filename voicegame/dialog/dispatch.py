"""Carrying out commands, wherever they came from, and asking about them first."""

from collections.abc import Sequence

from engine import Card, IllegalMoveError, Place
from voicegame.announcement import Earcon, Part, Row, part, refusal
from voicegame.commands import DECOYS, MOVES, YES_OR_NO, Action, Command
from voicegame.dialog.controls import keys
from voicegame.dialog.controls.cursor import Walker
from voicegame.dialog.controls.line_parser import Reader
from voicegame.dialog.effects import Download
from voicegame.dialog.requests import help as helping
from voicegame.dialog.requests import preferences
from voicegame.dialog.requests.questions import QUESTIONS, answer
from voicegame.dialog.stages.flow import Flow
from voicegame.dialog.stages.turns import named
from voicegame.dialog.table import Context

_WAITS_OUT_A_PAUSE = MOVES | {Action.NEXT}


class Commander:
    def __init__(self, context: Context, flow: Flow, reader: Reader, walker: Walker) -> None:
        self._context = context
        self._flow = flow
        self._reader = reader
        self._walker = walker
        self._help = helping.Help(context)
        self.pending: Sequence[Command] = ()
        self.pending_source = ""
        self.binding: keys.Binding | None = None
        self.is_paused = self.is_tapped = False

    def ask(self, commands: Sequence[Command], source: str) -> None:
        """Hold commands until somebody says yes."""
        if commands[0].action is Action.DOWNLOAD and not self._context.download_megabytes:
            self._context.refuse(part("nothing-to-download"))
            return
        try:
            question = self._question(commands)
        except IllegalMoveError as error:
            self._context.refuse(refusal(error))
            return
        self.pending, self.pending_source = commands, source
        self._context.new_question()
        for command in commands if source == "voice" else ():
            self._context.log("unsure", command=str(command))
        self._context.remark(question.sounding(Earcon.UNSURE))

    def run(self, commands: Sequence[Command], source: str) -> None:
        context, first = self._context, commands[0]
        held, self.pending = self.pending, ()
        self._walker.rest()
        if held and first.action in YES_OR_NO:
            context.log("command", command=str(first), source=source)
            if first.action is Action.NO:
                context.remark(part("declined"))
                return
            commands, source = held, self.pending_source
        elif held and first.action is Action.REPEAT:
            self.ask(held, self.pending_source)
            return
        elif first not in held and self._always_asks(first.action):
            self.ask(commands, source)
            return
        game = context.mode.match
        turn, goes_on = game and game.turn_number, True
        for number, command in enumerate(commands, 1):
            context.more_follows = number < len(commands)
            if goes_on:
                goes_on = self._carry_out(command, source) and turn == (game and game.turn_number)
            else:
                context.say(part("dropped", place=command.place))

    def _always_asks(self, action: Action) -> bool:
        return action is Action.DOWNLOAD or (action is Action.END and self._has_game_to_end)

    @property
    def _has_game_to_end(self) -> bool:
        match = self._context.mode.match
        return bool(match and match.is_worth_resuming)

    def _question(self, commands: Sequence[Command]) -> Part:
        action, match = commands[0].action, self._context.mode.match
        if action is Action.UNDO and match and match.is_saved:
            return part("confirm-undo", move=named(match.move_to_undo))
        if action is Action.DOWNLOAD:
            return part("offer-download", megabytes=self._context.download_megabytes)
        if action is Action.QUIT or (action is Action.END and self._has_game_to_end):
            return part(f"confirm-{action}")
        return part("confirm", commands=list(commands))

    def _carry_out(self, command: Command, source: str) -> bool:
        """False when the rules refused it."""
        context = self._context
        if command.action in DECOYS:
            context.refuse(self._misunderstanding(command))
            return False
        if self.is_paused and command.action in _WAITS_OUT_A_PAUSE:
            context.refuse(part("paused"))
            return False
        context.log("command", command=str(command), source=source)
        if context.mode.match:
            context.mode.match.missed = ()
        try:
            if (self.is_paused and command.action is Action.CONTINUE) or not context.mode.obey(
                command
            ):
                self._obey_anywhere(command)
        except IllegalMoveError as error:
            context.refuse(refusal(error))
            return False
        return True

    def _misunderstanding(self, decoy: Command) -> Part:
        match decoy.arguments:
            case (Card() as face,):
                return part("face-not-place", face=face, place=Place("B", 3))
            case (str(row),):
                return part("row-without-column", row=Row(row))
        return part("not-a-command")

    def _obey_anywhere(self, command: Command) -> None:
        context, action, game = self._context, command.action, self._context.mode.match
        if action in helping.ACTIONS:
            self._help.obey(command)
        elif action in preferences.ACTIONS:
            preferences.obey(context, command)
        elif action in QUESTIONS and game:
            context.say(*answer(game, command))
        elif action in (Action.EARLIER, Action.LATER) and game:
            self._walker.review(game, -1 if action is Action.EARLIER else 1)
        elif action in (Action.STOP_LISTENING, Action.START_LISTENING, Action.TALK):
            self._switch_microphone(action)
        else:
            self._steer(action)

    def _steer(self, action: Action) -> None:
        context = self._context
        match action:
            case Action.QUIT:
                context.leave()
            case Action.STOP:
                pass  # Every command interrupts, and this one does no more.
            case Action.REPEAT:
                context.remark(*(Part(p.message, p.arguments, p.sounds) for p in context.last_said))
            case Action.PAUSE:
                self.is_paused = True
                context.remark(part("paused"))
            case Action.CONTINUE:
                self.is_paused = False
                context.remark(part("continuing"), *context.mode.prompt())
            case Action.TUTORIAL:
                self.is_paused = False
                self._flow.teach()
            case Action.DOWNLOAD:
                context.do(Download())
                context.remark(part("download-accepted"))
            case Action.MENU:
                self._walker.toggle_menu()
            case Action.KEYS:
                context.say(*keys.listed(context))
            case Action.BIND:
                self.binding = keys.Binding(context, self._reader)
            case Action.YES | Action.NO:
                context.refuse(part("no-question"))
            case _ if context.mode.setting_up:
                context.refuse(part("no-game-yet"), *context.mode.prompt())
            case _:
                reasons = {Action.NEXT: "no-bot-waiting", Action.REMATCH: "game-not-over"}
                context.refuse(part(reasons.get(action, "not-now")))

    def _switch_microphone(self, action: Action) -> None:
        context = self._context
        if not context.microphone:
            context.refuse(part("no-microphone-to-use"))
        elif action is not Action.TALK:
            context.deaf = action is Action.STOP_LISTENING
            told = part("stopped-listening" if context.deaf else "started-listening")
            context.remark(told.sounding(Earcon.CHANGED))
        elif context.hears_freely:
            context.remark(part("not-tapping"))
        else:
            self.is_tapped = True
            # No words: a screen reader would say them into the microphone.
            context.remark(part("music").sounding(Earcon.LISTENING))
