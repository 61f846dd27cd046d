"""The order of things, from the greeting to a rematch."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from engine import Record, Titles, deal, draw_titles
from voicegame.announcement import Part, part
from voicegame.commands import Action
from voicegame.dialog.match import Match
from voicegame.dialog.requests import download
from voicegame.dialog.requests.preferences import use_screen_reader
from voicegame.dialog.requests.questions import scores
from voicegame.dialog.stages.ceremony import Ceremony, the_draw
from voicegame.dialog.stages.draft import Draft
from voicegame.dialog.stages.finale import Finale, judge_practice
from voicegame.dialog.stages.offer import Offer
from voicegame.dialog.stages.setup import Setup
from voicegame.dialog.stages.turns import Turns
from voicegame.dialog.stages.tutorial import Tutorial
from voicegame.dialog.table import Table
from voicegame.language.narration import final_titles
from voicegame.settings import Lineup

SCREEN_READER_OFFER = "offer-screen-reader"


@dataclass(frozen=True)
class Start:
    """What is known at the start. A `lineup` or a game to `resume` leaves nothing to ask."""

    seed: int = 0
    lineup: Lineup | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    """The fields of a Draft that flags have fixed."""
    ceremony: bool = True
    resume: Record | None = None
    unfinished: Record | None = None
    """A game to offer."""
    screen_reader_found: bool = False
    has_board: bool = False
    download_megabytes: int = 0


class Flow:
    def __init__(self, table: Table, start: Start) -> None:
        self._table = table
        self._host = table.host
        self._start = start
        self._seed = start.seed

    def begin(self) -> None:
        host, start = self._host, self._start
        if start.resume:
            self._resume(start.resume)
            return
        self._table.say(part("greeting"))
        if start.has_board and host.first_times("board-is-on"):
            host.say(part("board-is-on"))
        if start.lineup:
            if host.download_megabytes and host.first_times("download-tip"):
                host.say(part("download-tip"))
            self._deal(start.lineup)
        elif start.unfinished:
            self._offer_to_resume(start.unfinished)
        else:
            self._offer_screen_reader()

    def teach(self) -> None:
        """Run the tutorial, and come back to where things stand."""
        table = self._table
        before = table.stage

        def come_back() -> None:
            table.switch_to(before)
            if before.match:
                table.say(part("resumed"))
            table.say(*before.prompt())

        table.go(Tutorial(table, come_back))

    def _offer_to_resume(self, record: Record) -> None:
        def answered(yes: bool) -> None:
            if yes:
                self._resume(record)
            else:
                self._offer_screen_reader()

        words = part("offer-resume", names=[player.name for player in record.players])
        self._table.go(Offer(self._table, words, answered, also_yes=Action.CONTINUE))

    def _offer_screen_reader(self) -> None:
        def answered(yes: bool) -> None:
            if yes:
                use_screen_reader(self._table, self._host, on=True)

        is_due = self._start.screen_reader_found and not self._host.preferences.screen_reader
        self._offer_once(is_due, part(SCREEN_READER_OFFER), answered, self._offer_download)

    def _offer_download(self) -> None:
        host = self._host

        def answered(yes: bool) -> None:
            if yes:
                download.accept(host)
            else:
                host.say(part("download-declined"))

        self._offer_once(host.download_megabytes > 0, download.offer(host), answered, self._set_up)

    def _offer_once(
        self, is_due: bool, words: Part, answered: Callable[[bool], None], then: Callable[[], None]
    ) -> None:
        """An offer counts as made only once it has been answered."""

        def settle(yes: bool) -> None:
            self._host.first_times(words.message)
            answered(yes)
            then()

        if is_due and not self._host.history.told.get(words.message):
            self._table.go(Offer(self._table, words, settle))
        else:
            then()

    def _set_up(self) -> None:
        last = self._host.history.last_game
        if not last:
            self._host.say(part("offer-tutorial"))
        draft = Draft.of(last) if last else Draft()
        self._table.go(Setup(self._table, draft.with_flags(self._start.rules), self._deal))

    def _deal(self, lineup: Lineup, last_titles: Titles | None = None) -> None:
        table, rules = self._table, lineup.rules
        chance = Random(self._seed)
        record = Record(rules, lineup.players, deal(rules, chance), seed=self._seed)
        self._seed = Random(f"{self._seed} rematch").randrange(2**31)
        seats = len(lineup.players)
        opening = draw_titles(rules, seats, chance, last_titles) if seats > 1 else None
        if opening:
            record = replace(record, first=opening.amazing, direction=opening.direction)
        match = Match(record)
        self._host.note_history(last_game=lineup)
        table.save(match, is_new=True)
        if rules.corners:
            table.say(part("long-game"))
        if opening:
            table.say(*the_draw(opening, match.names))
            table.explain(part("titles-mean-little"))
        if opening and self._start.ceremony:
            table.go(Ceremony(table, match, opening, lambda: self._open_play(match)))
        else:
            self._open_play(match)

    def _open_play(self, match: Match) -> None:
        places, names = match.view.face_down, match.names
        self._table.say(part("table-laid", count=len(places), first=places[0], last=places[-1]))
        first = part("goes-first", name=names[match.record.first])
        self._table.say(first if len(names) > 1 else part("solo-begins"))
        self._play(match).invite()

    def _resume(self, record: Record) -> None:
        match = Match(record)
        self._table.say(part("resumed"))
        if match.view.is_over:
            titles = final_titles(match.view.titles, match.view, match.names)
            self._table.say(part("rule-game-over"), *titles)
            self._finale(match)
            return
        if match.view.chains:
            self._table.say(*scores(match))
        self._play_on(match)

    def _play(self, match: Match) -> Turns:
        def finish() -> None:
            judge_practice(self._table, match)
            picture = "picture-birds" if match.record.rules.corners else "picture-green"
            self._table.say(part(picture))
            self._finale(match)

        turns = Turns(self._table, match, finish)
        self._table.switch_to(turns)
        return turns

    def _play_on(self, match: Match) -> None:
        self._table.say(*self._play(match).prompt())

    def _finale(self, match: Match) -> None:
        def rematch() -> None:
            self._deal(Lineup(match.record.rules, match.record.players), match.view.titles)

        self._table.go(Finale(self._table, match, rematch, lambda: self._play_on(match)))
