"""The turns of a game."""

from collections.abc import Callable
from random import Random

from engine import Call, Level, Move, Place, Player, bot_move
from voicegame.announcement import Earcon, Either, Part, part
from voicegame.commands import MOVES, Action, Command, flip
from voicegame.dialog.effects import Save
from voicegame.dialog.match import Match
from voicegame.dialog.requests import aids
from voicegame.dialog.requests import stand_ins as seats
from voicegame.dialog.requests.questions import cards_up, whose_turn
from voicegame.dialog.table import Context, Mode
from voicegame.language.narration import narrate

TURNS_UNTIL_BOTS_GIVE_UP = 200
_REMINDER_SECONDS = 60.0
_READING_SECONDS = 2.0
_LEAST_BOT_SECONDS = 0.2
_CALLS = {Action.TAKE: Call.TAKE, Action.PASS: Call.PASS, Action.END: Call.END}


def move_of(command: Command, match: Match) -> Move:
    """The move that a command makes. "Flip any" prefers a card that has not been shown."""
    if command.action is not Action.FLIP_ANY:
        return command.place or _CALLS[command.action]
    record, face_down = match.record, match.view.face_down
    unseen = sorted(match.never_shown.intersection(face_down))
    chance = Random(f"{record.seed} any {len(record.moves)}")
    return chance.choice(unseen or face_down) if face_down else min(record.table)


def named(move: Move) -> Place | Part:
    return move if isinstance(move, Place) else part(f"move-{move}")


def undo(context: Context, match: Match) -> None:
    """Raises IllegalMoveError."""
    move = match.move_to_undo
    match.undo()
    context.do(Save(match.record))
    context.new_turn()
    context.say(part("undone", move=named(move)).sounding(Earcon.UNDO).made_vital())


class Playing(Mode):
    match: Match

    def __init__(self, context: Context, match: Match, finish: Callable[[], None]) -> None:
        super().__init__(context)
        self.match = match
        self._finish = finish
        self._reminded_in_turn = 0

    @property
    def patience(self) -> float | None:
        settings = self.context.settings
        if self.is_busy:
            unspoken = settings.screen_reader or not self.context.voices
            return max(settings.bot_delay + _READING_SECONDS * unspoken, _LEAST_BOT_SECONDS)
        is_due = settings.reminders and self._reminded_in_turn != self.match.turn_number
        return _REMINDER_SECONDS if is_due else None

    @property
    def is_busy(self) -> bool:
        return bool(self._player.bot) and not self.context.settings.bots_wait

    def enter(self) -> None:
        """Whoever starts the turns has already said how things stand."""

    def prompt(self) -> list[Part]:
        up = cards_up(self.match.view) if self.match.view.face_up else []
        return [whose_turn(self.match), *up]

    def help(self) -> list[Part]:
        view = self.match.view
        if self._player.bot:
            now = part("help-bot", name=self._player.name)
        elif view.can_take:
            now = part("help-take")
        elif not view.face_up:
            now = part("help-start", place=view.face_down[0])
        else:
            now = part("help-going", faces=self._wanted) if view.wanted else part("say-pass")
        return [now, part("help-always")]

    def choices(self) -> list[Command]:
        take = [Action.TAKE] if self.match.view.can_take else []
        moves = [Action.NEXT] if self._player.bot else [*take, Action.FLIP_ANY, Action.PASS]
        questions = [Action.NEED, Action.FACE_UP, Action.TURN, Action.SCORE, Action.SINCE]
        questions += [Action.CHAINS, Action.STEALS, Action.LEFT]
        return list(map(Command, [*moves, *questions, Action.UNDO, Action.END]))

    def obey(self, command: Command) -> bool:
        action, player = command.action, self._player
        if action in MOVES and player.bot:
            self.context.refuse(part("not-your-turn", name=player.name))
        elif action in MOVES or action is Action.END:
            self._move(move_of(command, self.match))
        elif action is Action.UNDO:
            undo(self.context, self.match)
            self.context.say(*self.prompt())
        elif action is Action.NEXT and player.bot:
            self._move_for(player.bot)
        elif action in aids.ACTIONS:
            aids.obey(self.context, self.match, command)
        elif action in seats.ACTIONS:
            seats.obey(self.context, self.match, command)
        else:
            return False
        return True

    def time_out(self) -> None:
        player = self._player
        if player.bot and self.is_busy:
            self._move_for(player.bot)
            return
        self._reminded_in_turn = self.match.turn_number
        reminder = part("bots-are-waiting") if player.bot else part("reminder", name=player.name)
        self.context.remark(reminder.sounding(Earcon.REMINDER))

    def invite(self) -> None:
        """Say what may come next, as far as the player still needs to be told."""
        context, view = self.context, self.match.view
        if self._player.bot:
            if context.settings.bots_wait:
                context.explain(part("bots-are-waiting"))
        elif not view.face_up:
            if not self.match.steps:
                context.explain(part("name-a-place", place=view.face_down[0]))
        elif not view.wanted:
            context.explain(part("say-take" if view.can_take else "say-pass"), times=5)
        elif not view.can_take:
            context.explain(part("flip-another", faces=self._wanted))
        elif not self.match.steps[-1].before.can_take:
            context.say(part("take-or-flip"))

    @property
    def _player(self) -> Player:
        assert self.match.player, "a finished game has another mode"
        return self.match.player

    @property
    def _wanted(self) -> Either:
        return Either(tuple(sorted(self.match.view.wanted)))

    def _move_for(self, level: Level) -> None:
        match, record = self.match, self.match.record
        alone = all(player.bot for player in record.players)
        move: Move = Call.END
        if alone and match.turns_without_take >= TURNS_UNTIL_BOTS_GIVE_UP:
            self.context.say(part("bots-give-up", turns=TURNS_UNTIL_BOTS_GIVE_UP))
        else:
            move = bot_move(match.view, record.sightings(), level, record.seed, len(record.moves))
        command = flip(move) if isinstance(move, Place) else Command(Action(move))
        self.context.log("command", command=str(command), source="bot")
        self._move(move, by_bot=True)

    def _move(self, move: Move, *, by_bot: bool = False) -> None:
        context, match, name = self.context, self.match, self._player.name
        step = match.move(move, by_bot=by_bot)
        context.do(Save(match.record))
        context.log("move", move=str(move), player=name)
        context.say(*narrate(step, match.names))
        if step.ends_turn:
            context.new_turn()
        if match.view.is_over:
            context.log("over")
            self._finish()
        elif not context.more_follows:
            self.invite()
