"""The draw, and the singing, shuffling and humming that follow it."""

from collections.abc import Callable, Sequence
from random import Random

from engine import Opening, Player
from voicegame.announcement import Part, Tune, TuneKind, part
from voicegame.commands import MOVES, YES_OR_NO, Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.question import Question, Source
from voicegame.dialog.requests import company
from voicegame.dialog.station import Station
from voicegame.dialog.table import Stage, Table
from voicegame.inputs import SoundBegan, SoundEnded
from voicegame.records import OwnTune
from voicegame.situation import IN_PLAY, Topic

_SECONDS_TO_BEGIN = 5.0
_QUICK_SECONDS_TO_BEGIN = 3.0
_SECONDS_UNHEARD = 8.0
_LONGEST_SECONDS = 25.0
_AFTER_A_BOT = 0.4
_CLAP_SECONDS = 0.4
# A page cannot tell when its screen reader has finished the draw.
_SECONDS_AT_A_PAGE = 20.0


def tell_the_draw(table: Table, opening: Opening, names: Sequence[str]) -> None:
    """The cards that were drawn play no part in the game, so only full announcements name them."""
    table.say(part("draw"))
    for draw in opening.draws:
        drawn = [part("drew", name=names[seat], face=card) for seat, card in draw.cards]
        for each in [part("redraw"), *drawn] if draw.tie else drawn:
            table.explain(each, times=0)
    titles = part(
        "opening-two" if opening.winner == opening.amazing else "opening",
        winner=names[opening.winner],
        amazing=names[opening.amazing],
        dancer=names[opening.dancer],
    )
    table.say(titles)


class Ceremony(Stage):
    # A song might hold a move.
    heeded = IN_PLAY - MOVES - YES_OR_NO
    match: Match

    def __init__(
        self,
        table: Table,
        match: Match,
        opening: Opening,
        then: Callable[[], None],
        *,
        is_quick: bool,
    ) -> None:
        super().__init__(table)
        self.match = match
        self._then = then
        self._is_quick = is_quick
        self._jobs = [
            (TuneKind.SONG, match.record.players[opening.amazing]),
            (TuneKind.SHUFFLE, match.record.players[opening.dancer]),
            (TuneKind.HUM, match.record.players[opening.winner]),
        ]
        if is_quick and self._jobs[1][1].bot:
            del self._jobs[1]
        self._is_performing = False

    @property
    def patience(self) -> float:
        if self._player.bot:
            return _AFTER_A_BOT
        if self._is_performing:
            return _LONGEST_SECONDS
        if self._is_quick:
            return _QUICK_SECONDS_TO_BEGIN
        if self._station.hears_freely:
            return _SECONDS_TO_BEGIN
        return _SECONDS_UNHEARD if self._station is self.table.host else _SECONDS_AT_A_PAGE

    @property
    def is_busy(self) -> bool:
        return True

    @property
    def topic(self) -> Topic:
        return Topic.SONG

    def enter(self) -> None:
        self._call()

    def prompt(self) -> list[Part]:
        player = self._player
        if not player.bot:
            return []
        tune = Tune(self._job, player.name)
        words = part(f"{self._pace}bot-{self._job}", name=player.name)
        return [words, part("music").sounding(tune)]

    def question(self, station: Station) -> Question | None:
        """As a question, the call comes again if it is interrupted."""
        if self._player.bot or station is not self._station:
            return None
        return Question(self._call_words, Topic.SONG)

    def answer(self, station: Station, source: Source, *, yes: bool) -> None:
        if yes:
            station.ask_again()
        else:
            self._move_on()

    def what_now(self, station: Station) -> list[Part]:
        return [part("ceremony-help")]

    def choices(self) -> list[Command]:
        return [Command(Action.NEXT), Command(Action.SKIP)]

    def obey(self, station: Station, command: Command) -> bool:
        # The sound of a spoken command is no song.
        self._is_performing = False
        if command.action is Action.NEXT:
            self._move_on()
        elif command.action is Action.SKIP:
            self._then()
        elif command.action in MOVES | {Action.END, Action.SHORTEN} | company.ACTIONS:
            self._then()
            return self.table.stage.obey(station, command)
        else:
            return False
        return True

    def seat(self, name: str) -> None:
        company.seat_player(self.table, self.match, Player(name))

    def unseat(self, name: str) -> bool:
        self._then()
        return self.table.stage.unseat(name)

    def sense(self, station: Station, sound: SoundBegan | SoundEnded) -> None:
        if self._player.bot or station is not self._station:
            return
        has_begun = self._is_performing
        self._is_performing = isinstance(sound, SoundBegan)
        if isinstance(sound, SoundBegan) or not has_begun:
            return
        if sound.seconds < _CLAP_SECONDS and sound.loud:
            self._move_on("heard-clap")
        elif self._job is TuneKind.SHUFFLE:
            self._move_on("heard-loud-shuffle" if sound.loud else "heard-shuffle")
        elif sound.seconds >= _CLAP_SECONDS:
            if sound.notes:
                self.table.add_records(OwnTune(self._player.name, sound.notes))
            self._move_on(f"heard-{self._job}")

    def time_out(self) -> None:
        if self._player.bot:
            self._move_on()
        elif self._station.hears_freely and not self._is_performing:
            self._move_on(f"unheard-{self._job}")
        else:
            self._move_on("thanks")

    @property
    def _job(self) -> TuneKind:
        return self._jobs[0][0]

    @property
    def _player(self) -> Player:
        return self._jobs[0][1]

    @property
    def _station(self) -> Station:
        names = self._player.members or [self._player.name]
        return self.table.station_of(names[0])

    @property
    def _call_words(self) -> Part:
        return part(f"{self._pace}ask-{self._job}", name=self._player.name)

    @property
    def _pace(self) -> str:
        return "quick-" if self._is_quick else ""

    def _call(self) -> None:
        self.table.say(*self.prompt())
        for station in self.table.stations:
            if not self._player.bot and station is not self._station:
                station.say(self._call_words)

    def _move_on(self, answer: str | None = None) -> None:
        job, _ = self._jobs.pop(0)
        self._is_performing = False
        if answer and self._is_quick:
            self.table.say(part("quick-thanks", job=job))
        elif answer:
            choice = Random(f"{self.match.record.seed} {job}").randrange(3)
            self.table.say(part(answer, choice=choice))
        if len(self._jobs) == 2 and not self._is_quick:
            self.table.explain(part("can-skip"))
        if self._jobs:
            self._call()
        else:
            self._then()
