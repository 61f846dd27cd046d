import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine import Player, record_to_data
from tests.helpers import in_order, settings
from voicegame.announcement import TroubleError, part
from voicegame.storage.files import read_json, write_json
from voicegame.storage.home import Home
from voicegame.storage.saves import load
from voicegame.storage.settings_file import SettingsFile

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
WESTERN = ["José", "Chloé", "Zoë", "Ñ", "Søren", "ÉLOÏSE", "Œil d\u2019or"]
OTHERS = ["민수", "李", "Иван", "Łukasz", "👨\u200d👩\u200d👧"]
NAMES_AND_ENCODINGS = [
    *((name, "cp1252") for name in WESTERN),
    *((name, encoding) for name in WESTERN + OTHERS for encoding in UNICODE),
]


@pytest.mark.parametrize(("name", "encoding"), NAMES_AND_ENCODINGS)
def test_a_name_in_a_save(tmp_path, name, encoding):
    record = in_order(players=(Player(name), Player("Ben")))
    for indent, line_end in ((None, "\n"), (2, "\r\n"), ("\t", "\r")):
        text = json.dumps(record_to_data(record), indent=indent, ensure_ascii=False)
        # An odd number of bytes rules out UTF-16, so both lengths are tried.
        for padding in ("", " "):
            (tmp_path / "game.json").write_text(text + padding, encoding, newline=line_end)
            assert load(tmp_path / "game.json") == record


@pytest.mark.parametrize(("name", "encoding"), NAMES_AND_ENCODINGS)
def test_a_name_in_settings_with_a_comment_and_trailing_commas(home, name, encoding):
    for opening in ("{", "// Mine.\n{", "{\n  /* Mine. */\n"):
        for padding in ("", " "):
            text = f'{opening}"spoken_names": {{"{name}": "Jo",}},}}{padding}'
            (home / "settings.json").write_text(text, encoding, newline="\r\n")
            assert SettingsFile(Home(home)).settings == settings(spoken_names={name: "Jo"})


@given(name=st.text())
@example(name="JosÃ©")
@example(name="Jos\udce9")
@example(name="coding: cp1252 é")
def test_what_the_game_writes_is_read_back_exactly(tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "written.json"
    write_json(path, {"format": 1, "name": name})
    assert read_json(path) == {"format": 1, "name": name}


def test_what_is_in_no_encoding_is_not_text(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\x81\x00\x8d")
    with pytest.raises(TroubleError) as raised:
        read_json(tmp_path / "picture")
    assert raised.value.part == part("not-text", file=tmp_path / "picture")


def test_empty_settings_are_told_of(home):
    (home / "settings.json").touch()
    told = SettingsFile(Home(home)).trouble
    assert told == part("settings-mistyped", file=home / "settings.json", line=1)
