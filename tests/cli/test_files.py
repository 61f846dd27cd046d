import json
import sys

import numpy as np
import pytest
import soundfile
import soxr

from benchmarks.corpus import SPEECH, flite
from tests.helpers import assert_refused, in_order, run, written
from voicegame.audio.samples import RATE


@pytest.mark.needs("shared")
def test_replay_gives_what_is_expected_of_every_shared_game():
    games = sorted((SPEECH.parent / "games").glob("*.json"))
    results = map(json.loads, run("replay", "--json", *games).stdout.splitlines())
    assert len(games) > 20
    for game, result in zip(games, results, strict=True):
        assert result == json.loads(game.with_suffix(".expected").read_text()), game.name


def test_replay_prints_the_announcements_and_goes_on_after_a_bad_file(tmp_path):
    done = run(
        "replay", tmp_path / "none", written(in_order(moves="A1 D1"), tmp_path / "game.json")
    )
    assert_refused(done, "none can't be read")
    assert done.stdout.splitlines()[1:] == [
        "Alpha one. One three.",
        "Delta one. Five three. No chain. Ben.",
    ]


@pytest.mark.needs("flite")
def test_hear_takes_any_common_format(tmp_path):
    formats = [
        (8000, 1, "PCM_16"),
        (22050, 1, "PCM_U8"),
        (44100, 2, "PCM_24"),
        (96000, 2, "PCM_32"),
        (48000, 1, "FLOAT"),
    ]
    for rate, channels, width in formats:
        sound = np.outer(soxr.resample(flite("Delta one."), RATE, rate), [1, 0.5][:channels])
        soundfile.write(tmp_path / f"{rate}.wav", sound, rate, width)
    soundfile.write(tmp_path / "undo.flac", flite("Undo that."), RATE)
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    names = [*(f"{rate}.wav" for rate, *_ in formats), "undo.flac", "empty.wav"]
    lines = run("hear", "--json", *names, cwd=tmp_path).stdout.splitlines()
    assert list(map(json.loads, lines)) == [
        *({"file": name, "commands": ["D1"], "unsure": []} for name in names[:-2]),
        {"file": "undo.flac", "commands": [], "unsure": ["undo"]},
        {"file": "empty.wav", "commands": [], "unsure": []},
    ]


@pytest.mark.needs("flite")
def test_hear_takes_a_flac_whose_header_gives_no_length(tmp_path):
    path = tmp_path / "piped.flac"
    soundfile.write(path, flite("Delta one."), RATE)
    content = bytearray(path.read_bytes())
    # The length and the checksum, which an encoder that writes to a pipe cannot go back for.
    content[22:42] = bytes(20)
    path.write_bytes(content)
    assert json.loads(run("hear", "--json", path).stdout)["commands"] == ["D1"]


def test_hear_refuses_hours_of_sound(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(121 * 60 * 100), 100)
    assert_refused(run("hear", tmp_path / "long.flac"), "120 minutes")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "not a WAV or FLAC"),
        (["--recognizer", "vosk"], "has no model here"),
        (["--model", "."], "no Vosk model"),
        (["--lang", "fr", "--recognizer", "pocketsphinx"], "pocketsphinx"),
    ],
)
def test_hear_explains_what_it_cannot_do(tmp_path, flags, cause):
    (tmp_path / "text.wav").write_text("hello")
    assert_refused(run("hear", "text.wav", *flags, cwd=tmp_path), cause)


def test_the_doctor_says_how_to_mend_a_machine_with_no_sound():
    done = run("doctor")
    assert done.returncode == 1
    advice = {"win32": "Allow desktop apps", "darwin": "Allow your"}.get(
        sys.platform, "Plug one in"
    )
    assert f"No microphone can be opened. {advice}" in done.stdout
    assert "Hearing works, with pocketsphinx." in done.stdout
