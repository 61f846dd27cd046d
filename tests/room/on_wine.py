"""Whole games on Windows Python, played from outside Wine. scripts/test-windows runs these."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from benchmarks.room import Game, Room, furnish
from tests.room.player import Player

CHECKOUT = Path(os.environ["VOICEGAME_ON_WINE"])


@pytest.fixture
def windows_home(home):
    folder = CHECKOUT.with_name("Mis partidas")
    shutil.rmtree(folder, ignore_errors=True)
    return shutil.copytree(home, folder)


def test_bots_play_through_the_script(windows_home):
    flags = ["--bots", "2", "--deck", "mini", "--lang", "es", "--keyboard", "--no-speech"]
    done = subprocess.run(
        ["wine", "cmd", "/c", r"scripts\play.cmd", *flags],
        input=b"",
        capture_output=True,
        cwd=CHECKOUT,
        env=os.environ | {"VOICEGAME_HOME": str(windows_home)},
    )
    assert done.returncode == 0, done.stderr
    assert "¡Fin de la partida!" in done.stdout.decode()


@pytest.mark.needs("room", "flite", "whisper", "piper")
def test_real_people_play_aloud_to_the_titles(windows_home, monkeypatch):
    """Wine has no SAPI voice, so the natural one speaks."""
    furnish(windows_home, "whisper-base", "piper-en", rate=290)
    python = CHECKOUT / ".venv" / "Scripts" / "python.exe"
    # Windows Python cannot write straight into a Linux file.
    piped = ["bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "wine", python, "-m", "voicegame"]
    monkeypatch.setattr("benchmarks.room.VOICEGAME", piped)
    save = windows_home / "game.json"
    flags = ["--players", "Ada,Ben", "--deck", "mini", "--seed", 4, "--no-ceremony", "--save", save]
    with Room() as room, room.recording() as speaker, Game(windows_home, flags, room.env) as game:
        assert game.expect("listening", seconds=180)["recognizer"] == "whisper"
        Player(room, game).play_to_the_end(save)
        game.settle()
        for move in game.events("move"):
            assert any(0 < at - move["time"] < 5 for at in speaker)
        game.type("quit")
        assert game.process.wait(60) == 0
    print(transcript := game.output.read_text())
    assert "Game over!" in transcript
