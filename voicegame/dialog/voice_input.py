"""What to do with what was heard at one station."""

from engine import Place
from voicegame.announcement import Earcon, part
from voicegame.commands import MOVES, Action, Command
from voicegame.dialog import expectation
from voicegame.dialog.dispatch import Dispatch
from voicegame.dialog.nudges import Nudges
from voicegame.dialog.question import Source
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.inputs import Heard, PlaceHeard
from voicegame.situation import Situation
from voicegame.understanding.policy import Decision

_LETTER_TROUBLES = 3


class VoiceInput:
    def __init__(self, table: Table, station: Station, dispatch: Dispatch) -> None:
        self._table = table
        self._station = station
        self._dispatch = dispatch
        self._nudges = Nudges(table, station)
        self.last_heard = ""
        self._letter_troubles = 0
        self._cued: Place | None = None

    @property
    def situation(self) -> Situation:
        return expectation.for_speech(self._table, self._station)

    def hear_place(self, heard: PlaceHeard) -> None:
        """Say the place at once. It gives nothing away, and the speaker may yet go on."""
        table, station = self._table, self._station
        is_in_time = heard.version >= station.turn_version
        is_heeded = Action.FLIP in expectation.heeded(table, station) and not table.is_paused
        if is_in_time and is_heeded and table.stage.would_flip(station, heard.place):
            self._cued = heard.place
            table.log("place", place=str(heard.place))
            station.interrupt()
            station.cue(part("place-alone", place=heard.place).made_vital())

    def hear(self, heard: Heard) -> None:
        station = self._station
        if heard.text:
            self._table.log("heard", text=heard.text)
            self.last_heard = heard.text
        if heard.text or heard.commands:
            # A guest's own words never leave its device.
            station.memory.note_sentence(heard.text or " ".join(map(str, heard.commands)))
        first = heard.commands[0] if heard.commands else None
        if first and not self._is_heeded(first, heard):
            first = None
        has_answer = self._settle_cue(first, heard)
        if first is None:
            if not has_answer:
                self._nudges.answer(heard)
            return
        self._nudges.note_understood()
        station.microphone.is_tapped = False
        if first.action in MOVES and heard.version < station.turn_version:
            station.remark(part("too-late").sounding(Earcon.REFUSED))
        else:
            self._note_letters(heard)
            decision = Decision(heard.acts, heard.asks, heard.doubtful)
            self._dispatch.take(decision, Source.VOICE, heard.version)
            if heard.is_partial and not heard.ask:
                station.remark(part("part-missed").sounding(Earcon.PUZZLED))

    def _is_heeded(self, command: Command, heard: Heard) -> bool:
        station, question = self._station, self._station.own_question
        if command.action not in expectation.heeded(self._table, station):
            return False
        completes_place = question is not None and question.takes_column
        if command.action is Action.NUMBER and completes_place:
            # Faces are said aloud all the time, so a number must come after the question.
            return station.can_answer(Source.VOICE, heard.version)
        if command.action is Action.ROW and not completes_place:
            # "Bravo!" is also applause.
            return self._table.stage.may_move(station) and not self.situation.party
        return True

    def _settle_cue(self, first: Command | None, heard: Heard) -> bool:
        """True if it says that the card stays down."""
        cued, self._cued = self._cued, None
        place = first.place if first else None
        if cued and place is None:
            self._station.remark(part("dropped", place=cued))
            return True
        if cued and place == cued and not heard.ask:
            self._station.follow_cue()
        return False

    def _note_letters(self, heard: Heard) -> None:
        if heard.lettered and heard.doubtful:
            self._letter_troubles += 1
            if self._letter_troubles == _LETTER_TROUBLES:
                self._station.remark(part("try-nato-words"))
