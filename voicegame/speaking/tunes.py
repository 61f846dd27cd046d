"""The bots' songs and hums, their shuffle, the fanfares, and the dancers' music."""

from collections.abc import Iterator, Sequence
from random import Random

from voicegame.announcement import Tune, TuneKind
from voicegame.audio.samples import Samples
from voicegame.speaking.notes import HUM, REED, VOICE, evened, mixed, note, rustle

# Any walk over a pentatonic scale is a tune.
_SCALE = (0, 2, 4, 7, 9, 12, 14)
_RHYTHMS = ((1, 1, 2), (2, 1, 1), (1, 1, 1, 1), (3, 1))
_FANFARE_KEY = 65
_FANFARE_BEAT = 0.18
_FANFARE_SECONDS = 1.4
_BASS = (0, 7, 5, 7)


def tune(wish: Tune) -> Samples:
    chance = Random(f"{wish.kind} {wish.seed}")
    if wish.kind is TuneKind.SHUFFLE:
        strokes = [(n * 0.17, rustle(0.13, pan=(-0.4, 0.4)[n % 2], seed=n)) for n in range(8)]
        return evened(mixed(strokes)) * 0.5
    if wish.kind is TuneKind.DANCE:
        return evened(mixed(_dance(chance)))
    if wish.kind is TuneKind.FANFARE:
        made_up = [(step, beats) for _, step, beats in _melody(chance, bars=2)]
        return evened(mixed(_fanfare(wish.notes or made_up)))
    lowest, timbre, beat = (64, VOICE, 0.19) if wish.kind is TuneKind.SONG else (52, HUM, 0.23)
    key = lowest + chance.randrange(5)
    melody = _melody(chance, bars=3)
    return evened(
        mixed((at * beat, note(key + step, n * beat, timbre, held=True)) for at, step, n in melody)
    )


def _melody(chance: Random, bars: int) -> Iterator[tuple[int, int, int]]:
    """Each note's first beat, its semitones above the key, and its beats. It ends at home."""
    at, degree = 0, 2
    for beats in (beats for _ in range(bars - 1) for beats in chance.choice(_RHYTHMS)):
        yield at, _SCALE[degree], beats
        at += beats
        degree = min(max(degree + chance.choice((-2, -1, 1, 1, 2)), 0), len(_SCALE) - 1)
    yield at, 12 if degree > 3 else 0, 4


def _fanfare(notes: Sequence[tuple[int, int]]) -> Iterator[tuple[float, Samples]]:
    beat = min(_FANFARE_BEAT, _FANFARE_SECONDS / max(1, sum(beats for _, beats in notes)))
    at = 0.0
    for step, beats in notes:
        seconds = max(1, beats) * beat
        yield at, note(_FANFARE_KEY + step, seconds, REED, held=True)
        at += seconds


def _dance(chance: Random) -> Iterator[tuple[float, Samples]]:
    beat, bars = 0.14, 8
    for at, step, beats in _melody(chance, bars):
        yield at * beat, note(72 + step, (beats + 1) * beat, pan=0.3)
    for half in range(2 * bars - 1):
        yield (
            2 * half * beat,
            note(48 + _BASS[half % 4] * (half < 2 * bars - 2), beat, REED, pan=-0.3),
        )
        yield (2 * half + 1) * beat, rustle(0.05, seed=half) * 0.4
