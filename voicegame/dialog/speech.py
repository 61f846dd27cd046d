"""One station's speech: what may be said there now, and what to do with what was."""

from engine import Flipped, Place
from voicegame.announcement import Earcon, part
from voicegame.commands import MOVES, YES_OR_NO, Action
from voicegame.dialog.dispatch import Dispatch
from voicegame.dialog.question import Source
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.inputs import Heard, PlaceHeard
from voicegame.situation import Situation

_LETTER_TROUBLES = 3
_REHEARSED_MOVES = 4


class Speech:
    def __init__(self, table: Table, station: Station, dispatch: Dispatch) -> None:
        self._table = table
        self._station = station
        self._dispatch = dispatch
        self.last_heard = ""
        self._letter_troubles = 0
        self._cued: Place | None = None

    @property
    def situation(self) -> Situation:
        station, stage, match = self._station, self._table.stage, self._table.match
        question, own = station.question, station.own_question
        recent = match.steps[-_REHEARSED_MOVES:] if match else ()
        flips = (event for step in recent for event in step.events if isinstance(event, Flipped))
        return Situation(
            version=station.version,
            names=match.names if match else (),
            setting_up=stage.setting_up,
            heeded=self._heeded,
            open_places=frozenset(match.view.face_down) if match else None,
            never_shown=match.never_shown if match else frozenset(),
            just_shown=frozenset(event.place for event in flips),
            topic=question.topic if question else stage.topic,
            asked=own.commands[0] if own and own.is_confirmation else None,
            prompted=frozenset() if own else stage.prompted,
            in_company=self._in_company,
            party=station.preferences.party and not station.microphone.is_tapped,
            patient=station.preferences.patient,
        )

    def hear_place(self, heard: PlaceHeard) -> None:
        """Say the place at once. It gives nothing away, and the speaker may yet go on."""
        table, station = self._table, self._station
        is_in_time = heard.version >= station.turn_version
        is_heeded = Action.FLIP in self._heeded and not table.is_paused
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
        first = heard.commands[0] if heard.commands else None
        self._settle_cue(first.place if first else None, is_sure=not heard.ask)
        if first is None or first.action not in self._heeded:
            return
        station.microphone.is_tapped = False
        if first.action in MOVES and heard.version < station.turn_version:
            station.remark(part("too-late").sounding(Earcon.REFUSED))
        elif heard.ask and first.action in YES_OR_NO:
            self._ask_again()
        elif heard.ask:
            self._note_letters(heard)
            self._dispatch.ask(heard.commands, Source.VOICE)
        else:
            self._dispatch.run(heard.commands, Source.VOICE, heard.version)

    @property
    def _heeded(self) -> frozenset[Action]:
        station = self._station
        if not station.hears_freely and not station.microphone.is_tapped:
            is_woken_by_voice = not station.preferences.tap_to_talk
            return frozenset({Action.START_LISTENING} if is_woken_by_voice else ())
        heeded = self._table.stage.heeded
        if station.own_question or station.had_question:
            heeded |= YES_OR_NO
        return heeded

    @property
    def _in_company(self) -> bool:
        return self._station.preferences.party or self._table.people_at(self._station) > 1

    def _settle_cue(self, place: Place | None, *, is_sure: bool) -> None:
        cued, self._cued = self._cued, None
        if cued and place is None:
            self._station.remark(part("dropped", place=cued))
        elif cued and place == cued and is_sure:
            self._station.follow_cue()

    def _ask_again(self) -> None:
        """To ask "Yes?" about an unclear yes would only need another yes."""
        station = self._station
        if station.can_answer(Source.VOICE, station.version):
            station.interrupt()
            station.remark(part("yes-or-no").sounding(Earcon.UNSURE))
            station.ask_again()

    def _note_letters(self, heard: Heard) -> None:
        if heard.lettered and heard.doubtful:
            self._letter_troubles += 1
            if self._letter_troubles == _LETTER_TROUBLES:
                self._station.remark(part("try-nato-words"))
