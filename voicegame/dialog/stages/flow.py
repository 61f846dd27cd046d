"""The order of things, from the greeting to a rematch."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from engine import Deck, Record, Titles, deal, draw_titles
from voicegame.announcement import Part, part
from voicegame.dialog.effects import Download, Save
from voicegame.dialog.match import Match
from voicegame.dialog.requests.preferences import use_screen_reader
from voicegame.dialog.requests.questions import scores
from voicegame.dialog.stages.ceremony import Ceremony, the_draw
from voicegame.dialog.stages.draft import Draft
from voicegame.dialog.stages.finale import Finale, judge_practice
from voicegame.dialog.stages.offer import Offer
from voicegame.dialog.stages.setup import Setup
from voicegame.dialog.stages.turns import Playing
from voicegame.dialog.stages.tutorial import Tutorial
from voicegame.dialog.table import Context
from voicegame.language.narration import final_titles
from voicegame.settings import Lineup


@dataclass(frozen=True)
class Wishes:
    """What is known at the start. A `lineup` or a game to `resume` leaves nothing to ask.

    `rules` are the fields of a Draft that flags have fixed.
    """

    seed: int = 0
    lineup: Lineup | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    ceremony: bool = True
    resume: Record | None = None
    unfinished: Record | None = None
    screen_reader_found: bool = False
    has_board: bool = False


class Flow:
    def __init__(self, context: Context, wishes: Wishes) -> None:
        self._context = context
        self._wishes = wishes
        self._seed = wishes.seed

    def begin(self) -> None:
        context, wishes = self._context, self._wishes
        if wishes.resume:
            self._resume(wishes.resume)
            return
        context.say(part("greeting"))
        if wishes.has_board and context.first_times("board-is-on"):
            context.say(part("board-is-on"))
        if wishes.lineup:
            if context.download_megabytes and context.first_times("download-tip"):
                context.say(part("download-tip"))
            self._deal(wishes.lineup)
        elif record := wishes.unfinished:
            question = part("offer-resume", names=[player.name for player in record.players])
            then = self._offer_screen_reader
            context.go(
                Offer(context, question, lambda yes: self._resume(record) if yes else then())
            )
        else:
            self._offer_screen_reader()

    def teach(self) -> None:
        """Run the tutorial, and come back to where things stand."""
        context, before = self._context, self._context.mode

        def come_back() -> None:
            context.mode = before
            context.new_turn()
            context.say(*([part("resumed")] if before.match else []), *before.prompt())

        context.go(Tutorial(context, come_back))

    def _offer_screen_reader(self) -> None:
        is_due = self._wishes.screen_reader_found and not self._context.settings.screen_reader
        question = part("offer-screen-reader")

        def answered(yes: bool) -> None:
            if yes:
                use_screen_reader(self._context, on=True)

        self._offer_once(is_due, question, answered, self._offer_download)

    def _offer_download(self) -> None:
        megabytes = self._context.download_megabytes

        def answered(yes: bool) -> None:
            if yes:
                self._context.do(Download())
            self._context.say(part("download-accepted" if yes else "download-declined"))

        question = part("offer-download", megabytes=megabytes)
        self._offer_once(megabytes > 0, question, answered, self._set_up)

    def _offer_once(
        self,
        is_due: bool,
        question: Part,
        answered: Callable[[bool], None],
        then: Callable[[], None],
    ) -> None:
        """An offer counts as made only once it has been answered."""
        context = self._context

        def settle(yes: bool) -> None:
            context.first_times(question.message)
            answered(yes)
            then()

        if is_due and not context.settings.told.get(question.message):
            context.go(Offer(context, question, settle))
        else:
            then()

    def _set_up(self) -> None:
        context, last = self._context, self._context.settings.last_game
        if not last:
            context.say(part("offer-tutorial"))
        draft = replace(Draft.of(last) if last else Draft(), **self._wishes.rules)
        if draft.corners and draft.deck != Deck.STANDARD:
            is_flagged = "corners" in self._wishes.rules
            draft = (
                replace(draft, deck=Deck.STANDARD) if is_flagged else replace(draft, corners=False)
            )
        context.go(Setup(context, draft, self._deal))

    def _deal(self, lineup: Lineup, last_titles: Titles | None = None) -> None:
        context, rules, chance = self._context, lineup.rules, Random(self._seed)
        record = Record(rules, lineup.players, deal(rules, chance), seed=self._seed)
        self._seed = Random(f"{self._seed} rematch").randrange(2**31)
        seats = len(lineup.players)
        opening = draw_titles(rules, seats, chance, last_titles) if seats > 1 else None
        if opening:
            record = replace(record, first=opening.amazing, direction=opening.direction)
        match = Match(record)
        context.change(last_game=lineup)
        context.do(Save(record, is_new=True))
        if rules.corners:
            context.say(part("long-game"))
        if opening:
            context.say(*the_draw(opening, match.names))
            context.explain(part("titles-mean-little"))
        if opening and self._wishes.ceremony:
            context.go(Ceremony(context, match, opening, lambda: self._open_play(match)))
        else:
            self._open_play(match)

    def _open_play(self, match: Match) -> None:
        places, names = match.view.face_down, match.names
        self._context.say(part("table-laid", count=len(places), first=places[0], last=places[-1]))
        first = part("goes-first", name=names[match.record.first])
        self._context.say(first if len(names) > 1 else part("solo-begins"))
        self._play(match).invite()

    def _resume(self, record: Record) -> None:
        match = Match(record)
        self._context.say(part("resumed"))
        if match.view.is_over:
            titles = final_titles(match.view.titles, match.view, match.names)
            self._context.say(part("rule-game-over"), *titles)
            self._finale(match)
            return
        if match.view.chains:
            self._context.say(*scores(match))
        self._play_on(match)

    def _play(self, match: Match) -> Playing:
        def finish() -> None:
            judge_practice(self._context, match)
            picture = part("picture-birds" if match.record.rules.corners else "picture-green")
            self._context.say(picture)
            self._finale(match)

        playing = Playing(self._context, match, finish)
        self._context.go(playing)
        return playing

    def _play_on(self, match: Match) -> None:
        self._context.say(*self._play(match).prompt())

    def _finale(self, match: Match) -> None:
        def rematch() -> None:
            self._deal(Lineup(match.record.rules, match.record.players), match.view.titles)

        self._context.go(Finale(self._context, match, rematch, lambda: self._play_on(match)))
