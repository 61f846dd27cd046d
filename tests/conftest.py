import os
import shutil
import sys
from itertools import zip_longest

import pytest
from hypothesis import settings

from benchmarks.corpus import SPEECH
from benchmarks.room import MODELS, ROOM_SCRIPT
from tests.server import server as bare_server  # noqa: F401

pytest.register_assert_rewrite("tests.helpers", "tests.room.player")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")

_OUT_OF_THE_WAY = (
    '[{}]\nuse = "vosk"\nlanguages = ["none"]\nlicence = ""\nmegabytes = 1\nfiles = []\n'
)
# With these out of the way, no test can be offered a download from a real server.
NO_DOWNLOADS = "".join(map(_OUT_OF_THE_WAY.format, ("vosk-en", "vosk-es", "vosk-fr", "minilm-en")))
_NEEDS = {
    "shared": (SPEECH.is_dir, "needs the recordings in ../shared"),
    "room": (
        lambda: ROOM_SCRIPT.exists() and shutil.which("pulseaudio"),
        "needs ../shared/room.sh and PulseAudio",
    ),
    "posix": (lambda: os.name == "posix", "needs what Windows lacks"),
    "flite": (lambda: shutil.which("flite"), "needs Flite"),
    "espeak": (lambda: shutil.which("espeak-ng"), "needs espeak-ng"),
    "speechd": (lambda: shutil.which("speech-dispatcher"), "needs Speech Dispatcher"),
    "whisper": ((MODELS / "whisper-base").is_dir, "needs Whisper: scripts/test --models"),
    "meaning": ((MODELS / "minilm-en").is_dir, "needs the sentence model: scripts/test --models"),
    "piper": ((MODELS / "piper-en").is_dir, "needs a Piper voice: scripts/test --models"),
}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a test would be skipped")


def pytest_configure(config):
    config.addinivalue_line("markers", f"needs(*what): any of {', '.join(_NEEDS)}")
    config.addinivalue_line("markers", "wine_only: meddles with Windows; see scripts/test-windows")


def pytest_collection_modifyitems(items):
    if sys.platform != "win32" or "WINEPREFIX" not in os.environ:
        items[:] = [item for item in items if not item.get_closest_marker("wine_only")]
    # Each worker starts with two tests. This gives every one a single slow test, longest first.
    slow = [item for item in items if "room" in item.path.parts[-2:]]
    slow.sort(key=lambda item: "whole_games" not in item.path.name)
    quick = [item for item in items if item not in slow]
    items[:] = [item for pair in zip_longest(slow, quick) for item in pair if item]


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for is_there, reason in map(_NEEDS.get, marker.args):
            if not is_there():
                (pytest.fail if item.config.getoption("--no-skips") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The game's own folder, on a machine with no sound but what a test's room gives it."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "models.toml").write_text(NO_DOWNLOADS)
    (tmp_path / "no-sound.conf").write_text("")
    for name in ("LC_ALL", "LC_MESSAGES", "NO_COLOR", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {
        "VOICEGAME_HOME": folder,
        "XDG_RUNTIME_DIR": tmp_path,
        "ALSA_CONFIG_PATH": tmp_path / "no-sound.conf",
        "PULSE_SERVER": f"unix:{tmp_path}/no-server",
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
    }.items():
        monkeypatch.setenv(name, os.fspath(value))
    return folder


@pytest.fixture
def server(bare_server, monkeypatch):  # noqa: F811
    """Its offer replaces the home's catalogue, which must go on hiding the sentence model."""
    offer = bare_server.offer

    def offer_nothing_real(home, *arguments, **options):
        offer(home, *arguments, **options)
        catalogue = home / "models.toml"
        if "[minilm-en]" not in catalogue.read_text():
            catalogue.write_text(catalogue.read_text() + _OUT_OF_THE_WAY.format("minilm-en"))

    monkeypatch.setattr(bare_server, "offer", offer_nothing_real)
    return bare_server
