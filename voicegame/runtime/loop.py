"""The one thread that owns the dialog: it takes each input, and carries out the effects."""

import signal
import traceback
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING

from voicegame.announcement import Part, part
from voicegame.commands import Action
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import Download, Effect, Interrupt, Leave, Log, Remember, Save, Say
from voicegame.inputs import Elapsed, Input, InputEnded, Leaving, Listening, Notice, Quiet, Typed
from voicegame.runtime.display import Display
from voicegame.runtime.environment import Surroundings
from voicegame.storage.event_log import EventLog
from voicegame.storage.saves import Saves

if TYPE_CHECKING:
    from voicegame.runtime.sound import Sound

# Windows delivers Ctrl-C only between waits.
_LONGEST_WAIT = 0.5
_GOODBYE_SECONDS = 1.5
_CRASH_SECONDS = 15.0


class Inbox(SimpleQueue[Input | Quiet]):
    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        caught = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = [signal.signal(s, lambda *_: self.put(Leaving(at_once=True))) for s in caught]
        try:
            yield
        finally:
            for each, handler in zip(caught, before, strict=True):
                signal.signal(each, handler)


class Loop:
    def __init__(
        self,
        here: Surroundings,
        inbox: Inbox,
        dialog: Dialog,
        display: Display,
        sound: "Sound | None",
        saves: Saves,
        events: EventLog,
    ) -> None:
        self._here, self._inbox, self._dialog, self._display = here, inbox, dialog, display
        self._sound, self._saves, self._events = sound, saves, events
        self._piped_lines: deque[Typed | InputEnded] = deque()
        self._ticket = 0
        self._quiet_since: float | None = monotonic()
        self._is_leaving = False
        # With no sound and no terminal, nobody is there to be given time.
        self._is_hurried = bool(display.piped) and sound is None

    def run(self) -> int:
        try:
            self._note_downloads()
            self._apply(self._dialog.begin())
            while not self._is_leaving:
                self._take(self._next())
        except Exception as error:
            self._confess(error)
            return 1
        return 0

    def _next(self) -> Input | Quiet:
        while True:
            due = self._seconds_to_time_out()
            is_ready = self._has_line_ready()
            with suppress(Empty):
                item = self._inbox.get(timeout=0 if is_ready else min(max(due, 0), _LONGEST_WAIT))
                if not (self._display.piped and isinstance(item, Typed | InputEnded)):
                    return item
                self._piped_lines.append(item)
                continue
            if is_ready and self._display.piped:
                self._display.piped.line_taken()
                return self._piped_lines.popleft()
            if self._seconds_to_time_out() <= 0:
                return Elapsed()
            self._display.keep_up()

    def _seconds_to_time_out(self) -> float:
        patience = self._dialog.patience
        if self._is_hurried:
            return 0 if self._dialog.is_busy else _LONGEST_WAIT
        if patience is None or self._quiet_since is None:
            return _LONGEST_WAIT
        return self._quiet_since + patience - monotonic()

    def _has_line_ready(self) -> bool:
        """A script's next move waits for the bots, as a person would."""
        if not self._piped_lines or (self._is_hurried and self._dialog.is_busy):
            return False
        first = self._piped_lines[0]
        return not self._dialog.waits_for_bots(first.line if isinstance(first, Typed) else None)

    def _take(self, item: Input | Quiet) -> None:
        if isinstance(item, Quiet):
            self._note_quiet(item)
            return
        if isinstance(item, Listening) and item.recognizers:
            first, *second = item.recognizers
            self._log("listening", {"recognizer": first, "second_opinion": [*second, None][0]})
        is_abrupt = isinstance(item, Leaving) and item.at_once
        if self._sound and isinstance(item, Leaving):
            self._sound.interrupt(even_vital=is_abrupt)
        self._note_downloads()
        patience = self._dialog.patience
        self._apply(self._dialog.step(item))
        if self._quiet_since and (isinstance(item, Elapsed) or patience != self._dialog.patience):
            self._quiet_since = monotonic()
        if self._is_leaving:
            self._finish_speaking(_GOODBYE_SECONDS if is_abrupt else None)

    def _note_downloads(self) -> None:
        if self._sound:
            self._dialog.context.download_megabytes = self._sound.downloads.megabytes_to_offer

    def _note_quiet(self, quiet: Quiet) -> None:
        if quiet.ticket == self._ticket:
            self._quiet_since = monotonic()
            self._log("quiet", {})

    def _apply(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            match effect:
                case Say(parts):
                    self._say(parts)
                case Interrupt() if self._sound:
                    self._sound.interrupt()
                case Save(record, is_new):
                    self._tell(self._saves.save(record, is_new=is_new))
                    self._dialog.context.is_saving = not self._saves.is_failing
                case Log(kind, fields):
                    self._log(kind, fields)
                    if fields.get("command") == Action.STOP:
                        self._display.interrupt()
                case Remember(settings):
                    self._tell(self._here.settings_file.remember(settings))
                case Download() if self._sound:
                    self._sound.downloads.start()
                case Leave():
                    self._is_leaving = True
        self._display.refresh()
        if self._sound:
            self._sound.expect(self._dialog.situation)

    def _say(self, parts: Sequence[Part]) -> None:
        self._ticket += 1
        self._quiet_since = None
        if self._sound:
            self._sound.say(
                parts, self._display.scenery.style, self._dialog.context.settings, self._ticket
            )
        if text := self._display.show(parts):
            self._log("said", {"text": text})
        if not self._sound:
            self._note_quiet(Quiet(self._ticket))

    def _log(self, kind: str, fields: Mapping[str, object]) -> None:
        self._tell(self._events.write(kind, fields))

    def _tell(self, news: Part | None) -> None:
        if news:
            self._inbox.put(Notice(news))

    def _finish_speaking(self, seconds: float | None) -> None:
        """A signal, or Ctrl-C, leaves at once."""
        deadline = None if seconds is None else monotonic() + seconds
        while self._quiet_since is None and (deadline is None or monotonic() < deadline):
            with suppress(Empty):
                match self._inbox.get(timeout=0.1):
                    case Quiet() as quiet:
                        self._note_quiet(quiet)
                    case Notice(news):
                        self._say([news])
                    case Leaving(at_once=True):
                        return

    def _confess(self, error: Exception) -> None:
        """The log has the code's own lines only: an error's message might hold what was said."""
        path = self._here.home.crash_log
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            lines = [*traceback.format_tb(error.__traceback__), type(error).__name__, "\n"]
            path.write_text("".join(lines), encoding="utf-8")
        news = part("crashed", file=path)
        with suppress(Exception):
            if (match := self._dialog.context.mode.match) and match.is_saved:
                self._saves.save(match.record)
        with suppress(Exception):
            self._say([news])
            self._finish_speaking(_CRASH_SECONDS)
        self._display.close()
        self._here.complain(news)
