import json
import os
import shutil
from dataclasses import replace

import pytest

from benchmarks.endurance import moves_lost_to_a_kill
from benchmarks.room import Game
from engine import MAX_MOVES, Call, Level, Player, record_to_data
from tests.helpers import DATA, assert_refused, by_keyboard, in_order, run, written
from tests.limits import files_of_at_most
from voicegame.announcement import part
from voicegame.storage.files import MAX_MEGABYTES
from voicegame.storage.home import Home
from voicegame.storage.saves import KEPT_SAVES, Saves, load

NEW_GAME = ["--players", "Ada,Ben", "--deck", "mini", "--no-ceremony"]


def test_a_format_1_save_opens_whole(tmp_path):
    path = shutil.copy(DATA / "format-1" / "save.json", tmp_path)
    original = json.loads((DATA / "format-1" / "save.json").read_text("utf-8"))
    record = load(tmp_path / "save.json")
    assert record_to_data(record) == original
    assert record.players[0] == Player("Zoë", aids=True)
    assert record.players[-1].bot is Level.MEDIUM
    assert "Back to your game." in by_keyboard("--resume", path).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_as_editors_save_it(tmp_path, encoding):
    record = in_order(players=(Player("Zoë"), Player("Ben")), moves="B1 B2 take")
    text = json.dumps(record_to_data(record), indent=2, ensure_ascii=False)
    text = text.replace('"B1"', '" b1 "').replace('"take"', '"Take"').replace("3/1", "3 / 1")
    (tmp_path / "game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load(tmp_path / "game.json") == record


def changed(**keys):
    return json.dumps(record_to_data(in_order()) | keys)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (changed()[:90], "not valid JSON"),
        ("", "not valid JSON"),
        ("[1]", "not a saved game"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 9000, "thousands of digits"),
        (" " * 9_000_000, "too large"),
        (changed(format=3), "newer version"),
        (changed(moves=["A1", "A1"]), 'move two, "A1", is illegal'),
        (changed(moves=["end", "A1"]), "game is over"),
        (changed(moves=["pass"] * 200_001), "over 200,000 moves"),
        (changed().replace('"2/2"', '"1/3"'), "on the table twice"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_gets_one_sentence_and_is_left_as_it_is(tmp_path, content, cause):
    path = tmp_path / "bad.json"
    path.write_text(content)
    assert_refused(by_keyboard("--resume", path), "bad.json", cause)
    assert path.read_text() == content


def test_keys_of_other_programs_survive(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(changed(notes={"a": [1]}, players=[{"name": "Ada", "age": 9}, {"name": "Ben"}]))
    by_keyboard("--resume", path, typed="b1\n")
    saved = json.loads(path.read_text())
    assert (saved["moves"], saved["notes"], saved["players"][0]["age"]) == (["B1"], {"a": [1]}, 9)


def test_resume_finds_the_latest_unfinished_game_wherever_it_was_saved(tmp_path):
    assert_refused(by_keyboard("--resume"), "no unfinished game")
    by_keyboard(*NEW_GAME, typed="a1\n")
    by_keyboard(*NEW_GAME, "--save", tmp_path / "mine.json", typed="b1\n")
    by_keyboard(*NEW_GAME, typed="end game\nyes\n")
    by_keyboard("--resume", typed="pass\n")
    assert json.loads((tmp_path / "mine.json").read_text())["moves"] == ["B1", "pass"]


def test_a_damaged_newest_save_is_named_before_an_older_game_opens(home):
    (home / "saves").mkdir()
    (home / "saves" / "newest.json").write_text(changed()[:90])
    assert_refused(by_keyboard("--resume"), "newest.json", "not valid JSON")
    os.utime(written(in_order(moves="B1"), home / "saves" / "older.json"), (1, 1))
    for flags, opening in ((["--resume"], "Back to your game."), ([], "Ada and Ben")):
        os.utime(home / "saves" / "older.json", (1, 1))
        first, *rest = by_keyboard(*flags).stdout.splitlines()
        assert "newest.json is not a saved game: it is not valid JSON at line one." in first
        assert opening in " ".join(rest)
    assert (home / "saves" / "newest.json").read_text() == changed()[:90]


def test_events_never_go_into_a_save_or_the_settings(home, tmp_path):
    save = written(in_order(), tmp_path / "game.json")
    (tmp_path / "other name.json").hardlink_to(save)
    for flags in (
        ["--resume", save, "--events", save],
        ["--resume", save, "--events", tmp_path / "other name.json"],
        [*NEW_GAME, "--events", save],
        [*NEW_GAME, "--save", tmp_path / "new.json", "--events", "new.json"],
        [*NEW_GAME, "--events", home / "settings.json"],
    ):
        assert_refused(by_keyboard(*flags, typed="b1\n", cwd=tmp_path), "--events would spoil")
    assert load(save) == in_order()


@pytest.mark.needs("posix")
def test_a_link_that_loops(home, tmp_path, monkeypatch):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    for flags in (["--resume"], [*NEW_GAME, "--save"], [*NEW_GAME, "--events"]):
        assert_refused(by_keyboard(*flags, loop), str(loop))
    assert_refused(run("deck", loop), "symbolic links")
    monkeypatch.setenv("VOICEGAME_HOME", str(loop))
    done = by_keyboard(*NEW_GAME, typed="b1\nfaster\n")
    assert (done.returncode, done.stderr, done.stdout.count("can't be saved to")) == (0, "", 1)
    assert loop.is_symlink()


def test_a_save_never_grows_too_large_to_load(home, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(changed(notes="x" * (MAX_MEGABYTES * 10**6 - len(changed(notes="")))))
    done = by_keyboard("--resume", path, typed="b1\n")
    assert (done.stdout.count("can't be saved to"), "Saved." in done.stdout) == (1, False)
    assert load(path).moves == ()


def test_a_save_at_the_limit_of_moves_stays_as_it_is(home, tmp_path):
    saves, path = Saves(Home(home)), tmp_path / "game.json"
    saves.reserve(path)
    full = replace(in_order(), moves=(Call.PASS,) * MAX_MOVES)
    assert saves.save(full) is None
    told = saves.save(full.with_move(Call.PASS))
    saves.close()
    assert told.arguments["reason"] == part("game-too-long", limit=200_000)
    assert len(json.loads(path.read_text())["moves"]) == MAX_MOVES


def test_a_new_game_overwrites_only_a_finished_one(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ben")
    unfinished = written(in_order(moves="A1"), tmp_path / "unfinished.json")
    assert_refused(by_keyboard(*NEW_GAME, "--save", tmp_path / "letter.txt"), "not a saved game")
    assert_refused(by_keyboard(*NEW_GAME, "--save", unfinished), "unfinished game")
    assert (tmp_path / "letter.txt").read_text() == "Dear Ben"
    assert load(unfinished).moves
    finished = written(in_order(moves="end"), tmp_path / "finished.json")
    assert by_keyboard(*NEW_GAME, "--save", finished).returncode == 0
    assert load(finished).moves == ()


def test_a_rematch_keeps_the_game_before_it(home, tmp_path):
    by_keyboard(*NEW_GAME, "--save", tmp_path / "first.json", typed="end game\nyes\nyes\nb1\n")
    assert load(tmp_path / "first.json").moves == ("end",)
    assert [len(load(path).moves) for path in (home / "saves").glob("*.json")] == [1]


def test_two_games_never_share_a_file(home, tmp_path):
    flags = ["--resume", written(in_order(), tmp_path / "game.json"), "--keyboard", "--no-speech"]
    with Game(home, flags, os.environ) as first:
        first.expect("said")
        assert_refused(run(*flags), "in use by another game")


@pytest.mark.needs("posix")
def test_a_disk_that_takes_no_more_is_told_of_once(tmp_path):
    path = written(in_order(), tmp_path / "game.json")
    done = by_keyboard("--resume", path, typed="a1\nd1\nb1\n", preexec_fn=files_of_at_most(100))
    assert (done.returncode, done.stdout.count("can't be saved to")) == (0, 1)
    assert "Bravo one. Three one." in done.stdout
    assert "Saved." not in done.stdout
    assert load(path) == in_order()


def test_only_finished_games_are_pruned(home):
    saves, finished = Saves(Home(home)), in_order(moves="end")
    saves.save(in_order(moves="B1"), is_new=True)
    unfinished = saves.path
    mine = written(finished, home / "saves" / "mine.json")
    for _ in range(KEPT_SAVES + 5):
        saves.save(finished, is_new=True)
    assert len(list((home / "saves").glob("*.json"))) == KEPT_SAVES + 2
    assert saves.resume_latest() == in_order(moves="B1")
    assert (saves.path, mine.exists()) == (unfinished.resolve(), True)
    saves.close()


def test_resume_gives_the_game_last_played_whatever_the_clock_says(home, tmp_path):
    by_keyboard(*NEW_GAME, typed="a1\n")
    (earlier,) = (home / "saves").glob("*.json")
    by_keyboard(*NEW_GAME, "--save", tmp_path / "later.json", typed="b1\n")
    os.utime(tmp_path / "later.json", (1, 1))
    by_keyboard("--resume", typed="pass\n")
    assert list(map(str, load(tmp_path / "later.json").moves)) == ["B1", "pass"]
    by_keyboard("--resume", earlier, typed="pass\n")
    os.utime(earlier, (0, 0))
    by_keyboard("--resume", typed="pass\n")
    assert list(map(str, load(earlier).moves)) == ["A1", "pass", "pass"]


@pytest.mark.parametrize(
    "name", ["records.json", "hosting.json", "saves/../tickets.json", "saves", "models/a.json"]
)
def test_nothing_is_written_where_the_game_keeps_its_own(home, name):
    for flag in ("--save", "--events"):
        assert_refused(by_keyboard(*NEW_GAME, flag, home / name), f"{flag} would spoil")
    assert not (home / name).exists()


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_loses_no_announced_move(home, seed):
    assert moves_lost_to_a_kill(home, seed) == 0
