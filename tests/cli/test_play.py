import json
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.room import Game, furnish
from engine import Deck, Rules
from tests.helpers import assert_refused, by_keyboard, dealt, in_order, played_out, run, written
from voicegame.storage.saves import load


@pytest.mark.parametrize("rules", [*map(Rules, Deck), Rules(corners=True, min_chain=3)], ids=str)
def test_a_whole_game_through_a_pipe(tmp_path, rules):
    save = tmp_path / "game.json"
    flags = [
        "--players",
        "Ada,Ben",
        "--deck",
        rules.deck,
        "--min-chain",
        rules.min_chain,
        "--seed",
        5,
    ]
    flags += ["--corners"] * rules.corners
    by_keyboard(*flags, "--save", tmp_path / "deal.json")
    whole = played_out(load(tmp_path / "deal.json"))
    done = by_keyboard(*flags, "--save", save, typed="\n".join(map(str, whole.moves)))
    assert (done.returncode, done.stderr) == (0, "")
    assert load(save).game_id != whole.game_id
    assert replace(load(save), game_id=whole.game_id) == whole
    assert "Game over!" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_seed_gives_the_same_bot_play_also_across_a_resume(tmp_path):
    flags = ["--bots", 2, "--deck", "small", "--seed", 9]
    assert by_keyboard(*flags, "--save", tmp_path / "a.json").stdout.count("Game over!") == 1
    data = json.loads((tmp_path / "a.json").read_text())
    (tmp_path / "b.json").write_text(json.dumps(data | {"moves": data["moves"][:11]}))
    by_keyboard("--resume", tmp_path / "b.json")
    assert load(tmp_path / "b.json").moves == load(tmp_path / "a.json").moves


def test_the_events(tmp_path):
    save, log = written(in_order(), tmp_path / "game.json"), tmp_path / "events"
    log.write_text('{"time": 0, "type": "earlier"}\n')
    by_keyboard("--resume", save, "--events", log, typed="bravo 1\nend game\nyes\n")
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert sorted(times := [event.pop("time") for event in events]) == times
    assert [event for event in events if event["type"] not in ("said", "quiet")] == [
        {"type": "earlier"},
        {"type": "command", "command": "B1", "source": "keyboard"},
        {"type": "move", "move": "B1", "player": "Ada"},
        {"type": "command", "command": "yes", "source": "keyboard"},
        {"type": "command", "command": "end", "source": "keyboard"},
        {"type": "move", "move": "end", "player": "Ada"},
        {"type": "over"},
    ]


@pytest.mark.needs("posix")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_exits(home, tmp_path, number):
    save = written(in_order(), tmp_path / "game.json")
    with Game(home, ["--resume", save, "--keyboard", "--no-speech"], os.environ) as game:
        game.type("b1")
        game.expect("move")
        game.process.send_signal(number)
        assert game.process.wait() == 0
    assert game.output.read_text().endswith("Saved. Goodbye.\n")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players Ada,ada", "Two players are called ada"),
        ("--players Ada,", "A name is empty"),
        ("--players Ada --bots 8", "not nine"),
        ("--bots many", "not a number of bots"),
        ("--deck mini --corners", "Corners need the standard deck"),
        ("--deck huge", '"huge" is not a choice here; use mini, small, or standard.'),
        ("--deck huge --lang es", "«huge» no es una opción aquí; usa mini, small o standard."),
        ("--min-chain 4", "use 2 or 3"),
        ("--seed x", '--seed needs a whole number, not "x".'),
        ("--players", "--players needs a value"),
        ("--fast", 'I don\'t know "--fast"'),
        ("replay", "FILE is missing"),
        ("--lang xx", "no language xx"),
        ("--resume nowhere.json", "nowhere.json can't be read"),
        ("--events /", "can't be written"),
        ("dance", "dance"),
    ],
)
def test_bad_flags(flags, cause):
    assert_refused(by_keyboard(*flags.split()), cause)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-8-sig"])
def test_lines_from_powershell(tmp_path, encoding):
    save = written(in_order(), tmp_path / "game.json")
    by_keyboard("--resume", save, typed="b1\r\n\r\nb2\r\n".encode(encoding))
    assert len(load(save).moves) == 2


def test_the_rest_of_a_very_long_line_is_no_command(tmp_path):
    save = written(in_order(), tmp_path / "game.json")
    by_keyboard("--resume", save, typed=f"{' ' * 50_000}a1\nb1")
    assert list(map(str, load(save).moves)) == ["B1"]


def test_quit_does_not_wait_for_the_end_of_the_input(home, tmp_path):
    flags = ["--resume", written(in_order(), tmp_path / "game.json"), "--keyboard", "--no-speech"]
    with Game(home, flags, os.environ) as game:
        game.type("quit")
        assert game.process.wait(60) == 0


def test_with_no_devices_the_game_says_so_once_and_goes_on(home, tmp_path):
    with Game(home, ["--resume", written(in_order(), tmp_path / "game.json")], os.environ) as game:
        game.expect("said", "can't open a speaker")
        game.type("b1")
        game.expect("move")
        game.process.stdin.close()
        assert game.process.wait() == 0
        game.process.stdin = None
    assert game.output.read_text().count("can't open a microphone") == 1


def test_the_keyboard_game_loads_no_sound_library():
    program = (
        "import sys; from voicegame.cli.main import main;"
        "main(['--players', 'Ada', '--keyboard', '--no-speech']);"
        "sys.exit(bool({'numpy', 'sounddevice', 'pyttsx3', 'vosk', 'requests'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], input=b"a1\n").returncode == 0


def test_an_unexpected_error_is_told_and_logged_without_the_words(home, tmp_path):
    save = written(in_order(), tmp_path / "game.json")
    program = (
        "import sys; from voicegame.dialog.requests import answers\n"
        "from voicegame.cli.main import main\n"
        "def fail(table, station, command): raise RuntimeError(str(command).upper())\n"
        "answers.obey = fail; sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", program, "--resume", save, "--keyboard", "--no-speech"]
    done = subprocess.run(command, input="b1\nscore\n", capture_output=True, text=True)
    assert_refused(done, "Something went wrong", "crash.log")
    log = (home / "crash.log").read_text()
    assert "RuntimeError" in log
    assert "SCORE" not in log
    assert len(load(save).moves) == 1


def test_braille_lines_fit_forty_cells(home):
    furnish(home, braille=True)
    lines = by_keyboard(
        "--bots", 2, "--deck", "mini", "--screen-reader", typed="help\n"
    ).stdout.splitlines()
    assert len(lines) > 15
    assert max(map(len, lines)) <= 40


@pytest.mark.needs("posix")
def test_the_language_comes_from_the_flag_then_the_settings_then_the_system(
    home, tmp_path, monkeypatch
):
    save = written(dealt(Rules(), 0), tmp_path / "game.json")
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    assert "Empieza Ada." in run("replay", save).stdout
    furnish(home, language="fr")
    assert "Ada commence." in run("replay", save).stdout
    assert "Ada goes first." in run("replay", save, "--lang", "en").stdout
