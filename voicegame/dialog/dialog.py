"""The conversation: inputs go in, and effects come out. It has no clock and no device."""

from engine import Flipped
from voicegame.announcement import Earcon, part
from voicegame.commands import MOVES, YES_OR_NO, Action, Command, flip
from voicegame.dialog.controls.controls import Typist
from voicegame.dialog.controls.cursor import Walker
from voicegame.dialog.controls.line_parser import Reader
from voicegame.dialog.controls.switch import Scanner
from voicegame.dialog.dispatch import Commander
from voicegame.dialog.effects import Effect, Interrupt
from voicegame.dialog.stages.flow import Flow, Wishes
from voicegame.dialog.table import Context
from voicegame.inputs import (
    Elapsed,
    Heard,
    Input,
    InputEnded,
    Leaving,
    Listening,
    Notice,
    Pressed,
    SoundBegan,
    SoundEnded,
    Speaking,
    Typed,
)
from voicegame.situation import Situation

_QUESTION_SECONDS = 8.0
_TAP_SECONDS = 6.0
_LETTER_TROUBLES = 3
_REHEARSED_MOVES = 4


class Dialog:
    def __init__(self, context: Context, wishes: Wishes) -> None:
        self.context = context
        self.walker = Walker(context)
        self.scanner = Scanner(context)
        self.last_heard = ""
        self._reader = Reader(context)
        self._flow = Flow(context, wishes)
        self._commander = Commander(context, self._flow, self._reader, self.walker)
        self.typist = Typist(context, self._commander, self._reader, self.walker)
        self._letter_troubles = 0
        self._can_type, self._has_listened = True, False

    def begin(self) -> list[Effect]:
        settings = self.context.settings
        if settings.scanning:
            self.context.remark(part("setting-scanning", value=True))
        if settings.tap_to_talk and self.context.microphone:
            self.context.remark(part("setting-tap_to_talk", value=True))
        elif settings.party and self.context.microphone:
            self.context.remark(part("party-is-on"))
        self._flow.begin()
        return self.context.drain()

    def step(self, happening: Input) -> list[Effect]:
        context, before = self.context, (self.context.command_count, self.context.version)
        match happening:
            case Typed("") | Pressed(" " | "enter") if self._is_scanning:
                self._press_switch()
            case Pressed("enter"):
                self.typist.enter()
            case Typed(line):
                self.typist.read(line)
            case Pressed(key):
                self.typist.press(key)
            case Heard():
                self._hear(happening)
            case SoundBegan() | SoundEnded() if context.hears_freely:
                context.mode.sense(happening)
            case Elapsed():
                self._time_out()
            case Notice(news):
                context.remark(news)
            case Listening(recognizers):
                context.microphone = bool(recognizers)
                self._has_listened |= context.microphone
            case Speaking(voices):
                context.voices = voices
            case Leaving():
                context.leave()
            case InputEnded():
                self._can_type = False
        if before != (context.command_count, context.version):
            self.scanner.restart()
        # A microphone that has worked may come back; one that never did leaves no way to play.
        if not (self._can_type or context.microphone or self._has_listened or context.is_leaving):
            context.leave()
        return context.drain()

    @property
    def patience(self) -> float | None:
        """Seconds of quiet after which it wants `Elapsed`."""
        commander = self._commander
        if commander.is_tapped:
            return _TAP_SECONDS
        if self._is_scanning:
            return None if self.scanner.is_resting else self.context.settings.scan_delay / 1000
        if commander.pending:
            # A question to a typist, or to somebody who must tap first, can wait.
            lapses = self.context.hears_freely and commander.pending_source == "voice"
            return _QUESTION_SECONDS if lapses else None
        return None if self._is_held else self.context.mode.patience

    @property
    def is_busy(self) -> bool:
        """Whether the game goes on by itself, as in a bot's turn."""
        return self.context.mode.is_busy and not self._is_held and not self._commander.pending

    def waits_for_bots(self, line: str | None) -> bool:
        """Whether a script's line, or its end, belongs after the bots' moves."""
        match = self.context.mode.match
        if not (self.is_busy and match and match.player and match.player.bot):
            return False
        return line is None or any(c.action in MOVES for c in self._reader.commands(line.strip()))

    @property
    def phrases(self) -> list[str]:
        return self._reader.phrases

    @property
    def choices(self) -> list[Command]:
        """What completion offers."""
        match = self.context.mode.match
        places = match.view.face_down if match and not match.view.is_over else ()
        return [*self.context.mode.choices(), *map(flip, places)]

    @property
    def microphone_state(self) -> str:
        """Off, on, tap or deaf."""
        if not self.context.microphone:
            return "off"
        if self.context.hears_freely or self._commander.is_tapped:
            return "on"
        return "tap" if self.context.settings.tap_to_talk else "deaf"

    @property
    def situation(self) -> Situation:
        context, pending, match = self.context, self._commander.pending, self.context.mode.match
        heeded = context.mode.heeded | YES_OR_NO if pending else context.mode.heeded
        if self._commander.is_paused:
            heeded |= {Action.CONTINUE}
        if not context.hears_freely and not self._commander.is_tapped:
            is_woken_by_voice = not context.settings.tap_to_talk
            heeded = frozenset({Action.START_LISTENING} if is_woken_by_voice else ())
        recent = match.steps[-_REHEARSED_MOVES:] if match else ()
        return Situation(
            version=context.version,
            names=match.names if match else (),
            setting_up=context.mode.setting_up,
            heeded=heeded,
            open_places=frozenset(match.view.face_down) if match else None,
            never_shown=match.never_shown if match else frozenset(),
            just_shown=frozenset(
                e.place for s in recent for e in s.events if isinstance(e, Flipped)
            ),
            asked=pending[0] if pending else None,
            party=context.settings.party and not self._commander.is_tapped,
            patient=context.settings.patient,
        )

    @property
    def _is_held(self) -> bool:
        return self._commander.is_paused or bool(self._commander.binding or self.walker.menu)

    @property
    def _is_scanning(self) -> bool:
        return self.context.settings.scanning and not (self.is_busy or self._is_held)

    def _press_switch(self) -> None:
        self.context.do(Interrupt())
        if command := self.scanner.press(bool(self._commander.pending)):
            self.typist.use_key(command)

    def _time_out(self) -> None:
        if self._commander.is_tapped:
            self._commander.is_tapped = False
            self.context.remark(part("heard-nothing").sounding(Earcon.REFUSED))
        elif self._is_scanning:
            self.scanner.advance(bool(self._commander.pending))
        elif self._commander.pending:
            self._commander.pending = ()
        elif self.patience is not None:
            self.context.mode.time_out()

    def _hear(self, heard: Heard) -> None:
        context, commander = self.context, self._commander
        context.log("heard", text=heard.text)
        self.last_heard = heard.text
        action = heard.commands[0].action if heard.commands else None
        is_late_answer = action in YES_OR_NO and heard.version < context.question_version
        if action not in self.situation.heeded or is_late_answer:
            return
        commander.is_tapped = False
        if action in MOVES and heard.version < context.turn_version:
            context.remark(part("too-late").sounding(Earcon.REFUSED))
        elif heard.ask:
            context.do(Interrupt())
            self._note_letters(heard)
            commander.ask(heard.commands, "voice")
        else:
            context.do(Interrupt())
            commander.run(heard.commands, "voice")

    def _note_letters(self, heard: Heard) -> None:
        if heard.lettered and heard.doubtful:
            self._letter_troubles += 1
            if self._letter_troubles == _LETTER_TROUBLES:
                self.context.remark(part("try-nato-words"))
