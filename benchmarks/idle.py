"""What listening does, and costs, when nobody gives a command: noise alone, and steady talk."""

import argparse
from collections.abc import Iterator
from time import perf_counter, process_time

import numpy as np
import psutil

from benchmarks.corpus import NOISES, noise, of_kind
from benchmarks.release import RELEASE, release_listener
from benchmarks.setups import SETUPS, listener, whisper_folder
from benchmarks.synthetic import IN_COMPANY
from voicegame.audio.samples import RATE, Samples
from voicegame.inputs import Heard, PlaceHeard

_BLOCK = 256


def sounds(talk_minutes: int) -> Iterator[tuple[str, Samples]]:
    """Nothing is repeated: there is one minute of each noise, and nine of held-out talk."""
    for name in NOISES:
        yield name, noise(name)
    talk = np.concatenate([case.sound() for case in of_kind("talk") if case.held_out])
    yield "talk", talk[: talk_minutes * 60 * RATE]


def measure(setup: str, sound: Samples) -> str:
    """The backlog is how far a live listener would have been behind the microphone."""
    ears = listener(setup)
    ears.warm_up()
    ears.expect(IN_COMPANY)
    ears.hear_recording(sound[:0])
    found, backlog, worst, start = [], 0.0, 0.0, process_time()
    for at in range(0, len(sound), _BLOCK):
        block, before = sound[at : at + _BLOCK], perf_counter()
        found += list(ears.feed(block, np.zeros_like(block)))
        backlog = max(0, backlog + perf_counter() - before - len(block) / RATE)
        worst = max(worst, backlog)
    asks = [each.ask for each in found if isinstance(each, Heard) for _ in each.commands]
    places = sum(isinstance(each, PlaceHeard) for each in found)
    figures = _figures(sound, asks, process_time() - start, psutil.Process())
    return f"{figures}; {places} places said; at worst {worst:.2f} s behind"


def measure_release(setup: str, sound: Samples) -> str:
    with release_listener("en", whisper_folder(setup)) as ears:
        ears.hear(sound[:0])
        process = psutil.Process(ears.pid)
        start = sum(process.cpu_times()[:2])
        asks = [ask for command, ask in ears.hear(sound) if command not in ("yes", "no")]
        return _figures(sound, asks, sum(process.cpu_times()[:2]) - start, process)


def _figures(sound: Samples, asks: list[bool], cost: float, process: psutil.Process) -> str:
    seconds = len(sound) / RATE
    return (
        f"{seconds / 60:.0f} minutes: {asks.count(False)} acted on, {sum(asks)} asked about;"
        f" {cost / seconds:.1%} of a core; {process.memory_info().rss // 10**6} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--talk-minutes", type=int, default=9)
    options = parser.parse_args()
    for setup in options.setups:
        for name, sound in sounds(options.talk_minutes):
            print(f"{setup}, {name}, {measure(setup, sound)}", flush=True)
            print(f"{RELEASE} {setup}, {name}, {measure_release(setup, sound)}", flush=True)


if __name__ == "__main__":
    main()
