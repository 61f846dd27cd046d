"""Looks after one station: takes its inputs, runs its timers, and puts the stage's question."""

from voicegame.announcement import Earcon, part
from voicegame.commands import Action, Command
from voicegame.dialog.controls.keyboard import Keyboard
from voicegame.dialog.dispatch import Dispatch
from voicegame.dialog.effects import Effect
from voicegame.dialog.question import Question, Source
from voicegame.dialog.requests import download
from voicegame.dialog.stages.flow import Flow
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.dialog.voice_input import VoiceInput
from voicegame.inputs import (
    Chosen,
    Downloadable,
    Elapsed,
    Heard,
    Input,
    InputEnded,
    LanguageUnheard,
    Leaving,
    LineFilled,
    Listening,
    Notice,
    PlaceHeard,
    Pressed,
    QuestionPut,
    Quiet,
    Speaking,
    Typed,
    VoiceInstalled,
)
from voicegame.understanding.policy import Decision

_QUESTION_SECONDS = 8.0
_GUEST_QUESTION_SECONDS = 15.0
_TAP_SECONDS = 6.0


class Attendant:
    def __init__(self, table: Table, station: Station, flow: Flow) -> None:
        self._table = table
        self.station = station
        self.keyboard = Keyboard(table, station)
        self._dispatch = Dispatch(table, station, flow, self.keyboard)
        self.voice_input = VoiceInput(table, station, self._dispatch)
        self._scanned_at = self._progress

    @property
    def holds_table(self) -> bool:
        """A guest does so only with a question, which lapses."""
        if self.station is self._table.host:
            return self._is_engaged
        return bool(self.station.seats and self.station.own_question)

    @property
    def _is_engaged(self) -> bool:
        station = self.station
        is_asked = station.own_question is not None
        return is_asked or station.microphone.is_tapped or self.keyboard.is_occupied

    @property
    def has_own_timer(self) -> bool:
        return self._is_engaged or self._is_scanning

    @property
    def patience(self) -> float | None:
        station, question = self.station, self.station.own_question
        if station.microphone.is_tapped:
            return _TAP_SECONDS
        if self._is_scanning:
            is_resting = self.keyboard.switch.is_resting
            return None if is_resting else station.preferences.scan_delay / 1000
        if question and station is not self._table.host:
            return _GUEST_QUESTION_SECONDS
        # A question to a typist, or to somebody who must tap first, can wait.
        is_spoken = question is not None and question.source is Source.VOICE
        if is_spoken and station.hears_freely and not self.keyboard.is_occupied:
            return _QUESTION_SECONDS
        return None

    def begin(self) -> None:
        """Tell of remembered settings that would otherwise look like faults."""
        station, preferences = self.station, self.station.preferences
        if preferences.scanning:
            station.remark(part("setting-scanning", value=True))
        if preferences.tap_to_talk and station.microphone.works:
            station.remark(part("setting-tap_to_talk", value=True))
        elif preferences.party and station.microphone.works:
            station.remark(part("party-is-on"))

    def take(self, happening: Input) -> None:
        station = self.station
        match happening:
            case Typed("") | Pressed(" " | "enter") if self._is_scanning:
                self._request(self.keyboard.press_switch())
            case Typed(line):
                self._request(self.keyboard.read(line))
            case Pressed(key):
                self._request(self.keyboard.press(key))
            case Chosen(command):
                self._request(self.keyboard.choose(command))
            case LineFilled(line):
                station.interrupt()
                station.cue(part("line-filled", text=line) if line else part("line-cleared"))
            case PlaceHeard():
                self.voice_input.hear_place(happening)
            case Heard():
                self.voice_input.hear(happening)
            case Elapsed():
                self._time_out()
            case Notice(news):
                station.remark(news)
            case Listening():
                station.microphone.note(happening)
            case Speaking(voices):
                self._note_voices(voices)
            case Quiet():
                station.speaker.note_quiet()
            case QuestionPut(number):
                station.note_put(number)
            case Downloadable():
                station.downloads = happening
            case VoiceInstalled():
                download.use_natural_voice(station)
            case LanguageUnheard(code, name):
                anyway = Command(Action.LANGUAGE, (code, "anyway"))
                station.ask(Question(part("language-unheard", name=name), commands=(anyway,)))
            case Leaving(at_once):
                station.leave(
                    is_saved=self._table.has_saved_game and station is self._table.host,
                    at_once=at_once,
                )
            case InputEnded():
                station.can_type = False

    def conclude(self) -> None:
        station = self.station
        if not station.own_question:
            self._put_shared_question()
        if self._scanned_at != self._progress:
            self._scanned_at = self._progress
            self.keyboard.switch.restart()
        # A microphone that has worked may come back; one that never did leaves no way to play.
        may_listen = station.microphone.works or station.microphone.has_worked
        if not (station.can_type or may_listen or station.leaving):
            station.say_goodbye(is_saved=self._table.has_saved_game)

    def _put_shared_question(self) -> None:
        station, poll = self.station, self._table.poll
        if poll and station in poll.waiting:
            if Question(poll.words) != station.question:
                station.ask_unexpectedly(Question(poll.words))
        elif (question := self._table.stage.question(station)) != station.question:
            station.ask(question)

    def drain(self) -> list[Effect]:
        is_tapped = self.station.microphone.is_tapped
        return self.station.drain(may_ask=not (self.keyboard.is_occupied or is_tapped))

    @property
    def _progress(self) -> object:
        """Changes whenever the switch's choices may have."""
        return self._table.command_count, self.station.turn_version, self.station.question

    @property
    def _is_scanning(self) -> bool:
        table, station = self._table, self.station
        goes_on = table.stage.is_busy and not table.is_held and not station.own_question
        return station.preferences.scanning and not goes_on and not self.keyboard.is_occupied

    def _request(self, decision: Decision | None) -> None:
        if decision:
            self._dispatch.take(decision, Source.KEYBOARD)

    def _time_out(self) -> None:
        station = self.station
        if station.microphone.is_tapped:
            station.microphone.is_tapped = False
            station.remark(part("heard-nothing").sounding(Earcon.REFUSED))
        elif self.patience is None:
            return
        elif self._is_scanning:
            self.keyboard.switch.advance()
        else:
            station.lapse(part("question-lapsed"))

    def _note_voices(self, voices: int) -> None:
        station, speaker, match = self.station, self.station.speaker, self._table.match
        was_lost = speaker.is_lost
        speaker.note_voices(voices)
        if station.preferences.screen_reader:
            speaker.is_awaited = False
        elif was_lost and not speaker.is_lost:
            if unheard := speaker.take_unheard():
                station.remark(part("catching-up"), *unheard)
            station.remark(*self._table.stage.prompt())
            station.ask_again()
        elif speaker.is_lost and not was_lost and match and match.has_bots_to_play:
            station.remark(part("bots-await-sound"))
