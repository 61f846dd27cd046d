"""A short sound for each kind of event, and a tone for each card."""

from functools import cache

from engine import Card
from voicegame.announcement import Earcon
from voicegame.audio.samples import Samples
from voicegame.speaking.notes import BELL, REED, Timbre, evened, mixed, note, rustle

# A major scale going down, as the vertical number counts down the design.
_CARD_PITCHES = (81, 79, 77, 76, 74, 72, 71, 69, 67)
CARD_TONE_SECONDS = 0.22

_RUNS: dict[Earcon, tuple[tuple[int, ...], float, Timbre]] = {
    Earcon.ADDS: ((76, 83), 0.06, BELL),
    Earcon.TAKE: ((72, 76, 79, 84), 0.06, BELL),
    Earcon.JOIN: ((72, 79, 76, 79, 84, 88), 0.055, BELL),
    Earcon.UNDO: ((84, 79, 76, 72), 0.045, REED),
    Earcon.REFUSED: ((52, 52), 0.09, REED),
    Earcon.PUZZLED: ((64, 60, 67), 0.07, REED),
    Earcon.CHANGED: ((81, 81), 0.05, BELL),
    Earcon.LISTENING: ((79, 91), 0.04, BELL),
    Earcon.REMINDER: ((76, 72), 0.2, BELL),
    Earcon.OVER: ((67, 72, 76, 79, 76, 79, 84), 0.1, REED),
}


@cache
def earcon(kind: Earcon) -> Samples:
    match kind:
        case Earcon.FLIP:
            return evened(mixed([(0, rustle(0.05)), (0.02, note(72, 0.09))]))
        case Earcon.MISS:
            return evened(note(62, 0.2, REED, slide_to=53))
        case Earcon.UNSURE:
            return evened(note(69, 0.14, slide_to=76, held=True))
        case Earcon.STEAL:
            return evened(_steal())
    pitches, step, timbre = _RUNS[kind]
    return evened(mixed((n * step, note(p, 2 * step, timbre)) for n, p in enumerate(pitches)))


@cache
def card_tone(card: Card) -> Samples:
    """Pitch is the vertical number, and the horizontal one goes from left to right."""
    pan = (card.h - 5) / 4
    return evened(note(_CARD_PITCHES[card.v - 1], CARD_TONE_SECONDS, pan=pan))


def _steal() -> Samples:
    """Tiptoes from the left, a snatch, and a getaway to the right."""
    tiptoes = [(n * 0.13, note(50 + 3 * n, 0.08, REED, pan=n / 4 - 1)) for n in range(4)]
    snatch = [(0.5, rustle(0.16)), (0.52, note(62, 0.16, slide_to=90))]
    getaway = [(0.72 + n * 0.045, note(p, 0.14, pan=n / 4)) for n, p in enumerate((86, 89, 93, 98))]
    return mixed([*tiptoes, *snatch, *getaway])
