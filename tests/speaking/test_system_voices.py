import sys
from contextlib import closing, contextmanager
from unittest.mock import MagicMock, patch

import pytest
import pyttsx3

from benchmarks.room import MODELS
from tests.speaking.apple_and_microsoft import Token, appkit_modules, sapi_modules
from voicegame.settings import SCALES
from voicegame.speaking import built_in_readers, screen_reader, worker
from voicegame.speaking.synthesiser import Synthesiser
from voicegame.speaking.system import SystemVoices

ADULT = {"Gender": "Female", "Age": "Adult"}
ZIRA = Token("Zira", {"Language": "409", **ADULT})
WINDOWS_VOICES = [
    ZIRA,
    Token("two languages", {"Language": "409;9", **ADULT}),
    Token("no age", {"Language": "809"}),
    Token("no region", {"Language": "c", **ADULT}),
    Token("no language", {}),
    Token("nonsense", {"Language": "English"}),
    Token("Helena", {"Language": "C0A", **ADULT}),
]
ALBERT = "com.apple.speech.synthesis.voice.Albert"
DANIEL = "com.apple.voice.compact.en-GB.Daniel"
SAMANTHA = "com.apple.voice.compact.en-US.Samantha"
THOMAS = "com.apple.voice.compact.fr-FR.Thomas"
MAC_VOICES = {
    ALBERT: "en_US",
    "com.apple.voice.compact.fr-CA.Amelie": "fr_CA",
    DANIEL: "en_GB",
    "com.apple.eloquence.fr-FR.Eddy": "fr_FR",
    SAMANTHA: "en_US",
    THOMAS: "fr_FR",
}


@contextmanager
def system(platform, modules):
    with patch.dict(sys.modules, modules), patch.object(sys, "platform", platform):
        pyttsx3._activeEngines.clear()
        yield
    pyttsx3._activeEngines.clear()


def test_unusual_windows_voices_are_listed_with_the_rest():
    with system("win32", sapi_modules(WINDOWS_VOICES, [])):
        voices = SystemVoices()
        assert voices.for_language("en") == ["Zira", "two languages", "no age"]
        assert voices.for_language("fr") == ["no region"]
        assert voices.for_language("es") == ["Helena"]


def test_every_rate_is_a_step_of_its_own_on_windows():
    spoken = []
    with system("win32", sapi_modules([ZIRA], spoken)):
        voices = SystemVoices()
        for rate in SCALES["rate"]:
            assert len(voices.render("Bravo three.", rate, "Zira"))
    assert [step for _, step in spoken] == [-5, -3, -2, 0, 1, 2, 3, 4, 6, 7, 9, 10]


def test_a_voice_that_gives_no_sound_has_a_stand_in():
    spoken = []
    link = MagicMock()
    link.receive.side_effect = [("en", []), *(("Hello.", 190, n) for n in (0, 1, 1)), EOFError]
    tokens = [ZIRA, Token("expired", {"Language": "409"}, is_broken=True)]
    with system("win32", sapi_modules(tokens, spoken)), pytest.raises(EOFError):
        worker._main(link)
    assert [name for name, _ in spoken] == ["Zira"] * 3
    assert all(len(call.args[0]) for call in link.send.call_args_list[1:])


@pytest.mark.needs("piper")
def test_the_natural_voice_outlives_the_systems(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("def init(): raise OSError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Synthesiser("en", [MODELS / "piper-en"])) as synthesiser:
        # Past the game's own patience, which a busy machine may not meet.
        assert synthesiser._reply(60) == 1


@pytest.mark.parametrize(
    ("default", "language", "first"),
    [("", "en", SAMANTHA), ("", "fr", THOMAS), (DANIEL, "en", DANIEL), (SAMANTHA, "fr", THOMAS)],
)
def test_a_mac_starts_with_an_everyday_voice(default, language, first):
    with system("darwin", appkit_modules(MAC_VOICES, default)):
        assert SystemVoices().for_language(language)[0] == first


@pytest.mark.parametrize("is_on", [True, False])
def test_voiceover_is_found(is_on):
    appkit = MagicMock()
    appkit.NSWorkspace.sharedWorkspace().isVoiceOverEnabled.return_value = is_on
    with system("darwin", {"AppKit": appkit}):
        assert built_in_readers.is_running() is is_on


@pytest.mark.wine_only
def test_narrator_is_found():
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Narrator\NoRoam") as key:
        for state in (1, 0):
            winreg.SetValueEx(key, "RunningState", 0, winreg.REG_DWORD, state)
            assert screen_reader.is_running() is bool(state)
