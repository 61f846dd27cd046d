import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from benchmarks.room import furnish
from engine import record_to_data
from tests.helpers import DATA, assert_refused, by_keyboard, in_order, played_out, run, written
from voicegame.records import Records, Result, Score
from voicegame.storage.home import Home
from voicegame.storage.records_file import RecordsFile
from voicegame.storage.saves import load


def win(number):
    score = Score("Ada", 4, 2, won=True)
    return Records((Result(str(number), date(2027, 1, 1), "mini 2", (score,)),))


def test_format_1_records_open_whole(home):
    original = json.loads((DATA / "format-1" / "records.json").read_text("utf-8"))
    shutil.copy(DATA / "format-1" / "records.json", home)
    assert "Ada: one win in two games. Longest chain," in run("records").stdout
    assert RecordsFile(Home(home)).add(Records()) is None
    assert json.loads((home / "records.json").read_text("utf-8")) == original


def test_a_format_2_save_opens_whole():
    path = DATA / "format-2" / "save.json"
    assert record_to_data(load(path)) == json.loads(path.read_text("utf-8"))
    told = run("replay", path).stdout
    assert "Nina joins." in told
    assert "Ben leaves." in told


def test_games_at_once_lose_no_result(home):
    def play(first):
        file = RecordsFile(Home(home))
        return [file.add(win(number)) for number in range(first, first + 10)]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(play, (0, 10))) == [[None] * 10] * 2
    assert "Ada: 20 wins in 20 games." in run("records").stdout


def test_earlier_personal_bests_are_taken_over(home):
    last = {"rules": record_to_data(in_order())["rules"], "players": [{"name": "Zoë"}]}
    furnish(home, bests={"mini 2": 7}, last_game=last)
    by_keyboard("--players", "Ada,Ben")
    assert run("records").stdout.endswith("Best with the mini deck: seven turns.\n")
    assert run("records").stdout.startswith("Zoë")


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 1, "results": [3]}', "can't be read"), ('{"format": 2}', "newer"), ("{", "read")],
)
def test_records_that_cannot_be_read_are_told_of_and_left_alone(home, tmp_path, content, cause):
    (home / "records.json").write_text(content)
    assert_refused(run("records"), "records.json", cause)
    done = by_keyboard("--resume", written(in_order(), tmp_path / "a.json"), typed="end\nyes\n")
    assert cause in done.stdout
    assert (home / "records.json").read_text() == content


def test_the_daily_flag_goes_on_with_an_unfinished_first_try(home):
    assert "Par is" in by_keyboard("--daily", "2027-01-31", typed="a1\n").stdout
    (save,) = (home / "saves").glob("*.json")
    rest = played_out(load(save)).moves[1:]
    done = by_keyboard("--daily", "2027-01-31", typed="\n".join(map(str, rest)))
    assert "Memories of Tomorrow, January 31, 2027" in done.stdout
    assert "for fun" in by_keyboard("--daily", "2027-01-31").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--daily 31/01/2027", "not a date"),
        ("--daily --bots 1", "--bots"),
        ("--daily --players Ada,Ben", "one player"),
    ],
)
def test_bad_daily_flags(flags, cause):
    assert_refused(by_keyboard(*flags.split()), cause)
