import subprocess
import sys
from contextlib import closing
from runpy import run_module
from types import SimpleNamespace

import pytest

from benchmarks.room import Room
from tests.helpers import eventually
from voicegame.announcement import part
from voicegame.audio import core_audio
from voicegame.audio.devices import Devices
from voicegame.audio.messages import Wanted

MAC = """
from pathlib import Path
from voicegame.audio import core_audio, sound_server

core_audio.default_device = lambda kind: Path({path!r}).stat().st_size
sound_server.SoundServer._watch = lambda self: None
"""


def test_core_audio_is_asked_for_the_default_of_each_kind(monkeypatch):
    defaults = {(1, 0x64496E20, 0x676C6F62, 0): 41, (1, 0x644F7574, 0x676C6F62, 0): 73}

    def get(owner, address, _qualifier_size, _qualifier, _size, device):
        device._obj.value = defaults[owner, *address]

    library = SimpleNamespace(AudioObjectGetPropertyData=get)
    monkeypatch.setattr(core_audio, "_library", lambda: library)
    assert [core_audio.default_device(kind) for kind in ("input", "output")] == [41, 73]


@pytest.mark.needs("room")
def test_the_speaker_is_opened_afresh_when_a_macs_default_moves(tmp_path, monkeypatch):
    default = tmp_path / "default"
    default.write_text("speakers")
    (tmp_path / "sitecustomize.py").write_text(MAC.format(path=str(default)))
    told = []

    def streams():
        return subprocess.check_output(["pactl", "list", "short", "sink-inputs"]).split()[:1]

    with Room() as room:
        for name, value in (room.env | {"PYTHONPATH": str(tmp_path)}).items():
            monkeypatch.setenv(name, value)
        with closing(Devices(Wanted(microphone=False, speaker=True), told.append)) as devices:
            eventually(lambda: devices.wait_for_status().speaker)
            before = streams()
            default.write_text("headphones")
            eventually(lambda: part("speaker-changed") in told)
            assert streams() not in (before, [])


def test_windows_plays_through_the_device_that_follows_its_default(monkeypatch):
    names = ["Mapper - Input", "Microphone", "Mapper - Output", "Speakers"]
    devices = [
        {
            "index": index,
            "name": name,
            "max_input_channels": 2 * (index < 2),
            "max_output_channels": 2 * (index >= 2),
            "default_samplerate": 44100,
        }
        for index, name in enumerate(names)
    ]

    def query(device=None, kind=None):
        if device is None:
            return {"input": devices[1], "output": devices[3], None: devices}[kind]
        return devices[device]

    host = {"name": "MME", "devices": range(4)}
    portaudio = SimpleNamespace(query_devices=query, query_hostapis=lambda: [host])
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)
    formats = run_module("voicegame.audio.streams")["_formats"]
    wishes = [("input", ""), ("output", ""), ("output", "Speakers"), ("output", "Unplugged")]
    assert [next(formats(*wish))[0] for wish in wishes] == [0, 2, 3, 2]
