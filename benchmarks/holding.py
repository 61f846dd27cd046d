"""A player corrects a place, or does not, while the game is already saying it back.

The game's voice returns to the microphone cleanly, through a reverberant room, or not at all.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from random import Random

import numpy as np
import soxr

from benchmarks.corpus import HELD_OUT_VOICES, TUNING_VOICES, bare, spliced
from benchmarks.echo import echo_of, own_voice
from benchmarks.setups import SETUPS, listener
from benchmarks.synthetic import in_words
from benchmarks.voices import spoken
from engine import Place, Rules
from engine.table import places_for
from voicegame.audio.samples import PLAY_RATE, RATE, Samples, at_peak, silence
from voicegame.hearing.listener import Listener
from voicegame.inputs import Heard, PlaceHeard
from voicegame.situation import Situation
from voicegame.speaking.synthesiser import Synthesiser

_BLOCK = 256
_ANSWER_SECONDS = 0.15
_GREETING_SECONDS = 8
_TAIL_SECONDS = 3
_PEAK = 0.5
ECHOES: dict[str, Callable[[Samples], Samples]] = {
    "headset": np.zeros_like,
    "clean echo": lambda played: np.concatenate([silence(0.127), played])[: len(played)],
    "reverberant echo": echo_of,
}


class Table:
    """A listener whose early places are said aloud, and come back."""

    def __init__(self, listening: Listener, echo: str, synthesiser: Synthesiser) -> None:
        self._hearing, self._echo, self._synthesiser = listening, ECHOES[echo], synthesiser
        listening.expect(Situation())
        greeting = np.pad(own_voice(_GREETING_SECONDS, pause=0.2), (0, RATE))
        listening.hear_recording(self._echo(greeting), greeting)

    def say(self, sound: Samples) -> list[PlaceHeard | Heard]:
        microphone = np.pad(sound, (0, _TAIL_SECONDS * RATE))
        speaker = np.zeros_like(microphone)
        found = []
        for at in range(0, len(microphone), _BLOCK):
            for news in self._hearing.feed(microphone[at : at + _BLOCK], speaker[at : at + _BLOCK]):
                if isinstance(news, PlaceHeard | Heard):
                    found.append(news)
                if isinstance(news, PlaceHeard):
                    played = self._answer(news.place, at, len(speaker))
                    speaker += played
                    microphone += self._echo(played)
        return found

    def _answer(self, place: Place, at: int, length: int) -> Samples:
        words = soxr.resample(self._synthesiser.render(in_words(place), 175, 0), PLAY_RATE, RATE)
        start = at + round(_ANSWER_SECONDS * RATE)
        return np.pad(at_peak(bare(words), _PEAK), (start, length))[:length]


def outcome(found: list[PlaceHeard | Heard], meant: Place) -> str:
    final = [each for each in found if isinstance(each, Heard)]
    acted = [c.place for heard in final if not heard.ask for c in heard.commands if c.place]
    if acted:
        return "right" if acted == [meant] else "wrong card"
    return "asked" if any(c.place == meant for h in final for c in h.commands) else "stays down"


def measure(setup: str, echo: str, voices: tuple[str, ...], count: int) -> None:
    chance, plain, corrected = Random(0), Counter[str](), Counter[str]()
    with closing(Synthesiser("en")) as synthesiser:
        table = Table(listener(setup), echo, synthesiser)
        for number in range(count):
            first, second = chance.sample(places_for(Rules()), 2)
            voice, pause = voices[number % len(voices)], 0.1 * (1 + number % 7)
            place = at_peak(spoken(f"{in_words(first)}.", voice), _PEAK)
            correction = at_peak(spoken(f"No, {in_words(second)}.", voice), _PEAK)
            plain[outcome(table.say(place), first)] += 1
            corrected[outcome(table.say(spliced(place, pause, correction)), second)] += 1
    print(f"{setup}, {echo}: a place {dict(plain)}; corrected {dict(corrected)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--count", type=int, default=21)
    parser.add_argument("--tuning", action="store_true", help="in place of the held-out voices")
    options = parser.parse_args()
    for setup in options.setups:
        for echo in ECHOES:
            measure(
                setup, echo, TUNING_VOICES if options.tuning else HELD_OUT_VOICES, options.count
            )


if __name__ == "__main__":
    main()
