"""Any installed `voicegame` program, driven only by its public commands."""

import json
import os
import shutil
import subprocess
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import sleep
from typing import NamedTuple

import psutil
import soundfile

from benchmarks.room import VOICEGAME, Game
from voicegame.audio.samples import RATE, Samples

_SAMPLING_SECONDS = 0.2


class Answer(NamedTuple):
    commands: list[str]
    unsure: list[str]


class Hearing(NamedTuple):
    answers: list[Answer]
    core_seconds: float
    peak_megabytes: int


@dataclass(frozen=True)
class Program:
    name: str
    command: Sequence[str]
    python_path: str = ""

    def play(self, home: Path, flags: Sequence[object], env: Mapping[str, str]) -> Game:
        return Game(home, flags, self._isolated(env), program=self.command)

    def type(self, home: Path, flags: Sequence[str], lines: str) -> None:
        """A game by keyboard, to the end of its input."""
        env = self._isolated(os.environ) | {"VOICEGAME_HOME": str(home)}
        command = [*self.command, "play", "--keyboard", "--no-speech", *flags]
        subprocess.run(command, input=lines, text=True, capture_output=True, env=env, check=True)

    def hear(self, home: Path, sounds: Iterable[Samples], code: str = "en") -> Hearing:
        """One run of `hear --json`. Its cost includes the start-up."""
        env = self._isolated(os.environ) | {"VOICEGAME_HOME": str(home)}
        with TemporaryDirectory() as folder, TemporaryFile() as output:
            files = _written(sounds, Path(folder))
            command = [*self.command, "hear", "--json", "--lang", code, *files]
            before = _children_seconds()
            with subprocess.Popen(command, stdout=output, cwd=folder, env=env) as process:
                peak = _peak_megabytes(process)
            if process.returncode:
                raise SystemExit(f"{self.name}: hear ended with status {process.returncode}")
            output.seek(0)
            lines = {line["file"]: line for line in map(json.loads, output)}
        answers = [Answer(lines[file]["commands"], lines[file]["unsure"]) for file in files]
        return Hearing(answers, _children_seconds() - before, peak)

    def _isolated(self, env: Mapping[str, str]) -> dict[str, str]:
        """Or a baseline would import this checkout, from the path or the current folder."""
        return {**env, "PYTHONPATH": self.python_path, "PYTHONSAFEPATH": "1"}


THIS_CHECKOUT = Program("this checkout", VOICEGAME, str(Path(__file__).parents[1]))


def add_baseline_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--baseline",
        type=_installed,
        metavar="PROGRAM",
        help="an installed voicegame, to measure in the same run",
    )


def megabytes(pid: int) -> int:
    """The memory of a process and of all that it has started."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += each.memory_info().rss
    return total // 10**6


def _installed(name: str) -> Program:
    path = shutil.which(name)
    if not path:
        raise ArgumentTypeError(f"{name} is not a program that can be run")
    return Program("baseline", [str(Path(path).absolute())])


def _written(sounds: Iterable[Samples], folder: Path) -> list[str]:
    """As floats, so that a program gets the very samples that a listener in this process gets."""
    files = []
    for number, sound in enumerate(sounds):
        files.append(f"{number}.wav")
        soundfile.write(folder / files[-1], sound, RATE, "FLOAT")
    return files


def _peak_megabytes(process: subprocess.Popen[bytes]) -> int:
    """Waits for its end."""
    peak = 0
    while process.poll() is None:
        peak = max(peak, megabytes(process.pid))
        sleep(_SAMPLING_SECONDS)
    return peak


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system
