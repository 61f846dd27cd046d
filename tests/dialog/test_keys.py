from dataclasses import replace

from tests.helpers import Table, in_order, played_out, settings
from voicegame.inputs import LineFilled


def test_arrows_walk_the_table_and_enter_flips():
    table = Table(in_order(moves="B1 B2 take"), settings=settings(told={"cursor-how": 1}))
    said = [table.press(key) for key in ("down", "up", "down", "right", "right")]
    assert said == [
        "Alpha one.",
        "Edge. Alpha one.",
        "Bravo one, gone.",
        "Bravo two, gone.",
        "Bravo three.",
    ]
    table.type("", "")
    assert table.moves == "B1 B2 take B3"


def test_the_menu_counts_its_items():
    table = Table(in_order(moves="B1 B2"))
    assert table.press("escape").startswith("Take, one of 27.")
    assert table.press("down") == "Flip any, two of 27."
    table.press("up")
    table.type("")
    assert table.moves == "B1 B2 take"


def test_review_goes_no_further_back_than_the_last_turn():
    table = Table(in_order(moves="A1 D1 B1 C4"))
    assert [table.press(key) for key in ",,,."] == [
        "Charlie four. Four four. No chain. Ada.",
        "Bravo one. Three one.",
        "That's the oldest. Bravo one. Three one.",
        "Charlie four. Four four. No chain. Ada.",
    ]


def test_a_slow_typist_loses_nothing_to_a_single_key():
    table = Table(in_order(moves="B1 B2"))
    assert table.press("t") == "It's Ada's turn."
    table.type("ake")
    assert table.moves == "B1 B2 take"


def test_the_undo_key_asks_first():
    table = Table(in_order(moves="B1"))
    assert table.press("z") == "Undo bravo one?"
    table.press("z")
    assert table.moves == ""


def test_a_key_can_be_changed_but_not_to_a_row():
    table = Table(in_order())
    assert "must be one key" in table.type("change a key", "score", "b")
    assert table.type("k") == "K: score."
    assert table.press("k").startswith("Ada, no cards.")
    assert table.press("s") == "That key has no use here."


def test_one_switch_plays_a_whole_game():
    whole = played_out(in_order())
    table = Table(replace(whole, moves=()), settings=settings(scanning=True))

    def press_at(words):
        said = ""
        while said != f"{words}.":
            said = table.wait()
        return table.type("")

    for move in whole.moves:
        if move == "take":
            press_at("Take")
            continue
        row = {"A": "Alpha", "B": "Bravo", "C": "Charlie", "D": "Delta"}[move.row]
        place = f"{row} {['one', 'two', 'three', 'four'][move.column - 1]}"
        if press_at(row) == f"{place}.":
            table.type("")
        else:
            press_at(place)
    assert table.saved.moves == whole.moves
    press_at("Quit")
    press_at("Yes")
    assert table.has_left


def test_a_line_that_fills_itself_is_spoken():
    table = Table(in_order())
    assert table.step(LineFilled("bravo three")) == "bravo three."
    assert table.step(LineFilled("")) == "Line cleared."


def test_a_spoken_command_ends_the_changing_of_a_key():
    table = Table(in_order())
    table.type("change a key")
    assert table.hear("bravo one").startswith("No key was changed. Bravo one.")
