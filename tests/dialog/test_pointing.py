import pytest

from engine import Deck, Player, Rules
from tests.helpers import Table, in_order

SMALL = Rules(Deck.SMALL)
ALONE = (Player("Ada"),)


def flipped(table):
    return " ".join(each["move"] for each in table.logged("move"))


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("top left", "A1"),
        ("I'll have the one in the bottom right corner", "E5"),
        ("second row, third card", "B3"),
        ("fourth row, first one", "D1"),
        ("the last card in row b", "B5"),
        ("alpha row, first card", "A1"),
        ("the last one in the delta row", "D5"),
        ("top row, second from the right", "A4"),
        ("second to last row, first card", "D1"),
        ("right in the middle", "C3"),
        ("the one to the right of the middle", "C4"),
        ("the one under the top left corner", "B1"),
        ("the one above echo four", "D4"),
        ("top left, no, top right", "A5"),
        ("right, alpha one", "A1"),
    ],
)
def test_words_point_at_one_card(line, place):
    table = Table(in_order(SMALL))
    table.type(line)
    assert flipped(table) == place


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("the one below it", "E2"),
        ("flip the card to the left of that one", "D1"),
        ("two up from it", "B2"),
        ("same column, top row", "A2"),
    ],
)
def test_it_is_the_card_that_was_just_flipped(line, place):
    table = Table(in_order(SMALL))
    table.type("d2", line)
    assert flipped(table) == f"D2 {place}"


def test_it_is_first_of_all_a_card_in_the_same_sentence():
    table = Table(in_order(SMALL, moves="C3"))
    table.type("charlie four and the one below it")
    assert flipped(table) == "C4 D4"


@pytest.mark.parametrize(
    ("answer", "place"),
    [("bravo three", "B3"), ("three", "B3"), ("the first one", "B2"), ("the right one", "B3")],
)
@pytest.mark.parametrize("how", [Table.type, Table.say])
def test_where_two_places_fit_the_game_asks_between_them(how, answer, place):
    table = Table(in_order())
    assert how(table, "flip the one in the middle") == "Bravo two or bravo three?"
    assert how(table, "yes") == "Bravo two or bravo three?"
    assert set(map(str, table.situation.prompted)) == {"B2", "B3"}
    assert flipped(table) == ""
    how(table, answer)
    assert flipped(table) == place


@pytest.mark.parametrize(
    ("answer", "place"),
    [
        ("the one on the right", "A2"),
        ("left", "B1"),
        ("the lower one", "B1"),
        ("the one underneath", "B1"),
    ],
)
def test_left_and_right_go_by_where_the_two_lie(answer, place):
    table = Table(in_order(moves="A1"))
    assert table.type("the one next to it") == "Alpha two or bravo one?"
    table.type(answer)
    assert flipped(table) == place


def test_a_card_that_is_gone_leaves_the_other():
    table = Table(in_order(moves="B1 B2 take"))
    table.type("the one in the middle")
    assert flipped(table) == "B3"


def test_a_short_last_row_makes_two_bottom_right_corners():
    assert Table(in_order()).type("bottom right") == "Charlie four or delta one?"


@pytest.mark.parametrize(
    "line",
    [
        "not the top left",
        "don't flip the one below it",
        "you should try the one in the middle",
        "is the top left still there?",
        "the top left was a one four",
        "right at the top",
        "turn the card over",
        "put that one down",
        "the one above it",
        "the first one",
        "the last one",
        "I'm in the middle of something",
        "front and centre!",
    ],
)
@pytest.mark.parametrize("how", [Table.type, Table.say])
def test_what_does_not_surely_ask_for_one_card_flips_none(how, line):
    table = Table(in_order(SMALL, ALONE, moves="A3"))
    how(table, line)
    assert flipped(table) == ""


def test_a_card_of_an_earlier_turn_is_only_asked_about():
    table = Table(in_order(SMALL))
    table.type("a1", "d2")
    assert table.type("that one again") == "Did you mean delta two?"
    assert table.type("the one below it") == "Did you mean echo two?"
    assert flipped(table) == "A1 D2"


def test_an_example_in_a_prompt_is_not_what_it_means():
    table = Table(in_order(SMALL))
    table.type("d2", "use letters", "the one below it")
    assert flipped(table) == "D2 E2"


@pytest.mark.parametrize("line", ["ok, flip it", "that one then", "do that", "the one you said"])
def test_a_tip_can_be_followed_without_its_place(line):
    table = Table(in_order(players=(Player("Ada", helped=True), Player("Ben"))))
    assert table.opening.endswith("Try alpha one.")
    table.type(line)
    assert flipped(table) == "A1"


def test_in_company_pointing_is_asked_about_unless_it_is_plainly_for_the_game():
    assert Table(in_order(SMALL)).say("top left") == "Alpha one?"
    for line in ("flip the top left card", "computer, top left"):
        table = Table(in_order(SMALL))
        table.say(line)
        assert flipped(table) == "A1"


@pytest.mark.parametrize("line", ["you pick for me", "one I haven't seen"])
def test_the_game_picks_a_card_that_has_not_been_shown(line):
    table = Table(in_order(moves="A1 A2 A4 B1 B2 B4 C1 C2 C4 B3 A3 C3"))
    table.type(line)
    assert flipped(table) == "D1"


@pytest.mark.parametrize(
    ("code", "line", "place"),
    [
        ("es", "la de arriba a la izquierda", "A1"),
        ("es", "segunda fila, tercera carta", "B3"),
        ("es", "la que está justo debajo", "E2"),
        ("fr", "en haut à gauche", "A1"),
        ("fr", "deuxième rangée, troisième carte", "B3"),
        ("fr", "celle juste en dessous", "E2"),
    ],
)
def test_the_other_languages_point_too(code, line, place):
    table = Table(in_order(SMALL, moves="D2"), code=code)
    table.type(line)
    assert flipped(table) == place


def test_a_french_pronoun_counts_only_after_its_hyphen():
    table = Table(in_order(), code="fr")
    table.type("baisse la musique", "baisse-la")
    assert (table.preferences.music_volume, table.preferences.speech_volume) == (4, 8)


@pytest.mark.parametrize(
    ("lines", "changed"),
    [
        (("music louder", "turn it down"), {}),
        (("what is the music at", "turn it down"), {"music_volume": 5}),
        (("what are card tones", "turn them on"), {"card_tones": True}),
        (("music louder", "b1", "turn it down"), {"music_volume": 7, "speech_volume": 7}),
        (("I like this tune, turn it up",), {"music_volume": 7}),
    ],
)
def test_it_is_the_setting_that_was_just_talked_of(lines, changed):
    table = Table(in_order())
    before = vars(table.preferences)
    table.type(*lines)
    assert {k: v for k, v in vars(table.preferences).items() if v != before[k]} == changed
