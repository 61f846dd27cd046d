"""What the rivals of the ladder say for themselves. Each line comes at most once in a game."""

from enum import StrEnum, auto
from random import Random

from engine import Flipped, Took
from voicegame.announcement import Part, part
from voicegame.dialog.match import Match
from voicegame.wording.narration import Step

_LATEST_TIME = 4


class Moment(StrEnum):
    TAKES = auto()
    MISSES = auto()
    WATCHES = auto()
    """Somebody else takes a chain."""
    WINS = auto()
    LOSES = auto()


def quips(match: Match) -> list[Part]:
    """For the latest move."""
    players = match.record.players
    seat = next((each for each in match.view.present if players[each].rival), None)
    if seat is None or not (moment := _moment(match.steps[-1], seat)):
        return []
    times = sum(_moment(step, seat) is moment for step in match.steps)
    due = Random(f"{match.record.seed} {moment}").randint(1, _LATEST_TIME)
    if times != due and not match.view.is_over:
        return []
    line = part(f"quip-{players[seat].rival}", moment=moment)
    return [part("quip", name=players[seat].name, line=line)]


def _moment(step: Step, seat: int) -> Moment | None:
    event, is_own = step.events[0], step.before.turn == seat
    if step.after.is_over:
        winners = step.after.titles.winner
        return (Moment.WINS if seat in winners else Moment.LOSES) if len(winners) == 1 else None
    if isinstance(event, Took):
        return Moment.TAKES if is_own else Moment.WATCHES
    return Moment.MISSES if is_own and isinstance(event, Flipped) and event.missed else None
