from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.bots import bot, played
from engine import (
    IllegalMoveError,
    InvalidGameError,
    Level,
    Player,
    Rules,
    change_seats,
    daily_deal,
    daily_par,
    helping_hand,
    record_from_data,
    record_to_data,
)
from tests.helpers import MINI, dealt, in_order, played_out


def test_the_daily_deal_never_changes():
    day = date(2027, 1, 31)
    assert (
        " ".join(map(str, daily_deal(day).values()))
        == "2/3 2/4 4/7 7/4 4/5 3/6 3/4 4/4 6/3 5/6 4/1 5/2 5/4 6/5 "
        "2/5 5/5 3/3 1/4 4/2 3/5 4/6 3/2 4/3 6/4 5/3"
    )
    assert [daily_par(date(2027, 1, number)) for number in range(24, 32)] == [
        18,
        17,
        17,
        16,
        17,
        18,
        17,
        17,
    ]


@given(st.integers(0, 10**6), st.lists(st.sampled_from("mmmjlu"), max_size=30))
def test_any_coming_and_going_can_be_saved_and_read(seed, happenings):
    record, chance = dealt(MINI, seed), Random(seed)
    for number, happening in enumerate(happenings):
        game = record.replay()[0]
        try:
            if happening == "m":
                record = played_out(record, len(record.moves) + 1)
            elif happening == "u":
                record = record.undo()
            else:
                seat = chance.randrange(game.seats + 1)
                changed = record.with_seat_change(seat, joins=happening == "j")
                change_seats(game, changed.company[-1])
                is_new = seat == game.seats
                record = record.with_latecomer(Player(f"Guest {number}")) if is_new else changed
        except IllegalMoveError:
            continue
        game = record.replay()[0]
        assert game.turn not in game.gone
        assert record_from_data(record_to_data(record)) == record


@pytest.mark.parametrize(
    "company",
    [
        [{"after": 9, "seat": 0, "joins": False}],
        [{"after": 0, "seat": 5, "joins": True}],
        [{"after": 0, "seat": 0, "joins": False}, {"after": 0, "seat": 1, "joins": False}],
        [{"after": 0, "seat": -1, "joins": False}],
        ["Nina"],
    ],
)
def test_company_that_makes_no_sense_is_refused(company):
    with pytest.raises(InvalidGameError):
        record_from_data(record_to_data(in_order()) | {"format": 2, "company": company})


def test_another_programs_use_of_a_later_key_is_kept():
    data = record_to_data(in_order()) | {"company": "Acme", "daily": 3}
    data["players"][0] |= {"members": 7, "rival": "Ben"}
    assert record_to_data(record_from_data(data)) == data


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_bots_finish_a_game_with_birds(level):
    assert played(Rules(corners=True), [bot(level)] * 2, seed=7)[2]


def test_a_helping_hand_stops_once_somebody_is_further_behind():
    level, ahead = (in_order(moves=moves) for moves in ("B1 D1 B2 A1", "B1 B2 take pass"))
    assert helping_hand(level.replay()[0].view, level.sightings())
    assert helping_hand(ahead.replay()[0].view, ahead.sightings()) is None
