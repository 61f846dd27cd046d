import subprocess
from time import sleep, time

import numpy as np
import psutil
import pytest

from benchmarks import korean
from benchmarks.corpus import flite
from benchmarks.room import VOICEGAME, Game, Room, furnish
from tests.helpers import in_order, run, written
from tests.room.player import Player, synthesised
from tests.server import zipped
from voicegame.audio.devices import MuteWatch
from voicegame.audio.samples import RATE, silence

pytestmark = pytest.mark.needs("room", "flite", "espeak")


@pytest.fixture
def flags(tmp_path):
    return ["--resume", written(in_order(), tmp_path / "game.json")]


def say(room, game, text, command):
    Player(room, game).say(synthesised(text, ["rms"]), command)


def voiced(game):
    return [event["command"] for event in game.events("command") if event["source"] == "voice"]


@pytest.mark.needs("whisper")
def test_the_game_does_not_obey_itself_but_can_be_interrupted(home, flags):
    furnish(home, "whisper-base")
    with Room(echo=True) as room, Game(home, flags, room.env) as game:
        game.wait_until_listening()
        for line in ("b3", "help", "more", "more"):
            game.type(line)
            game.expect("said")
            game.settle()
        assert voiced(game) == []
        game.type("rules")
        sleep(1)
        say(room, game, "Stop talking.", "stop")
        game.settle(seconds=3)


def test_an_interruption_drops_the_prompt_and_keeps_the_face(home, flags):
    with (
        Room() as room,
        room.recording() as speaker,
        Game(home, [*flags, "--keyboard"], room.env) as game,
    ):
        game.expect("quiet")
        sleep(0.5)
        lengths = []
        for lines in (["rules", "stop"], ["b3", "stop"]):
            speaker.clear()
            game.type("\n".join(lines))
            game.expect("quiet")
            sleep(0.5)
            lengths.append(len(speaker) / 100)
    assert lengths[0] < 0.5 < lengths[1] < 2


def test_the_game_outlives_its_sound_server_and_takes_up_the_next(home, flags, tmp_path):
    socket = tmp_path / "socket"

    def plug_in(room):
        socket.unlink(missing_ok=True)
        socket.symlink_to(room.env["PULSE_SERVER"].removeprefix("unix:"))

    with Room() as first, Room() as second:
        plug_in(first)
        with Game(home, flags, first.env | {"PULSE_SERVER": f"unix:{socket}"}) as game:
            game.wait_until_listening()
            first.kill_server()
            game.expect("said", "The speaker has stopped")
            game.type("b1")
            game.expect("move")
            plug_in(second)
            game.expect("listening")
            with second.recording() as speaker:
                say(second, game, "Bravo two.", "B2")
                game.settle()
    assert speaker
    assert "The microphone is back." in game.output.read_text()


def test_an_unplugged_device_is_told_of_and_taken_up_again(home, flags):
    with Room() as room, Game(home, flags, room.env) as game:
        game.wait_until_listening()
        room.control("unload-module module-remap-source")
        game.expect("said", "The microphone has stopped")
        room.control("load-module module-remap-source source_name=microphone master=mouth.monitor")
        room.control("set-default-source microphone")
        game.expect("said", "The microphone is back")
        game.settle()
        say(room, game, "Bravo two.", "B2")
        room.control("load-module module-null-sink sink_name=headphones")
        room.control("set-default-sink headphones")
        game.expect("said", "another speaker")


@pytest.mark.parametrize("name", ["speaking", "audio", "hearing"])
def test_a_helper_that_hangs_is_replaced(home, flags, name):
    with Room() as room, room.recording() as speaker, Game(home, flags, room.env) as game:
        game.wait_until_listening()
        hung = game.helper(name)
        hung.suspend()
        if name != "speaking":
            game.catch_up()
            game.expect("listening")
            game.settle()
        say(room, game, "Bravo one.", "B1")
        asked = time()
        game.settle()
        assert not hung.is_running()
        assert sum(at > asked for at in speaker) > 80


def test_hearing_that_fails_now_and_then_is_never_given_up(home, flags):
    with Room() as room, Game(home, flags, room.env) as game:
        game.wait_until_listening()
        for _ in range(4):
            game.catch_up()
            game.helper("hearing").kill()
            game.expect("listening")
            say(room, game, "Stop talking.", "stop")
    assert "recogniser has stopped" not in game.output.read_text()


def test_no_helper_outlives_a_killed_game(home, flags):
    with Room() as room, Game(home, flags, room.env) as game:
        game.expect("listening")
        helpers = psutil.Process(game.process.pid).children()
        assert [each.net_connections("inet") for each in helpers] == [[], [], []]
        game.process.kill()
        _, left = psutil.wait_procs(helpers, timeout=5)
        assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []


def test_a_microphone_of_zeros_is_told_of(home, flags):
    with Room() as room, Game(home, flags, room.env) as game:
        assert "may be muted" in game.expect("said", "only silence")["text"]


def test_a_microphone_that_gates_its_silence_is_not_told_of_again():
    def told(*stretches):
        watch, sound = MuteWatch(), np.concatenate(stretches)
        return sum(watch.has_gone_mute(sound[at : at + 256]) for at in range(0, len(sound), 256))

    word, hiss = np.full(RATE, 0.1, np.float32), np.full(8 * RATE, 1e-4, np.float32)
    assert told(silence(9), word, silence(9), word, silence(9)) == 1
    assert told(hiss, silence(3), hiss, silence(3)) == 2


def test_a_screen_readers_voice_is_not_obeyed(home, flags):
    with Room(echo=True) as room, Game(home, [*flags, "--screen-reader"], room.env) as game:
        game.wait_until_listening()
        with room.recording() as speaker:
            game.type("whose turn")
            sleep(1.5)
            assert speaker == []
        reader = "flite -voice rms -t 'Bravo three.' -o $0 && paplay $0"
        subprocess.run(["sh", "-c", reader, home / "reader.wav"], env=room.env, check=True)
        sleep(2)
        assert game.events("heard") == []
        game.type("talk")
        game.expect("quiet")
        sleep(0.7)
        room.say(flite("Bravo one."))
        game.expect("move")
    assert voiced(game) == ["B1"]


def test_one_yes_fetches_a_model_and_the_game_takes_it_up(home, server):
    model = korean.model()
    files = {
        f"model/{p.relative_to(model)}": p.read_bytes() for p in model.rglob("*") if p.is_file()
    }
    server.offer(home, zipped(files), language="ko")
    with Room() as room, Game(home, korean.flags(home)[:2], room.env) as game:
        game.expect("said", "Shall I fetch it?")
        assert server.starts == []
        game.type("yes")
        assert game.expect("listening", seconds=120)["recognizer"] == "vosk"


def test_the_doctor_hears_bravo_three(home):
    furnish(home, rate=450)
    command = [*VOICEGAME, "doctor", "--listen"]
    with Room() as room, room.recording() as speaker:
        assert "default" in run("doctor", "--devices", env=room.env).stdout
        with subprocess.Popen(command, env=room.env, stdout=subprocess.PIPE, text=True) as doctor:
            found = list(iter(doctor.stdout.readline, "Now say: bravo three.\n"))
            while not speaker or time() - speaker[-1] < 1.5:
                sleep(0.1)
            room.say(flite("Bravo three."))
            found += doctor.stdout.readlines()
    assert 'I heard "bravo three", and would flip it.' in "".join(found)
    assert (doctor.returncode, found[-1]) == (0, "All is well.\n")
