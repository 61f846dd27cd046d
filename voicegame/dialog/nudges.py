"""Answering speech that was not understood, without answering a television."""

from collections import deque

from voicegame.announcement import Earcon, part
from voicegame.dialog.expectation import in_company
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.inputs import Heard
from voicegame.situation import Topic

_MEMORY_SECONDS = 120.0
# More stray sentences than this within memory come from somebody who is not talking to the game.
_MOST_STRAY = 7
_MOST_AMID_TALK = 4
_IN_A_ROW_SECONDS = 45.0
_TIMES_TO_LEARN = 5


class Nudges:
    def __init__(self, table: Table, station: Station) -> None:
        self._table = table
        self._station = station
        self._stray: deque[float] = deque(maxlen=_MOST_STRAY + 1)
        self._amid_talk: deque[float] = deque(maxlen=_MOST_AMID_TALK)
        self._sounded_at: float | None = None
        self._has_told_of_talk = False

    def note_understood(self) -> None:
        self._sounded_at = None

    def answer(self, heard: Heard) -> None:
        station = self._station
        if station.microphone.is_tapped:
            station.microphone.is_tapped = False
            self._explain()
        elif station.hears_freely and self._deserves_answer(heard):
            self._nudge(heard.time)

    def _deserves_answer(self, heard: Heard) -> bool:
        if self._table.stage.topic is Topic.SONG or not (heard.is_clear or heard.is_for_game):
            return False
        if not in_company(self._table, self._station):
            self._stray.append(heard.time)
            if not _is_full(self._stray, heard.time):
                return True
            if not self._has_told_of_talk:
                self._has_told_of_talk = True
                self._station.remark(part("much-talk"))
                return False
        if not heard.is_for_game or _is_full(self._amid_talk, heard.time):
            return False
        self._amid_talk.append(heard.time)
        return True

    def _nudge(self, now: float) -> None:
        """A sound the first time, and a sentence the second."""
        station = self._station
        if self._sounded_at is not None and now - self._sounded_at < _IN_A_ROW_SECONDS:
            self._sounded_at = None
            self._explain()
            return
        self._sounded_at = now
        has_sound = station.speaker.voices and station.preferences.effects_volume
        # A newcomer has yet to learn what the sound means.
        needs_word = not has_sound or station.first_times("pardon", _TIMES_TO_LEARN)
        station.remark(part("pardon" if needs_word else "music").sounding(Earcon.PUZZLED))

    def _explain(self) -> None:
        station, question = self._station, self._station.own_question
        station.remark(part("not-caught").sounding(Earcon.PUZZLED))
        station.recall_muting()
        if question is None:
            station.remark(*self._table.stage.what_now(station))
        elif question.is_confirmation:
            station.remark(part("yes-or-no"))
        station.ask_again()


def _is_full(times: deque[float], now: float) -> bool:
    return len(times) == times.maxlen and now - times[0] < _MEMORY_SECONDS
