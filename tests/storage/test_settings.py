import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.test_properties import JSON
from tests.helpers import DATA, Table, by_keyboard, settings
from voicegame.settings import Detail, Settings
from voicegame.storage.home import Home
from voicegame.storage.settings_file import SettingsFile, settings_from_data, settings_to_data

NAMES = list(Settings().values)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_settings_open_whole(home, encoding):
    text = (DATA / "format-1" / "settings.json").read_text("utf-8")
    (home / "settings.json").write_text(text, encoding, newline="\r\n")
    opened = SettingsFile(Home(home)).settings
    written = json.loads(text)
    assert written.pop("format") == 1
    assert {key: settings_to_data(opened)[key] for key in written} == written
    assert (opened.preferences.rate, opened.preferences.keys) == (220, {"score": "k"})


def test_settings_are_remembered_and_flags_are_not(home):
    by_keyboard("--players", "Ada,Ben", "--screen-reader", "--plain", typed="faster\n")
    kept = SettingsFile(Home(home)).settings.preferences
    assert (kept.rate, kept.screen_reader, kept.plain) == (220, False, False)


@pytest.mark.parametrize(
    ("flag", "line", "names"),
    [
        ("--screen-reader", "screen reader on", ["screen_reader", "tap_to_talk"]),
        ("--plain", "line mode", ["plain"]),
        ("--scan", "scanning on", ["scanning"]),
    ],
)
def test_a_setting_is_remembered_even_if_a_flag_had_put_it_in_force(home, flag, line, names):
    by_keyboard("--players", "Ada,Ben", flag, typed=f"{line}\n")
    kept = SettingsFile(Home(home)).settings.values
    assert [kept[name] for name in names] == [True] * len(names)


def test_two_games_and_a_later_release_keep_each_others_settings(home):
    (home / "settings.json").write_text('{"format": 2, "weather": "fine"}')
    first, second = SettingsFile(Home(home)), SettingsFile(Home(home))
    first.remember({"rate": 400, "bests": {"mini 2": 7}})
    second.remember({"bests": {"small 2": 20}})
    assert json.loads((home / "settings.json").read_text()) == {
        "format": 2,
        "weather": "fine",
        "rate": 400,
        "bests": {"mini 2": 7, "small 2": 20},
    }


def test_broken_settings_are_told_of_and_set_aside(home):
    shutil.copy(DATA / "locales" / "ko" / "game.ftl", home / "settings.json")
    done = by_keyboard("--players", "Ada,Ben", typed="b1\n")
    assert (done.returncode, done.stdout.count("can't be read")) == (0, 1)
    assert (home / "settings.damaged").read_text("utf-8").startswith("offer-rematch")


@given(st.dictionaries(st.sampled_from(NAMES), JSON, min_size=8))
def test_no_settings_stop_a_game(data):
    table = Table(settings=settings_from_data(data), ceremony=False)
    table.type("2", "start", "faster", "another voice", "list keys", "b1")
    assert table.moves == "B1"


def test_values_as_people_write_them(home):
    (home / "settings.json").write_text('{"rate": "250", "bot_delay": 3.0, "party": "True"}')
    assert SettingsFile(Home(home)).settings == settings(rate=250, bot_delay=3, party=True)


@pytest.mark.parametrize(
    "text",
    [
        '{\n  "screen_reader": true,\n  "rate": 250,\n}\n',
        '// Mine.\n{"screen_reader": true, /* quick */ "rate": 250}',
        "{screen_reader: true, 'rate': 250.0}",
    ],
)
def test_settings_as_people_type_them(home, text):
    (home / "settings.json").write_text(text)
    opened = SettingsFile(Home(home))
    assert (opened.settings, opened.trouble) == (settings(screen_reader=True, rate=250), None)
    opened.remember({"letters": True})
    assert SettingsFile(Home(home)).settings == settings(screen_reader=True, rate=250, letters=True)


def test_a_slip_in_the_settings_is_told_with_its_line(home):
    (home / "settings.json").write_text('{ // Mine.\n"party": true,\n"rate": fast\n}')
    assert "can't be read at line three" in by_keyboard("--players", "Ada,Ben").stdout


def test_a_bad_value_costs_only_itself():
    bad = {"rate": "fast", "voice": "\udce9", "party": [], "theme": "pink", "keys": 3, "speaker": 1}
    good = {"detail": " Brief ", "speech_volume": 99, "microphone": "Jos\udce9"}
    read = settings_from_data(bad | good | {"bests": {"mini 2": 7, "small 2": "few"}})
    assert read == settings(
        detail=Detail.BRIEF, speech_volume=10, microphone="Jos\udce9", bests={"mini 2": 7}
    )
