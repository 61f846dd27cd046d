"""A whole home that release 4bc5caa wrote."""

import json
import os
import shutil
from datetime import date

import pytest

from benchmarks.room import Game
from benchmarks.table import QUIET, Host
from engine import record_to_data
from tests.dialog.test_evening import finish
from tests.helpers import DATA, by_keyboard, run
from tests.remote.evening import Evening
from voicegame.storage.home import Home
from voicegame.storage.records_file import RecordsFile
from voicegame.storage.saves import Saves, load

DAY_OF_THE_DAILY = date(2026, 12, 29)


@pytest.fixture(autouse=True)
def earlier(home):
    """Git keeps no dates, so the saves get the order in which they were played."""
    source = DATA / "home-4bc5caa"
    (home / "saves").mkdir()
    for number, file in enumerate(sorted(each for each in source.rglob("*") if each.is_file())):
        text = file.read_text("utf-8").replace("HOME", json.dumps(str(home.resolve()))[1:-1])
        (home / file.relative_to(source)).write_text(text, "utf-8")
        os.utime(home / file.relative_to(source), (number, number))


def games(home):
    records = RecordsFile(Home(home)).load()
    return {name: records.standing(name, DAY_OF_THE_DAILY).games for name in records.names}


def save_of(home, name):
    saves = sorted((home / "saves").glob("*.json"))
    return next(each for each in saves if load(each).players[0].name == name)


def test_its_saves_and_settings_open_whole(home):
    for path in (*(home / "saves").glob("*.json"), home / "kept.json"):
        assert record_to_data(load(path)) == json.loads(path.read_text("utf-8"))
    assert "250 words a minute." in by_keyboard("--resume", typed="faster\nend\nyes\n").stdout
    assert load(home / "saves" / "2026-12-30-050410-34330d.json").moves[-1] == "end"
    by_keyboard("--resume", typed="end\nyes\n")
    by_keyboard("--resume", typed="end\nyes\n")
    assert load(home / "kept.json").moves[-1] == "end"
    assert Saves(Home(home)).resume_latest() is None


def test_records_of_one_person_are_joined_with_nothing_lost(home):
    assert games(home) == {"Rosa": 1, "Chloe": 3, "José": 1, "Jose": 1, "Thomas": 1, "Tom": 1}
    assert "Best with the mini deck: eight turns." in run("records").stdout.splitlines()[1]
    by_keyboard("--players", "Tom,Ben", "--no-ceremony", typed="rename Tom to Thomas\nyes\n")
    assert "Thomas: two wins in two games. Longest chain, three." in run("records").stdout
    assert games(home) == {"Rosa": 1, "Chloe": 3, "José": 1, "Jose": 1, "Thomas": 2}


@pytest.mark.parametrize("name", ["Chloé", "Rosa"])
def test_a_finished_game_that_ends_again_counts_once(home, name):
    before = games(home)
    by_keyboard("--resume", save_of(home, name), typed="undo\ntake\n")
    assert load(save_of(home, name)).assisted
    assert sorted(games(home).values()) == sorted(before.values())


def test_an_unfinished_daily_try_goes_on_and_counts(home):
    host = Evening("--daily", "--players", "Omar", today=date(2026, 12, 30))
    assert len(host.match.record.moves) == 2
    host.type("undo")
    finish(host)
    host.kill()
    records = RecordsFile(Home(home)).load()
    for name in ("Rosa", "Omar"):
        assert records.standing(name, DAY_OF_THE_DAILY).daily_streak == 1


def test_its_ticket_opens_its_table_for_its_owner_alone(home, tmp_path):
    stored = json.loads((home / "hosting.json").read_text())
    guest = tmp_path / "guest"
    guest.mkdir()
    with Host(home, [*QUIET, "--resume"]) as host:
        assert host.url.endswith(stored["secret"])
        for name, heard in (("Cy", "Cy joins."), ("Pat", "Pat is here.")):
            shutil.copy(home / "tickets.json", guest)
            with Game(guest, [host.url, "--name", name, *QUIET], os.environ, "join"):
                host.expect("said", heard)
        host.type("remove Gran")
        host.expect("said", "Gran is removed")
