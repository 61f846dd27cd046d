import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from benchmarks.room import furnish
from engine import record_to_data
from tests.helpers import DATA, assert_refused, by_keyboard, in_order, played_out, run, written
from voicegame.announcement import TroubleError, part
from voicegame.records import Result, Score
from voicegame.storage.home import Home
from voicegame.storage.records_file import RecordsFile
from voicegame.storage.saves import load


def win(number):
    return [Result(str(number), date(2027, 1, 1), "mini 2", (Score("Ada", 4, 2, 0, won=True),))]


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_stored_records_open_whole(home, folder):
    original = json.loads((DATA / folder / "records.json").read_text("utf-8"))
    (home / "records.json").write_text(json.dumps(original | {"notes": "mine"}))
    before, file = run("records").stdout, RecordsFile(Home(home))
    assert "Ada: one win in two games. Longest chain," in before
    assert "Zoë: Best with the mini deck: seven turns." in before
    assert file.load().tries_of("Ada", date(2026, 12, 25)) == [file.load().results[1].game_id]
    assert file.add([]) is None
    rewritten = json.loads((home / "records.json").read_text("utf-8"))
    assert (run("records").stdout, rewritten["notes"]) == (before, "mine")
    for old, new in zip(original["results"], rewritten["results"], strict=True):
        # Format 1's deal gives way to an id, and nothing else may go.
        kept = {key: value for key, value in old.items() if key != "deal"}
        assert {key: new[key] for key in kept} == kept


def test_a_name_that_was_edited_into_the_records_keeps_its_results(home):
    text = (DATA / "format-2" / "records.json").read_text("utf-8")
    (home / "records.json").write_text(text.replace('"name": "Ada"', '"name": "Adá"', 1), "utf-8")
    assert ": one win in two games." in run("records").stdout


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
    [('{"format": 1, "results": [3]}', "can't be read"), ('{"format": 3}', "newer"), ("{", "read")],
)
def test_records_that_cannot_be_read_are_told_of_and_left_alone(home, tmp_path, content, cause):
    (home / "records.json").write_text(content)
    assert_refused(run("records"), "records.json", cause)
    done = by_keyboard("--resume", written(in_order(), tmp_path / "a.json"), typed="end\nyes\n")
    assert cause in done.stdout
    assert (home / "records.json").read_text() == content


def test_the_daily_flag_goes_on_with_an_unfinished_try_after_another_game(home):
    rosa = ["--daily", "--players", "Rosa"]
    assert "Par is" in by_keyboard(*rosa, typed="a1\n").stdout
    (save,) = (home / "saves").glob("*.json")
    by_keyboard("--players", "Rosa,Omar", typed="b1\n")
    rest = played_out(load(save)).moves[1:]
    done = by_keyboard(*rosa, typed="\n".join(map(str, rest)))
    assert "back to your deal" in done.stdout
    assert "Daily streak, one day." in run("records").stdout
    assert "for fun" in by_keyboard("--daily", load(save).daily, "--players", "Rosa").stdout


def test_two_games_with_one_seed_each_keep_their_result():
    for names in ("Rosa,Ben", "Omar,Ben", "Omar,Ben"):
        flags = ["--players", names, "--deck", "mini", "--seed", 1, "--no-ceremony"]
        by_keyboard(*flags, typed="a1\nundo\nend game\nyes\n")
    lines = run("records").stdout.splitlines()
    assert [line.rpartition(" in ")[2] for line in lines] == [
        "two games.",
        "three games.",
        "one game.",
    ]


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


@pytest.mark.parametrize("notes", [[[25, 1]], [[0, -1]], [[0, 1]] * 17])
@pytest.mark.parametrize("version", [1, 2])
def test_a_tune_that_cannot_be_played_is_damage(home, version, notes):
    tunes = {"Ada": notes} if version == 1 else [{"name": "Ada", "notes": notes}]
    (home / "records.json").write_text(json.dumps({"format": version, "tunes": tunes}))
    with pytest.raises(TroubleError) as raised:
        RecordsFile(Home(home)).load()
    assert raised.value.part == part("records-damaged", file=home / "records.json")
