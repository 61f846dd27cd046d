"""A running game in the virtual room, for benchmarks and tests."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Thread
from time import sleep, time
from typing import Any, Self

import numpy as np
import psutil
import soundfile

from benchmarks.corpus import SPEECH
from voicegame.audio.samples import RATE, Samples, decibels

ROOM_SCRIPT = SPEECH.parent / "room.sh"
MODELS = Path(__file__).parents[1] / ".cache" / "models"
"""Where `scripts/test --models` puts the models."""

VOICEGAME = [sys.executable, "-m", "voicegame"]
_RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
_AUDIBLE_DB = -50

Event = dict[str, Any]


def furnish(home: Path, *models: str, **settings: object) -> Path:
    """Make a game's folder with some of the models and settings."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    for name in models:
        (home / "models" / name).symlink_to(MODELS / name)
    if settings:
        (home / "settings.json").write_text(json.dumps({"format": 1, **settings}))
    return home


class Tape:
    """What a device has played, in blocks of 10 ms, with the time at which each came."""

    def __init__(self) -> None:
        self.audible: list[float] = []
        self._blocks: list[tuple[float, Samples]] = []

    def add(self, block: Samples) -> None:
        self._blocks.append((time(), block))
        if decibels(block) > _AUDIBLE_DB:
            self.audible.append(time())

    def since(self, start: float) -> tuple[list[float], Samples]:
        """A time for each sample, and the samples."""
        blocks = [(at, block) for at, block in list(self._blocks) if at >= start]
        return [at for at, block in blocks for _ in block], np.concatenate([b for _, b in blocks])


class Room:
    def __init__(self, *, echo: bool = False) -> None:
        inside = 'echo "$PULSE_SERVER"; echo "$ALSA_CONFIG_PATH"; read -r _ || true'
        self.process = subprocess.Popen(
            ["bash", ROOM_SCRIPT, *(["--echo"] if echo else []), "bash", "-c", inside],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        server, config = (self.process.stdout.readline().strip() for _ in range(2))
        assert server, "the room did not start"
        self.env = os.environ | {"PULSE_SERVER": server, "ALSA_CONFIG_PATH": config}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def control(self, command: str) -> None:
        subprocess.run(["pactl", *command.split()], env=self.env, check=True, capture_output=True)

    def kill_server(self) -> None:
        started_here = psutil.Process(self.process.pid).children()
        next(each for each in started_here if each.name() == "pulseaudio").kill()

    def say(self, sound: Samples) -> None:
        """Play into the microphone, and wait for the end."""
        # From a pipe that has been closed, pacat would spin, and take a core from the game.
        with NamedTemporaryFile(suffix=".wav") as file:
            soundfile.write(file.name, np.clip(sound, -1, 1), RATE, "PCM_16")
            command = ["paplay", "-d", "mouth", "--latency-msec=120", file.name]
            subprocess.run(command, env=self.env, check=True)

    @contextmanager
    def recording(self, device: str = "speaker") -> Iterator[list[float]]:
        """A growing list of the times at which `speaker` or `mouth` sounds, one for each 10 ms."""
        with self.taping(device) as tape:
            yield tape.audible

    @contextmanager
    def taping(self, device: str) -> Iterator[Tape]:
        tape = Tape()
        command = ["parec", "-d", f"{device}.monitor", *_RAW]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=self.env) as recorder:

            def note() -> None:
                assert recorder.stdout
                while len(block := recorder.stdout.read(RATE // 50)) == RATE // 50:
                    tape.add(np.frombuffer(block, "<i2").astype(np.float32) / np.float32(32768))

            reader = Thread(target=note)
            reader.start()
            try:
                yield tape
            finally:
                recorder.terminate()
                reader.join()


class Game:
    """`voicegame play` on a pipe, followed through its events."""

    def __init__(
        self,
        home: Path,
        flags: Sequence[object],
        env: Mapping[str, str],
        command: str = "play",
        program: Sequence[str] | None = None,
    ) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self._log, self.output = home / "events.jsonl", home / "output.txt"
        self._log.write_text("")
        self._seen = 0
        self.started = time()
        with self.output.open("wb") as output:
            self.process = subprocess.Popen(
                [*(program or VOICEGAME), command, "--events", self._log, *map(str, flags)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env={**env, "VOICEGAME_HOME": str(home)},
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def events(self, kind: str | None = None) -> list[Event]:
        lines = self._log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, lines) if kind in (None, event["type"])]

    def type(self, line: str) -> None:
        assert self.process.stdin
        self.catch_up()
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def helper(self, name: str) -> psutil.Process:
        children = psutil.Process(self.process.pid).children()
        return next(each for each in children if f"voicegame.{name}.worker" in each.cmdline())

    def catch_up(self) -> None:
        """Wait only for what happens from now on."""
        self._seen = len(self.events())

    def next(self, wanted: Callable[[Event], object], seconds: float = 60) -> Event | None:
        deadline = time() + seconds
        while True:
            has_ended = self.process.poll() is not None
            for event in self.events()[self._seen :]:
                self._seen += 1
                if wanted(event):
                    return event
            if has_ended or time() > deadline:
                return None
            sleep(0.03)

    def expect(self, kind: str, text: str = "", seconds: float = 60) -> Event:
        event = self.next(
            lambda e: e["type"] == kind and text in json.dumps(e, ensure_ascii=False), seconds
        )
        assert event, f"no {kind} {text!r} in:\n{self.output.read_text()}"
        return event

    def settle(self, seconds: float = 90) -> None:
        """Wait until all that has been announced has been said."""
        deadline = time() + seconds
        while time() < deadline:
            spoken = [e["type"] for e in self.events() if e["type"] in ("said", "quiet")]
            if spoken[-1:] == ["quiet"]:
                return
            sleep(0.03)
        raise TimeoutError(self.output.read_text())

    def wait_until_listening(self) -> Event:
        self._seen = 0
        listening = self.expect("listening")
        self.settle()
        return listening
