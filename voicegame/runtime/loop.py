"""The one thread that owns the dialog: it takes each input, and carries out the effects."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from queue import Empty
from time import monotonic
from typing import TYPE_CHECKING

from voicegame.announcement import Keep, Part, TroubleError, part
from voicegame.commands import MOVES
from voicegame.dialog.controls.line_parser import LONGEST_LINE
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import (
    AddRecords,
    ChangeLanguage,
    Cue,
    Download,
    Effect,
    Interrupt,
    Leave,
    Log,
    Remember,
    RestartHearing,
    Save,
    Say,
)
from voicegame.failures import where_raised
from voicegame.inputs import (
    Elapsed,
    Input,
    InputEnded,
    LanguageUnheard,
    Leaving,
    Listening,
    NewDay,
    Notice,
    QuestionPut,
    Quiet,
    Saving,
    Typed,
)
from voicegame.runtime.display import Display
from voicegame.runtime.environment import Environment
from voicegame.runtime.inbox import Inbox
from voicegame.storage.event_log import EventLog
from voicegame.storage.saves import Saves

if TYPE_CHECKING:
    from voicegame.runtime.sound import Sound

# Windows delivers Ctrl-C only between waits.
_LONGEST_WAIT = 0.5
_GOODBYE_SECONDS = 1.5
_CRASH_SECONDS = 15.0


class Loop:
    def __init__(
        self,
        environment: Environment,
        inbox: Inbox,
        dialog: Dialog,
        display: Display,
        sound: "Sound | None",
        saves: Saves,
        events: EventLog,
    ) -> None:
        self._environment = environment
        self._inbox = inbox
        self._dialog = dialog
        self._station = dialog.table.host
        self._attendant = dialog.attendant(self._station)
        self._display = display
        self._sound = sound
        self._saves = saves
        self._events = events
        self._results: deque[Input] = deque()
        """What came of the last effects, which the dialog must know before any other input."""
        self._piped_lines: deque[Typed | InputEnded] = deque()
        self._ticket = 0
        self._quiet_since: float | None = monotonic()
        self._is_leaving = False
        # With no sound and no terminal, nobody is there to be given time.
        self._is_hurried = bool(display.piped) and sound is None

    def run(self, first_news: Sequence[Part] = ()) -> int:
        try:
            for news in first_news:
                self._say(Say(self._station.name, (news.made_vital(),)))
            self._apply(self._dialog.begin())
            while not self._is_leaving:
                self._take(self._next())
        except Exception as error:
            self._report_crash(error)
            return 1
        return 0

    def _next(self) -> Input:
        if self._results:
            return self._results.popleft()
        while True:
            is_ready = self._has_line_ready()
            wait = 0 if is_ready else min(max(self._seconds_to_time_out(), 0), _LONGEST_WAIT)
            with suppress(Empty):
                item = self._inbox.get(timeout=wait)
                if not (self._display.piped and isinstance(item, Typed | InputEnded)):
                    return item
                self._piped_lines.append(item)
                continue
            if is_ready and self._display.piped:
                self._display.piped.line_taken()
                return self._piped_lines.popleft()
            if self._seconds_to_time_out() <= 0:
                return Elapsed()
            if date.today() != self._dialog.table.today:
                return NewDay(date.today())
            self._display.keep_up()

    @property
    def _patience(self) -> float | None:
        return self._dialog.patience(self._station)

    def _seconds_to_time_out(self) -> float:
        if self._is_hurried:
            return 0 if self._dialog.is_busy else _LONGEST_WAIT
        if self._patience is None or self._quiet_since is None:
            return _LONGEST_WAIT
        return self._quiet_since + self._patience - monotonic()

    def _has_line_ready(self) -> bool:
        """A script's next move, and its end, wait for the bots, as a person would."""
        if not self._piped_lines or (self._is_hurried and self._dialog.is_busy):
            return False
        if not self._dialog.is_bot_moving:
            return True
        first = self._piped_lines[0]
        if isinstance(first, InputEnded):
            return False
        commands = self._attendant.keyboard.parser.read(first.line.strip()[:LONGEST_LINE]).commands
        return not any(command.action in MOVES for command in commands)

    def _take(self, item: Input) -> None:
        if isinstance(item, Quiet) and not self._note_quiet(item):
            return
        if isinstance(item, Listening) and item.recognizers:
            first, *others = item.recognizers
            second = others[0] if others else None
            self._log("listening", {"recognizer": first, "second_opinion": second})
        patience = self._patience
        self._apply(self._dialog.step(self._station, item))
        if self._quiet_since and (isinstance(item, Elapsed) or patience != self._patience):
            self._quiet_since = monotonic()
        if self._is_leaving:
            is_abrupt = isinstance(item, Leaving) and item.at_once
            self._finish_speaking(_GOODBYE_SECONDS if is_abrupt else None)

    def _note_quiet(self, quiet: Quiet) -> bool:
        """False when more has been queued since."""
        if quiet.ticket != self._ticket:
            return False
        self._quiet_since = monotonic()
        self._log("quiet", {})
        return True

    def _apply(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            self._carry_out(effect)
        for effect in effects:
            if isinstance(effect, ChangeLanguage):
                self._change_language(effect)
        self._display.refresh()
        if self._sound:
            self._sound.expect(self._attendant.speech.situation)

    def _carry_out(self, effect: Effect) -> None:
        sound = self._sound
        match effect:
            case Say():
                self._say(effect)
            case Cue() if sound:
                sound.cue(effect.part, self._display.style, self._station.preferences)
            case Interrupt():
                if sound:
                    sound.interrupt(effect.keep)
                if effect.is_asked_for:
                    self._display.interrupt()
            case Save(record, is_new):
                was_failing = self._saves.is_failing
                self._tell(self._saves.save(record, is_new=is_new))
                if self._saves.is_failing != was_failing:
                    self._results.append(Saving(works=was_failing))
            case AddRecords(news):
                self._tell(self._environment.records_file.add(news))
            case Log(kind, fields):
                self._log(kind, fields)
            case Remember():
                self._tell(self._environment.settings_file.remember(effect.values))
            case Download() if sound:
                self._results.append(sound.download(is_voice=effect.is_voice))
            case RestartHearing() if sound:
                sound.restart_hearing()
            case Leave():
                self._is_leaving = True

    def _change_language(self, change: ChangeLanguage) -> None:
        environment, sound = self._environment, self._sound
        try:
            language = environment.find_language(change.code)
        except TroubleError as error:
            self._results.append(Notice(error.part))
            return
        would_go_deaf = sound and self._station.microphone.works and not sound.can_hear(language)
        if would_go_deaf and not change.even_unheard:
            name = environment.narrator.language_name(language.base)
            self._results.append(LanguageUnheard(change.code, name))
            return
        environment.use_language(language)
        if sound:
            self._results.append(sound.follow_language())
        words = (language.code, language.vocabulary, environment.matcher())
        self._apply(self._dialog.change_language(self._station, *words))

    def _say(self, say: Say) -> None:
        self._ticket += 1
        self._quiet_since = None
        if self._sound:
            self._sound.say(say, self._display.style, self._station.preferences, self._ticket)
        if text := self._display.show(say.parts):
            self._log("said", {"text": text})
        if not self._sound:
            self._note_quiet(Quiet(self._ticket))
            if say.question is not None:
                self._results.append(QuestionPut(say.question))

    def _log(self, kind: str, fields: Mapping[str, object]) -> None:
        self._tell(self._events.write(kind, fields))

    def _tell(self, news: Part | None) -> None:
        if news:
            self._inbox.put(Notice(news))

    def _finish_speaking(self, seconds: float | None) -> None:
        """A signal or Ctrl-C leaves at once, and typing anything cuts the goodbye short."""
        deadline = None if seconds is None else monotonic() + seconds
        while self._quiet_since is None and (deadline is None or monotonic() < deadline):
            with suppress(Empty):
                match self._inbox.get(timeout=0.1):
                    case Quiet() as quiet:
                        self._note_quiet(quiet)
                    case Notice(news):
                        self._say(Say(self._station.name, (news,)))
                    case Typed() if self._sound and not self._display.piped:
                        self._sound.interrupt(Keep.NOTHING)
                    case Leaving(at_once=True):
                        return

    def _report_crash(self, error: Exception) -> None:
        path = self._environment.home.crash_log
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(where_raised(error), encoding="utf-8")
        news = part("crashed", file=path)
        with suppress(Exception):
            if (match := self._dialog.table.match) and match.is_saved:
                self._saves.save(match.record)
        with suppress(Exception):
            self._say(Say(self._station.name, (news,)))
            self._finish_speaking(_CRASH_SECONDS)
        self._display.close()
        self._environment.complain(news)
