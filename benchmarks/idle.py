"""What listening does, and costs, when nobody gives a command: noise alone, and steady talk.

The live listener is in company, and is fed as by a microphone. No public command does that faster
than real time, so both programs also get each sound through `hear`, as from one player alone.
"""

import argparse
import os
from collections.abc import Iterator
from time import perf_counter, process_time

import numpy as np

from benchmarks.baseline import THIS_CHECKOUT, Program, add_baseline_flag, megabytes
from benchmarks.corpus import NOISES, noise, of_kind
from benchmarks.setups import SETUPS, home_for, listener
from benchmarks.synthetic import IN_COMPANY
from voicegame.audio.samples import RATE, Samples, silence
from voicegame.inputs import Heard, PlaceHeard

_BLOCK = 256
# These do nothing unless the game has asked a question.
_ANSWERS = ("yes", "no")


def sounds(talk_minutes: int) -> Iterator[tuple[str, Samples]]:
    """Nothing is repeated: there is half a minute of each noise, and nine of held-out talk."""
    for name in NOISES:
        yield name, noise(name)
    talk = np.concatenate([case.sound() for case in of_kind("talk") if case.held_out])
    yield "talk", talk[: talk_minutes * 60 * RATE]


def measure_live(setup: str, sound: Samples) -> str:
    """The backlog is how far a live listener would have been behind the microphone."""
    listening = listener(setup)
    listening.warm_up()
    listening.expect(IN_COMPANY)
    listening.hear_recording(sound[:0])
    found, backlog, worst, start = [], 0.0, 0.0, process_time()
    for at in range(0, len(sound), _BLOCK):
        block, before = sound[at : at + _BLOCK], perf_counter()
        found += list(listening.feed(block, np.zeros_like(block)))
        backlog = max(0, backlog + perf_counter() - before - len(block) / RATE)
        worst = max(worst, backlog)
    asks = [each.ask for each in found if isinstance(each, Heard) for _ in each.commands]
    places = sum(isinstance(each, PlaceHeard) for each in found)
    cost = process_time() - start
    figures = _figures(sound, asks.count(False), sum(asks), cost, megabytes(os.getpid()))
    return f"{figures}; {places} places said; at worst {worst:.2f} s behind"


def measure_hear(program: Program, setup: str, sound: Samples) -> str:
    with home_for(setup) as home:
        # The first run fills the caches, and the second shows what starting costs.
        program.hear(home, [silence(1)])
        start_up = program.hear(home, [silence(1)])
        hearing = program.hear(home, [sound])
    (answer,) = hearing.answers
    acted = sum(command not in _ANSWERS for command in answer.commands)
    asked = sum(command not in _ANSWERS for command in answer.unsure)
    cost = max(0, hearing.core_seconds - start_up.core_seconds)
    return _figures(sound, acted, asked, cost, hearing.peak_megabytes)


def _figures(sound: Samples, acted: int, asked: int, cost: float, memory: int) -> str:
    seconds = len(sound) / RATE
    return (
        f"{seconds / 60:.1f} minutes: {acted} acted on, {asked} asked about;"
        f" {cost / seconds:.1%} of a core; {memory} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--talk-minutes", type=int, default=9)
    add_baseline_flag(parser)
    options = parser.parse_args()
    for setup in options.setups:
        for name, sound in sounds(options.talk_minutes):
            print(f"{setup}, {name}")
            print(f"  {THIS_CHECKOUT.name}, live, {measure_live(setup, sound)}", flush=True)
            if not options.baseline:
                continue
            print("  baseline, live: none, since no public command shows the live listener alone")
            for program in (THIS_CHECKOUT, options.baseline):
                print(f"  {program.name}, hear, {measure_hear(program, setup, sound)}", flush=True)


if __name__ == "__main__":
    main()
