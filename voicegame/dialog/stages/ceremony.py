"""The draw, and the singing, shuffling and humming that follow it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from engine import Opening
from voicegame.announcement import Part, Tune, TuneKind, part
from voicegame.commands import MOVES, Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.table import Context, Mode
from voicegame.inputs import SoundBegan, SoundEnded

_SECONDS_TO_BEGIN = 5.0
_SECONDS_UNHEARD = 8.0
_LONGEST_SECONDS = 25.0
_AFTER_A_BOT = 0.4
_CLAP_SECONDS = 0.4


def the_draw(opening: Opening, names: Sequence[str]) -> Iterator[Part]:
    for draw in opening.draws:
        yield part("redraw" if draw.tie else "draw")
        yield from (part("drew", name=names[seat], face=card) for seat, card in draw.cards)
    yield part(
        "opening-two" if opening.winner == opening.amazing else "opening",
        winner=names[opening.winner],
        amazing=names[opening.amazing],
        dancer=names[opening.dancer],
    )


class Ceremony(Mode):
    # No move, and nothing else that a song might hold.
    heeded = frozenset({Action.SKIP, Action.NEXT, Action.HELP, Action.REPEAT, Action.QUIT})
    match: Match

    def __init__(
        self, context: Context, match: Match, opening: Opening, then: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self.match = match
        self._then = then
        self._jobs = [
            (TuneKind.SONG, match.record.players[opening.amazing]),
            (TuneKind.SHUFFLE, match.record.players[opening.dancer]),
            (TuneKind.HUM, match.record.players[opening.winner]),
        ]
        self._is_performing = False

    @property
    def patience(self) -> float:
        if self._jobs[0][1].bot:
            return _AFTER_A_BOT
        if self._is_performing:
            return _LONGEST_SECONDS
        return _SECONDS_TO_BEGIN if self.context.hears_freely else _SECONDS_UNHEARD

    @property
    def is_busy(self) -> bool:
        return True

    def enter(self) -> None:
        self.context.explain(part("can-skip"))
        super().enter()

    def prompt(self) -> list[Part]:
        job, player = self._jobs[0]
        if not player.bot:
            return [part(f"ask-{job}", name=player.name)]
        tune = Tune(job, player.name)
        return [part(f"bot-{job}", name=player.name), part("music").sounding(tune)]

    def help(self) -> list[Part]:
        return [part("ceremony-help"), *self.prompt()]

    def choices(self) -> list[Command]:
        return [Command(Action.NEXT), Command(Action.SKIP)]

    def obey(self, command: Command) -> bool:
        if command.action is Action.NEXT:
            self._move_on()
        elif command.action is Action.SKIP:
            self._then()
        elif command.action in MOVES | {Action.END}:
            self._then()
            return self.context.mode.obey(command)
        else:
            return False
        return True

    def sense(self, sound: SoundBegan | SoundEnded) -> None:
        job, player = self._jobs[0]
        began, self._is_performing = self._is_performing, isinstance(sound, SoundBegan)
        if player.bot or not began or isinstance(sound, SoundBegan):
            return
        if sound.seconds < _CLAP_SECONDS and sound.loud:
            self._move_on("heard-clap")
        elif job is TuneKind.SHUFFLE:
            self._move_on("heard-loud-shuffle" if sound.loud else "heard-shuffle")
        elif sound.seconds >= _CLAP_SECONDS:
            self._move_on(f"heard-{job}")

    def time_out(self) -> None:
        job, player = self._jobs[0]
        if player.bot:
            self._move_on()
        elif self.context.hears_freely and not self._is_performing:
            self._move_on(f"unheard-{job}")
        else:
            self._move_on("thanks")

    def _move_on(self, answer: str | None = None) -> None:
        job, _ = self._jobs.pop(0)
        self._is_performing = False
        if answer:
            choice = Random(f"{self.match.record.seed} {job}").randrange(3)
            self.context.say(part(answer, choice=choice))
        if self._jobs:
            self.context.say(*self.prompt())
        else:
            self._then()
