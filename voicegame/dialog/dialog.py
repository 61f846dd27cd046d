"""The conversation: inputs go in, and effects come out. It has no clock and no device."""

from voicegame.announcement import part
from voicegame.dialog.attendant import Attendant
from voicegame.dialog.effects import Effect
from voicegame.dialog.stages.flow import Flow
from voicegame.dialog.stages.start import Start
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.inputs import Elapsed, Input, NewDay, Saving, SoundBegan, SoundEnded
from voicegame.language.interpreter import Matcher
from voicegame.language.vocabulary import Vocabulary
from voicegame.settings import HouseRules


class Dialog:
    def __init__(self, host: Station, house_rules: HouseRules, start: Start) -> None:
        host.downloads = start.downloads
        self.table = Table(host, house_rules, start.records, start.today)
        self._flow = Flow(self.table, start)
        self._attendants = {host: Attendant(self.table, host, self._flow)}

    def add(self, station: Station) -> None:
        self.table.stations.append(station)
        self._attendants[station] = Attendant(self.table, station, self._flow)

    def attendant(self, station: Station) -> Attendant:
        """For a screen or a microphone to read from. They change nothing in it."""
        return self._attendants[station]

    def begin(self) -> list[Effect]:
        for attendant in self._attendants.values():
            attendant.begin()
        self._flow.begin()
        return self._conclude()

    def step(self, station: Station, happening: Input) -> list[Effect]:
        table, attendant = self.table, self._attendants[station]
        match happening:
            case Elapsed() if not attendant.has_own_timer:
                if self.patience(station) is not None:
                    table.stage.time_out()
            case SoundBegan() | SoundEnded():
                if station.hears_freely and not self._is_held:
                    table.stage.sense(station, happening)
            case Saving(works):
                table.is_saving = works
            case NewDay(today):
                table.today = today
            case _:
                attendant.take(happening)
        return self._conclude()

    def change_language(
        self, station: Station, code: str, vocabulary: Vocabulary, matcher: Matcher | None
    ) -> list[Effect]:
        station.use_language(vocabulary, matcher)
        station.prefer(language=code)
        station.interrupt()
        station.remark(part("language-changed"), *self.table.stage.prompt())
        station.ask_again()
        return self._conclude()

    def patience(self, station: Station) -> float | None:
        """Seconds of quiet at a station after which it wants `Elapsed` from there."""
        attendant = self._attendants[station]
        if attendant.has_own_timer:
            return attendant.patience
        if station is not self.table.host or self._is_held:
            return None
        return self.table.stage.patience

    @property
    def is_busy(self) -> bool:
        """Whether the game goes on by itself, as in a bot's turn."""
        return self.table.stage.is_busy and not self._is_held

    @property
    def is_bot_moving(self) -> bool:
        match = self.table.match
        return self.is_busy and bool(match and match.player and match.player.bot)

    @property
    def _is_held(self) -> bool:
        return self.table.is_held or any(each.holds_table for each in self._attendants.values())

    def _conclude(self) -> list[Effect]:
        self.table.stage.conclude()
        effects: list[Effect] = []
        for attendant in self._attendants.values():
            attendant.conclude()
            effects += attendant.station.drain_urgent()
        # A move is saved before it is told.
        effects += self.table.drain()
        for attendant in self._attendants.values():
            effects += attendant.drain()
        return effects
