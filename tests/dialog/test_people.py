"""One person, one record; and one game, one result."""

from datetime import timedelta

import pytest

from engine import Level, Player, Rival
from tests.dialog.test_evening import DAY, finish
from tests.helpers import Table, in_order
from voicegame.inputs import NewDay
from voicegame.people import closest
from voicegame.records import Records
from voicegame.settings import Lineup


def game_of(names, *lines, records=None):
    """The first of them wins it, after these lines."""
    players = tuple(map(Player, names.split(",")))
    table = Table(in_order(players=players, moves="B1 B2 take pass"), records=records or Records())
    for line in (*lines, "end game", "yes"):
        table.type(line)
    return table.dialog.table.records


def games(records):
    return {name: records.standing(name, DAY).games for name in records.names if name != "Ben"}


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Chloé", "chloe", True),
        ("Anne-Marie", "Anne Marie", True),
        ("O'Neil", "O\u2019Neil", True),
        ("Tom", "Tom B", False),
        ("रमा", "राम", False),
        ("😀", "🙂", False),
        ("?", "!", False),
    ],
)
def test_names_that_are_alike(one, other, is_same):
    assert (closest(one, [other]) == other) == is_same


def test_a_spelling_makes_no_second_record():
    assert games(game_of("Chloe,Ben", records=game_of("Chloé,Ben"))) == {"Chloe": 2}


@pytest.mark.parametrize("line", ["rename Tom to Thomas", "call me Thomas"])
def test_a_record_follows_a_rename(line):
    records = game_of("Tom,Ben", line, records=game_of("Tom,Ben"))
    assert games(records) == {"Thomas": 2}
    assert games(game_of("Tom,Ben", records=records)) == {"Thomas": 3}


@pytest.mark.parametrize(
    ("answer", "after"),
    [(["yes"], {"Lily": 2}), (["no"], {"Lily": 1, "Max": 1}), (["a1"], {"Lily": 1, "Max": 1})],
)
def test_whoever_says_call_me_gets_anothers_record_only_by_a_yes(answer, after):
    assert games(game_of("Max,Ben", "call me Lily", *answer, records=game_of("Max,Ben"))) == after


def test_an_undo_after_somebody_has_left_brings_them_back_and_takes_no_cards():
    players = tuple(map(Player, ("Sue", "Mary", "Jon")))
    table = Table(in_order(players=players, moves="B1 B2 take A1"))
    before = table.dialog.table.match.record
    assert table.type("remove Mary", "undo").startswith("Welcome back, Mary. It's Mary's turn.")
    assert table.saved == before
    assert table.type("undo").startswith("Undone: alpha one.")


def test_a_new_tom_does_not_get_the_record_that_thomas_had_as_tom():
    records = game_of("Tom,Ben", "rename Tom to Thomas", records=game_of("Tom,Ben"))
    lineup = Lineup(in_order().rules, (Player("Tom"), Player("Thomas")))
    assert "Thomas leads, with two wins" in Table(lineup=lineup, records=records).opening
    assert games(game_of("Tom,Thomas", records=records)) == {"Thomas": 3, "Tom": 1}


def test_like_names_at_one_table_are_two_people_from_then_on():
    records = game_of("José,Jose", records=game_of("José,Ben"))
    assert games(game_of("jose,Ben", records=records)) == {"José": 2, "jose": 2}


@pytest.mark.parametrize(
    ("names", "lines", "other"),
    [("Chloe,Ben", [], "Chloe"), ("Chloé,Ben", ["rename Chloé to Sue"], "Sue")],
)
def test_somebody_else_gets_a_record_of_their_own(names, lines, other):
    records = game_of(names, *lines, f"{other} is somebody else", records=game_of("Chloé,Ben"))
    assert games(records) == {"Chloé": 1, other: 1}


@pytest.mark.parametrize(("answer", "after"), [("yes", {"Sam": 3}), ("no", {"Sam": 2, "Tom": 1})])
def test_two_records_are_joined_only_by_a_yes(answer, after):
    records = game_of("Sam,Ben", records=game_of("Tom,Ben"))
    assert games(game_of("Tom,Ben", "rename Tom to Sam", answer, records=records)) == after


def test_people_who_have_played_each_other_are_never_joined():
    records = game_of("Tom,Ben", "rename Tom to Sam", "yes", records=game_of("Tom,Sam"))
    assert games(records) == {"Tom": 1, "Sam": 2}


@pytest.mark.parametrize(
    ("line", "name", "follows"),
    [("rename Tom to Thomas", "Thomas", True), ("change Tom to Sue", "Sue", False)],
)
def test_in_the_set_up_another_name_may_be_another_person(line, name, follows):
    table = Table(records=game_of("Tom,Ben"), ceremony=False)
    table.type("Tom, Ben", line, "start")
    assert table.dialog.table.records.standing(name, DAY).games == follows
    assert table.saved.players[0].name == name


@pytest.mark.parametrize("spare", ["Tiger", "Pingouin"])
def test_a_spare_name_carries_no_record_with_it(spare):
    records = game_of(f"{spare},Ben", "call me Rosa", records=game_of(f"{spare},Ben"))
    assert games(records) == {"Rosa": 1, spare: 1}
    records = game_of("Rosa,Ben", f"call me {spare}", records=records)
    assert games(records) == {"Rosa": 1, spare: 2}


def test_somebody_who_left_gets_her_own_seat_however_her_name_is_written():
    players = (Player("Anne-Marie"), Player("Ben"))
    table = Table(in_order(players=players, moves="B1 B2 take"))
    assert "Two players" in table.type("add Anne Marie")
    table.type("Anne Marie is leaving")
    assert "that seat is kept" in table.type("call me Anne-Marie")
    assert table.type("add Anne Marie").startswith("Welcome back, Anne-Marie.")
    assert table.type("score").startswith("Anne-Marie, two cards.")
    assert table.saved.players == players


@pytest.mark.parametrize("then", [[], ["add Doodle"]])
def test_a_rung_needs_its_rival_to_the_end(then):
    table = Table(
        in_order(players=(Player("Ada"), Player("Doodle", Level.EASY, rival=Rival.BEGINNER)))
    )
    table.type("Doodle is leaving", "b1 b2 b3 b4 c1", "take", "c2 c3 c4", "take", *then)
    assert "ladder" not in finish(table)
    standing = table.dialog.table.records.standing("Ada", DAY)
    assert (standing.wins, standing.rungs) == (1, 0)


def daily_of(name, **start):
    table = Table(in_order(players=(Player(name),)), today=DAY, **start)
    table.type("daily deal", "yes")
    return table


def test_a_daily_result_replaces_only_its_own_games():
    rosa = daily_of("Rosa")
    finish(rosa)
    omar = daily_of("Omar", records=rosa.dialog.table.records)
    omar.type("a1", "undo")
    finish(omar)
    omar.type("undo")
    finish(omar)
    results = omar.dialog.table.records.results
    assert [each.scores[0].name for each in results] == ["Rosa", "Omar"]
    assert results[0] == rosa.dialog.table.records.results[0]


def test_a_daily_try_goes_on_past_midnight_and_counts_once():
    table = daily_of("Rosa")
    table.type("a1", "new game", "yes", "start", "skip")
    table.step(NewDay(DAY + timedelta(1)))
    assert table.type("daily deal", "yes").startswith("Rosa, back to your deal for January 31")
    assert table.moves == "A1"
    assert "Today has a new deal." in finish(table)
    assert "February 1" in table.type("daily deal")
    assert [each.daily for each in table.dialog.table.records.results] == [DAY]


@pytest.mark.parametrize("days", [-1, 1])
def test_another_date_is_practice(days):
    table = Table(is_daily=True, day=DAY + timedelta(days), today=DAY)
    assert "so it is practice" in table.opening
    finish(table)
    table.type("daily deal")
    assert "in a row" not in finish(table)
    assert table.dialog.table.records.standing("Tiger", DAY).best_daily_streak == 1


def test_a_rename_gives_no_second_try():
    table = daily_of("Tom")
    finish(table)
    assert "for fun" in table.type("call me Thomas", "daily deal")
