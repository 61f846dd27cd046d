"""Carrying out one station's commands, however they came, and asking about them first."""

from collections.abc import Sequence
from functools import partial

from engine import IllegalMoveError, Place
from voicegame.announcement import Earcon, Part, Row, part, refusal
from voicegame.commands import DECOYS, MOVES, YES_OR_NO, Action, Command
from voicegame.dialog import in_context, permissions
from voicegame.dialog.controls import keyboard
from voicegame.dialog.effects import ChangeLanguage
from voicegame.dialog.question import Question, Source
from voicegame.dialog.requests import (
    consent,
    download,
    guests,
    guide,
    help,
    microphone,
    names,
    preferences,
    questions,
    records,
    review,
)
from voicegame.dialog.stages.flow import NEW_GAMES, Flow
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.situation import Topic

_WAITS_OUT_A_PAUSE = MOVES | {Action.NEXT}
# To ask about these would take longer than to answer them.
_NEVER_ASKED = {Action.ROW, Action.FLIP_AGAIN, Action.HELLO, Action.REPEAT}
_ENDS_A_GAME = NEW_GAMES | {Action.END, Action.JOIN}
_BOUND_TO_A_MOMENT = MOVES | {Action.UNDO, Action.END, Action.NEXT}
_WHY_NOT = {Action.NEXT: "no-bot-waiting", Action.REMATCH: "game-not-over"}


class Dispatch:
    def __init__(self, table: Table, station: Station, flow: Flow, keys: keyboard.Keyboard) -> None:
        self._table = table
        self._station = station
        self._flow = flow
        self._keyboard = keys
        self._help = help.Help(table, station)
        self._review = review.Review(station)

    def ask(self, commands: Sequence[Command], source: Source) -> None:
        """Hold commands until somebody says yes."""
        station = self._station
        commands = in_context.completed(self._table, station, commands)
        loses_nothing = commands[0].action is Action.NEW_GAME and not self._has_game_to_end
        if self._is_refused(commands):
            return
        if commands[0].action in _NEVER_ASKED or loses_nothing:
            self.run(commands, source)
            return
        self._begin()
        station.drop_own_question()
        if commands[0].action is Action.DOWNLOAD and not station.downloads.megabytes:
            station.refuse(part("nothing-to-download"))
            return
        try:
            words = self._confirmation(commands, source).sounding(Earcon.UNSURE)
        except IllegalMoveError as error:
            station.refuse(refusal(error))
            return
        station.ask(Question(words, commands=tuple(commands), source=source))
        if source is Source.VOICE:
            for command in commands:
                self._table.log("unsure", command=str(command))

    def run(self, commands: Sequence[Command], source: Source, version: int = 0) -> None:
        """`version` is the station's when a spoken command began."""
        station = self._station
        commands = in_context.completed(self._table, station, commands)
        if self._is_refused(commands):
            return
        first, asked = commands[0], station.own_question
        is_said_again = asked and first in asked.commands and station.can_answer(source, version)
        if first.action in YES_OR_NO:
            self._answer(first, source, version)
        elif first.action is Action.STOP:
            self._keyboard.rest()
            station.drop_own_question()
            station.hush()
            self._carry_out(first, source)
        elif is_said_again and asked and asked.commands[:2] == (Command(Action.UNDO), first):
            self._answer(Command(Action.YES), source, version)
        elif first.action is Action.REPEAT and asked:
            self._begin()
            station.ask_again()
        elif self._always_asks(first) and not is_said_again:
            self.ask(commands, source)
        else:
            self._begin()
            station.drop_own_question()
            self._propose(commands, source)
            station.missed_poll = False

    def _is_refused(self, commands: Sequence[Command]) -> bool:
        table, station = self._table, self._station
        if not all(permissions.may(table, station, command) for command in commands):
            reason = permissions.refusal_for(table, station)
        elif station.is_late and any(command.action in _BOUND_TO_A_MOMENT for command in commands):
            reason = part("too-late")
        else:
            return False
        self._begin()
        station.refuse(reason)
        return True

    def _propose(self, commands: Sequence[Command], source: Source) -> None:
        """Carry them out, once the players at other stations have agreed to what concerns them."""
        carry_out = partial(self._carry_out_all, commands, source)
        if self._needs_consent(commands):
            consent.seek(self._table, self._station, commands, carry_out)
        else:
            carry_out()

    def _needs_consent(self, commands: Sequence[Command]) -> bool:
        actions = {command.action for command in commands}
        if Action.UNDO in actions and in_context.move_to_undo(self._table) is not None:
            return True
        is_end = bool(actions & _ENDS_A_GAME) and self._has_game_to_end
        return is_end or any(map(self._needs_everybody, commands))

    def _begin(self) -> None:
        self._station.interrupt()
        self._station.is_hushed = False
        self._keyboard.rest()

    def _answer(self, answer: Command, source: Source, version: int) -> None:
        station, question = self._station, self._station.question
        if question and not station.can_answer(source, version):
            # It cuts nothing short. The question is on its way, or is sent now.
            self._keyboard.rest()
            station.is_hushed = False
            return
        self._begin()
        self._table.note_command(answer, source)
        is_yes = answer.action is Action.YES
        poll, is_late = self._table.poll, station.missed_poll
        station.missed_poll = False
        is_vote = poll is not None and station in poll.waiting
        if is_late and not is_vote and not station.own_question:
            station.refuse(part("question-is-over"))
            station.ask_again()
        elif question is None:
            has_choice = self._table.stage.topic is Topic.TAKE_OR_FLIP
            station.refuse(part("help-take" if has_choice else "no-question"))
        elif not question.commands and is_vote:
            station.remark(part("declined"))
            self._table.vote(station, yes=is_yes)
        elif not question.commands:
            self._table.stage.answer(station, source, yes=is_yes)
        elif not is_yes:
            station.ask(question.otherwise)
            if not question.otherwise:
                station.remark(part("declined"))
        elif question.is_confirmation:
            station.ask(None)
            self._propose(question.commands, question.source)
        else:
            station.ask_again()

    def _always_asks(self, command: Command) -> bool:
        if download.offer(self._station, command) or self._needs_everybody(command):
            return True
        if command.action is Action.UNDO:
            return self._last_sent_away is not None
        if command.action is Action.INVITE:
            return not self._table.is_open
        return command.action in _ENDS_A_GAME and self._has_game_to_end

    @property
    def _last_sent_away(self) -> str | None:
        """Whom an undo may be meant to bring back. A script expects no new question."""
        table, station = self._table, self._station
        if station is not table.host or station.is_scripted or not table.match:
            return None
        guests = {each.person for each in table.guests if not each.is_removed}
        return next((n for n in table.match.left_since_move_to_undo if n not in guests), None)

    def _needs_everybody(self, command: Command) -> bool:
        is_hand = command.action is Action.HAND and command.arguments[0] == "on"
        return is_hand and len(self._table.stage.people) > 1

    @property
    def _has_game_to_end(self) -> bool:
        match = self._table.match
        return bool(match and match.is_worth_resuming)

    def _confirmation(self, commands: Sequence[Command], source: Source) -> Part:
        """Raises IllegalMoveError."""
        action, match = commands[0].action, self._table.match
        if action is Action.UNDO and match and match.is_saved:
            move = questions.named(match.move_to_undo)
            if len(commands) > 1:
                return part("confirm-correction", move=move, commands=list(commands[1:]))
            if name := self._last_sent_away:
                move = part("move-of", move=move, name=match.mover_to_undo)
                return part("confirm-undo-only", move=move, name=name)
            return part("confirm-undo", move=move)
        if offer := download.offer(self._station, commands[0]):
            return offer
        if self._needs_everybody(commands[0]):
            return part("confirm-hand", command=commands[0])
        if action is Action.INVITE and not self._table.is_open:
            return part("confirm-invite")
        if action in _ENDS_A_GAME - {Action.END} and self._has_game_to_end:
            return part("confirm-new-game")
        if action is Action.QUIT or (action is Action.END and self._has_game_to_end):
            return part(f"confirm-{action}")
        if source is Source.KEYBOARD:
            return part("did-you-mean", command=list(commands))
        return part("confirm", commands=list(commands))

    def _carry_out_all(self, commands: Sequence[Command], source: Source) -> None:
        """After a refusal, or a move that ends the turn, no further card is flipped."""
        may_flip = True
        for command in commands:
            if command.place and not may_flip:
                self._station.say(part("dropped", place=command.place))
                continue
            match = self._table.match
            turn = match.turn_number if match else None
            may_flip &= self._carry_out(command, source)
            if command.action in MOVES and match and match.turn_number != turn:
                may_flip = False

    def _carry_out(self, command: Command, source: Source) -> bool:
        """False when it was refused."""
        table, station = self._table, self._station
        if command.action is Action.ROW:
            words = part("row-without-column", row=Row(str(command.arguments[0])))
            station.ask(Question(words, Topic.COLUMN, (command,), source))
            return False
        if command.action in DECOYS:
            station.refuse(_misunderstanding(command))
            return False
        if table.is_paused and command.action in _WAITS_OUT_A_PAUSE:
            station.refuse(part("paused"))
            return False
        table.note_command(command, source)
        ends_a_hold = table.is_held and command.action is Action.CONTINUE
        if guests.obey_about_seat(table, station, command):
            return True
        try:
            if ends_a_hold or not table.stage.obey(station, command):
                self._obey_anywhere(command)
        except IllegalMoveError as error:
            station.refuse(refusal(error))
            return False
        return True

    def _obey_anywhere(self, command: Command) -> None:
        table, station, match = self._table, self._station, self._table.match
        action = command.action
        if action in help.ACTIONS:
            self._help.obey(command)
        elif action in preferences.ACTIONS:
            preferences.obey(table, station, command)
        elif action in microphone.ACTIONS:
            microphone.obey(station, action)
        elif action in keyboard.ACTIONS:
            self._keyboard.obey(action)
        elif action in questions.ACTIONS and match:
            station.say(*questions.answer(match, table.asker(station, match), command))
        elif action in review.ACTIONS and match:
            self._review.step(match, table.asker(station, match), action)
        elif action in guide.ACTIONS:
            station.say(*guide.answer(command, table.stage.rules))
        elif action in guests.ACTIONS:
            guests.obey(table, station, command)
        elif action in records.ACTIONS:
            records.obey(table, station, command)
        elif action in NEW_GAMES or action is Action.TUTORIAL:
            self._flow.obey(station, command)
        elif action is Action.DOWNLOAD:
            download.accept(station, command)
        elif action is Action.PRONOUNCE:
            names.pronounce(station, *map(str, command.arguments))
        elif action in names.CHANGES and match:
            if station is not table.host or not self._flow.daily.change_player(command):
                names.obey(table, station, match, command)
        elif action is Action.LANGUAGE:
            code, *anyway = command.arguments
            station.do(ChangeLanguage(station.name, str(code), even_unheard=bool(anyway)))
        else:
            self._steer(action)

    def _where_we_are(self) -> list[Part]:
        if self._table.is_paused:
            return [part("paused")]
        return self._table.stage.what_now(self._station)

    def _steer(self, action: Action) -> None:
        table, station = self._table, self._station
        match action:
            case Action.QUIT:
                station.leave(is_saved=table.has_saved_game and station is table.host)
            case Action.STOP:
                pass
            case Action.REPEAT:
                station.repeat()
            case Action.HELLO:
                station.remark(part("hello"), *self._where_we_are())
                station.ask_again()
            case Action.FLIP_AGAIN if table.match:
                is_due = table.stage.may_move(station)
                station.remark(*([part("which-card")] if is_due else self._where_we_are()))
            case Action.PAUSE:
                table.is_paused = True
                table.remark(part("paused"))
            case Action.CONTINUE:
                table.release()
                table.remark(part("continuing"), *table.stage.prompt())
                station.ask_again()
            case _ if table.stage.setting_up and not table.match:
                station.refuse(part("no-game-yet"))
                station.ask_again()
            case _:
                station.refuse(part(_WHY_NOT.get(action, "not-now")))


def _misunderstanding(decoy: Command) -> Part:
    if decoy.action is Action.FACE and decoy.arguments:
        return part("face-not-place", face=decoy.arguments[0], place=Place("B", 3))
    return part("not-a-command")
