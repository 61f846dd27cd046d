"""From starting the game to being asked for the first move, for a returning player against a bot.

The player sings and hums for two seconds when asked. A first game stands beside it.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep, time

import numpy as np

from benchmarks.room import Game, Room
from voicegame.audio.samples import RATE

_SEEDS = (1, 2, 3, 4)
_SONG = (0.2 * np.sin(1400 * np.arange(2 * RATE) / RATE)).astype(np.float32)
_CALLS = ("sing!", "hum.", "hum!", "Quietly.", "shuffle!")


def seconds_to_first_move(home: Path, seed: int) -> float:
    flags = ["--players", "Ada", "--bots", 1, "--deck", "mini", "--seed", seed]
    # With no echo the microphone gives zeros, and the game spends five seconds on saying so.
    with Room(echo=True) as room, Game(home, flags, room.env) as game:
        while "goes first" not in (text := game.expect("said")["text"]):
            if text.endswith(_CALLS):
                game.settle()
                sleep(0.7)
                room.say(_SONG)
        game.settle()
        return time() - game.started


def main() -> None:
    with TemporaryDirectory() as folder:
        home = Path(folder)
        print(f"a first game: {seconds_to_first_move(home, _SEEDS[0]):.1f} s")
        seconds_to_first_move(home, _SEEDS[0])
        times = [seconds_to_first_move(home, seed) for seed in _SEEDS]
        print(f"returning: median {median(times):.1f} s, longest {max(times):.1f} s")


if __name__ == "__main__":
    main()
