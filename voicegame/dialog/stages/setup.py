"""The questions before a game: how many people, and whether that is all right."""

from collections.abc import Callable
from dataclasses import replace

from engine import MAX_SEATS, Deck, InvalidGameError, Level, Player
from voicegame.announcement import part, refusal
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action, Command
from voicegame.dialog.question import Question
from voicegame.dialog.stages.draft import Draft, described
from voicegame.dialog.station import Station
from voicegame.dialog.table import Stage, Table
from voicegame.settings import Lineup
from voicegame.situation import Topic


class Setup(Stage):
    """Any answer is taken at any point, so that nobody has to wait for the right question."""

    heeded = frozenset(Action) - MOVES
    setting_up = True

    def __init__(self, table: Table, draft: Draft, start: Callable[[Lineup], None]) -> None:
        super().__init__(table)
        self._host = table.host
        self._draft = draft
        self._start = start
        self._before = draft
        self._is_revised = False
        self._is_as_last_time = draft.is_counted
        self._explains_start = False

    @property
    def people(self) -> list[str]:
        return [person.name for person in self._draft.people]

    def question(self, station: Station) -> Question | None:
        if station is not self._host:
            return None
        if not self._draft.is_counted:
            return Question(part("how-many-people"), Topic.PLAYERS)
        words = "ready-first" if self._explains_start else "ready"
        if self._is_as_last_time:
            words = "same-as-last-time"
        return Question(part(words, lineup=described(self._lineup())))

    def answer(self, station: Station, *, yes: bool) -> None:
        if yes and self._draft.is_counted:
            self._start(self._lineup())
        elif not yes and self._is_as_last_time:
            last = self._draft
            self._draft = Draft(last.people, level=last.level, deck=last.deck)
            self._before = self._draft
            self._is_as_last_time = False
        else:
            self.help(station)

    def help(self, station: Station) -> None:
        if self._draft.is_counted:
            station.say(part("what-to-change"))
        else:
            station.say(part("how-many-help"))
            station.ask_again()

    def choices(self) -> list[Command]:
        people = [Command(Action.PEOPLE, (count,)) for count in range(1, MAX_SEATS + 1)]
        if not self._draft.is_counted:
            return [*people, Command(Action.TUTORIAL)]
        other_length = 3 if self._draft.min_chain == 2 else 2
        return [
            Command(Action.START),
            *(Command(Action.BOTS, (change,)) for change in ("more", 0)),
            *(Command(Action.LEVEL, (str(level),)) for level in Level),
            *(Command(Action.DECK, (str(deck),)) for deck in Deck),
            Command(Action.CORNERS, ("off" if self._draft.corners else "on",)),
            Command(Action.MIN_CHAIN, (other_length,)),
            *people,
        ]

    def obey(self, station: Station, command: Command) -> bool:
        if station is not self._host:
            return False
        if command.action in (Action.START, Action.REMATCH):
            self.answer(station, yes=True)
        elif command.action in SET_UP_ANSWERS:
            self._revise(lambda: self._draft.amended(command, station.vocabulary))
        else:
            return False
        return True

    def read(self, station: Station, line: str) -> bool:
        if station is not self._host or "," not in line:
            return False
        people = tuple(Player(name.strip()) for name in line.removesuffix(",").split(","))
        self._revise(lambda: replace(self._draft, people=people, is_counted=True))
        return True

    def conclude(self) -> None:
        """One sentence may make several changes, which are read back together."""
        host, draft, before = self._host, self._draft, self._before
        if not self._is_revised:
            return
        self._before, self._is_revised = draft, False
        new = [person.name for person in draft.people if person not in before.people]
        if given := [name for name in new if name in host.vocabulary.seat_names]:
            host.say(part("seat-names", names=given, count=len(draft.people)))
        if draft.level != before.level and draft.is_counted and not draft.bot_count:
            host.say(part("no-bot-for-level"))
        self._explains_start = draft.is_counted and host.first_times("ready-first")
        host.start_afresh()
        host.ask_again()

    def _revise(self, revision: Callable[[], Draft]) -> None:
        try:
            draft = revision()
            draft.check(self._host.vocabulary)
        except InvalidGameError as error:
            self._host.refuse(refusal(error))
            return
        self._draft = draft
        self._is_revised = True
        self._is_as_last_time = False

    def _lineup(self) -> Lineup:
        return self._draft.lineup(self._host.vocabulary)
