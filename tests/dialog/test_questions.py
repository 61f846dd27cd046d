from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Deck, Level, Player, Rules
from tests.helpers import Table, dealt, in_order, played_out

GAME = "B1 B2 take A1 D1 pass B3 B4"
AIDED = (Player("Ada", aids=True), Player("Ben", aids=True))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("whose turn", "It's Ben's turn."),
        ("what is face up", "Face up: Bravo three. Three three. Bravo four. Three four."),
        ("what do I need", "Three five. You can take now."),
        ("last turn", "Ada: Ada passes."),
        ("score", "Ada, two cards. Ben, no cards. Ada leads."),
        ("my chains", "Ben has no chains."),
        ("what does Ada have", "Ada: three one to three two."),
        ("what can I steal", "Ada's chain, three one to three two, with three cards."),
        ("what is left in bravo", "Bravo: three and four."),
        ("what is left in golf", "The rows go to delta."),
        ("is bravo one still there", "Bravo one is gone."),
        ("is alpha one still there", "Yes, alpha one is face down."),
        ("how many cards are left", "Eleven cards are left."),
        ("who has three two", "Ada has three two."),
        ("who has one three", "Nobody has one three."),
        ("where was one three", "Memory aids are off for Ben. Shall I turn them on?"),
    ],
)
def test_a_question_costs_no_turn(question, answer):
    table = Table(in_order(moves=GAME))
    assert table.type(question) == answer
    assert table.moves == GAME


def test_since_my_last_turn():
    table = Table(in_order(moves="A1 D1 B1 C4"))
    said = table.type("since my last turn")
    assert said == "Ben: Bravo one. Three one. Charlie four. Four four. No chain."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where was one three", "One three was at alpha one."),
        ("where was three five", "Three five has not been shown."),
        ("what was delta one", "Five three was at delta one."),
        ("what was charlie one", "Charlie one has not been shown."),
        ("hint", "Take it."),
    ],
)
def test_the_table_is_told_of_an_aid(question, answer):
    table = Table(in_order(players=AIDED, moves=GAME))
    assert table.type(question) == f"Ben uses an aid. {answer}"
    assert table.saved.assisted


def test_aids_are_chosen_for_each_player():
    table = Table(in_order())
    table.type("memory aids on for ben")
    assert [player.aids for player in table.saved.players] == [False, True]


def test_flip_any_shows_a_new_card():
    table = Table(in_order())
    for _ in range(13):
        table.type("flip any", "pass")
    assert len({place for place, _ in table.saved.sightings()}) == 13


@given(st.integers(0, 10**6), st.integers(0, 24), st.sampled_from(Level))
def test_nothing_depends_on_the_cards_that_were_never_shown(seed, length, level):
    record = played_out(dealt(Rules(Deck.SMALL), seed, AIDED), limit=length)
    hidden = sorted(set(record.table) - {place for place, _ in record.sightings()})
    faces = [record.table[place] for place in hidden]
    Random(seed).shuffle(faces)
    shuffled = replace(record, table={**record.table, **dict(zip(hidden, faces, strict=True))})
    questions = ["help", "hint", "history", "what do i need", "what can i steal", "what is left"]
    questions += ["face up", "since my last turn", "last turn", "all chains", "how many cards"]
    questions += [f"{q} {card}" for q in ("where was", "who has") for card in record.rules.cards]
    questions += [f for p in record.table for f in (f"what was {p}", f"is {p} still there")]

    def all_that_is_told(game):
        table = Table(game)
        told = [table.type(question) for question in questions]
        told += [table.press(key) for key in ("right", "right", "down", ",", ",")]
        bots = Table(replace(game, players=tuple(replace(p, bot=level) for p in game.players)))
        bots.type("next")
        table.type("flip any")
        return told, bots.moves, table.moves

    assert all_that_is_told(shuffled) == all_that_is_told(record)
