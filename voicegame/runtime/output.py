"""This computer's voice, screen and event log, and whether all has been said."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty
from time import monotonic
from typing import TYPE_CHECKING

from voicegame.announcement import Keep, Part, part
from voicegame.dialog.effects import Cue, Interrupt, Say
from voicegame.inputs import Leaving, Listening, Notice, QuestionPut, Quiet, Typed
from voicegame.processes.failures import where_raised
from voicegame.runtime.display import Display
from voicegame.runtime.environment import Environment
from voicegame.runtime.inbox import Inbox
from voicegame.runtime.scene_builder import Seat
from voicegame.storage.event_log import EventLog
from voicegame.terminal.screen import no_level

if TYPE_CHECKING:
    from voicegame.runtime.sound import Sound

GOODBYE_SECONDS = 1.5
_CRASH_SECONDS = 15.0


class Output:
    def __init__(
        self, options: Namespace, environment: Environment, inbox: Inbox, save: Path | None = None
    ) -> None:
        """Raises TroubleError."""
        self._environment = environment
        self._inbox = inbox
        self._events = EventLog(options.events, environment.home, save)
        self.sound: Sound | None = None
        if not (options.keyboard and options.no_speech):
            from voicegame.runtime import sound

            self.sound = sound.Sound(options, environment, inbox.put)
        self._display: Display | None = None
        self._ticket = 0
        self.quiet_since: float | None = monotonic()
        """None while something is being said."""

    def open_screen(self, seat: Seat) -> None:
        self._seat = seat
        level = self.sound.level if self.sound else no_level
        self._display = Display(seat, self._environment, self._inbox.put, level)

    @property
    def display(self) -> Display:
        assert self._display
        return self._display

    def present(self, effect: Say | Cue | Interrupt) -> None:
        sound, seat = self.sound, self._seat
        if isinstance(effect, Say):
            self._say(effect)
        elif isinstance(effect, Cue) and sound:
            sound.cue(effect.part, seat.style, seat.preferences)
        elif isinstance(effect, Interrupt):
            if sound:
                sound.interrupt(effect.keep)
            if effect.is_asked_for:
                self.display.interrupt()

    def tell(self, *parts: Part, picture: Sequence[str] = ()) -> None:
        """Say something that the dialog has no part in."""
        self._say(Say("", parts), picture)

    def refresh(self) -> None:
        self.display.refresh()
        if self.sound:
            self.sound.expect(self._seat.situation)

    def note_quiet(self, quiet: Quiet) -> bool:
        """False when more has been queued since."""
        if quiet.ticket != self._ticket:
            return False
        if self.quiet_since is None:
            self.quiet_since = monotonic()
            self.log("quiet", {})
        return True

    def note_listening(self, listening: Listening) -> None:
        if listening.recognizers:
            first, *others = listening.recognizers
            second = others[0] if others else None
            self.log("listening", {"recognizer": first, "second_opinion": second})

    def log(self, kind: str, fields: Mapping[str, object]) -> None:
        self.post(self._events.write(kind, fields))

    def post(self, news: Part | None) -> None:
        if news:
            self._inbox.put(Notice(news))

    def finish(self, seconds: float | None = None) -> None:
        """Wait until all has been said. Ctrl-C leaves at once, and a typed line cuts it short."""
        deadline = None if seconds is None else monotonic() + seconds
        while self.quiet_since is None and (deadline is None or monotonic() < deadline):
            with suppress(Empty):
                match self._inbox.get(timeout=0.1):
                    case Quiet() as quiet:
                        self.note_quiet(quiet)
                    case Notice(news):
                        self.tell(news)
                    case Typed() if self.sound and not self.display.piped:
                        self.sound.interrupt(Keep.NOTHING)
                    case Leaving(at_once=True):
                        return

    def report_crash(self, error: Exception) -> None:
        path = self._environment.home.crash_log
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(where_raised(error), encoding="utf-8")
        news = part("crashed", file=path)
        with suppress(Exception):
            self.tell(news)
            self.finish(_CRASH_SECONDS)
        self.display.close()
        self._environment.complain(news)

    def close(self) -> None:
        for each in (self._display, self.sound, self._events):
            if each:
                each.close()

    def _say(self, say: Say, picture: Sequence[str] = ()) -> None:
        self._ticket += 1
        self.quiet_since = None
        if self.sound:
            self.sound.say(say, self._seat.style, self._seat.preferences, self._ticket)
        if text := self.display.show(say.parts, picture):
            self.log("said", {"text": text})
        if not self.sound:
            self.note_quiet(Quiet(self._ticket))
            if say.question is not None:
                self._inbox.put_first(QuestionPut(say.question))
            self._inbox.put_first(Quiet(self._ticket))
