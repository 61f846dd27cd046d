"""The questions before a game: how many people, and whether that is all right."""

from collections.abc import Callable

from engine import Deck, InvalidGameError, Level, Player
from voicegame.announcement import Part, part, refusal
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action, Command
from voicegame.dialog.stages.draft import Draft, described
from voicegame.dialog.table import Context, Mode
from voicegame.settings import Lineup


class Setup(Mode):
    """Any answer is taken at any point, so that nobody has to wait for the right question."""

    heeded = frozenset(Action) - MOVES
    setting_up = True

    def __init__(self, context: Context, draft: Draft, start: Callable[[Lineup], None]) -> None:
        super().__init__(context)
        self._draft = draft
        self._start = start
        self._is_counted = self._is_as_last_time = bool(draft.people or draft.bots)

    def prompt(self) -> list[Part]:
        if not self._is_counted:
            return [part("how-many-people")]
        question = "same-as-last-time" if self._is_as_last_time else "ready"
        if question == "ready" and self.context.first_times("ready-first"):
            question = "ready-first"
        return [part(question, lineup=described(self._lineup()))]

    def help(self) -> list[Part]:
        if self._is_counted:
            return [part("what-to-change")]
        return [part("how-many-people"), part("how-many-help")]

    def choices(self) -> list[Command]:
        people = [Command(Action.PEOPLE, (count,)) for count in range(1, 9)]
        if not self._is_counted:
            return [*people, Command(Action.TUTORIAL)]
        return [
            Command(Action.START),
            *(Command(Action.BOTS, (change,)) for change in ("more", 0)),
            *(Command(Action.LEVEL, (str(level),)) for level in Level),
            *(Command(Action.DECK, (str(deck),)) for deck in Deck),
            Command(Action.CORNERS, ("off" if self._draft.corners else "on",)),
            Command(Action.MIN_CHAIN, (5 - self._draft.min_chain,)),
            *people,
        ]

    def obey(self, command: Command) -> bool:
        action = command.action
        if action in (Action.YES, Action.START, Action.REMATCH) and self._is_counted:
            self._start(self._lineup())
        elif action is Action.NO and self._is_as_last_time:
            self._is_counted = self._is_as_last_time = False
            self._draft = Draft(self._draft.people, level=self._draft.level, deck=self._draft.deck)
            self.context.say(*self.prompt())
        elif action in (Action.YES, Action.NO, Action.START):
            self.context.say(*self.help())
        elif action in SET_UP_ANSWERS:
            counts = action in (Action.NUMBER, Action.PEOPLE)
            self._revise(lambda: self._draft.amended(command, self.context.vocabulary), counts)
        else:
            return False
        return True

    def read(self, line: str) -> bool:
        if line.isascii() and line.isdigit():
            return self.obey(Command(Action.PEOPLE, (int(line),)))
        if "," not in line:
            return False
        people = tuple(Player(name.strip()) for name in line.removesuffix(",").split(","))
        self._revise(lambda: self._draft.with_players(people), counts=True)
        return True

    def _revise(self, revision: Callable[[], Draft], counts: bool) -> None:
        context = self.context
        try:
            draft = revision()
            if counts or self._is_counted:
                draft.lineup(context.vocabulary)
        except InvalidGameError as error:
            context.refuse(refusal(error))
            return
        given = [p.name for p in draft.people if p not in self._draft.people]
        if given := [name for name in given if name in context.vocabulary.seat_names]:
            context.say(part("seat-names", names=given, count=len(draft.people)))
        self._draft = draft
        self._is_counted |= counts
        self._is_as_last_time = False
        context.new_question()
        context.say(*self.prompt())

    def _lineup(self) -> Lineup:
        return self._draft.lineup(self.context.vocabulary)
