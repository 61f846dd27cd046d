from dataclasses import replace

import pytest

from engine import Level, Player, Rules
from tests.helpers import Table, in_order, played_out, settings
from voicegame.dialog.effects import Log, Save, Say
from voicegame.inputs import Typed
from voicegame.settings import Detail

WITH_BOT = (Player("Ada"), Player("Pixel", Level.HARD))
EXPERIENCED = settings(told={"flip-another": 9, "say-take": 9, "name-a-place": 9})


@pytest.fixture
def table():
    return Table(in_order(), settings=EXPERIENCED)


def test_the_sound_of_a_steal(table):
    assert [table.type(line) for line in ["b1", "b2", "take", "b3", "b4", "c1", "take", "b1"]] == [
        "Bravo one. Three one.",
        "Bravo two. Three two. Chain of two. Take, or flip?",
        "Ada takes it. Two long, from three one to three two. Ben.",
        "Bravo three. Three three.",
        "Bravo four. Three four. Chain of two. Take, or flip?",
        "Charlie one. Three five. Chain of three. Nothing left can add.",
        "Ben steals Ada's chain! Five long, from three one to three five. Ada.",
        "Bravo one is gone.",
    ]


def test_a_move_is_saved_before_it_is_told(table):
    effects = table.dialog.step(table.station, Typed("b1"))
    order = [
        e.type if isinstance(e, Log) else type(e)
        for e in effects
        if isinstance(e, Log | Save | Say)
    ]
    assert order == ["command", Save, "move", Say]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("g1", "Golf one: no such place. The rows go to delta."),
        ("a10", "Alpha ten: no such place. Row alpha goes to four."),
        ("take", "Nothing to take yet. A chain needs two cards."),
        ("undo", "There is nothing to undo."),
        ("tkae", "Did you mean take?"),
        ("bravp 3", "Did you mean bravo three?"),
        ("2/5", "Two five is a card's face."),
        ("x" * 2000, "That line is over 1,000 characters long."),
    ],
)
def test_a_refusal_gives_the_reason_and_costs_nothing(table, line, answer):
    assert table.type(line).startswith(answer)
    assert table.moves == ""


def test_a_second_place_is_dropped_when_the_first_ends_the_turn(table):
    table.type("a1")
    assert table.type("d1 b1").endswith("No chain. Ben. Bravo one stays down.")
    assert table.type("b1 b2 b3").count("Take, or flip?") == 0
    assert table.moves == "A1 D1 B1 B2 B3"


def test_ending_is_asked_about_and_can_be_undone(table):
    assert table.type("b1", "b2", "take", "end game") == "End the game now?"
    assert table.type("no") == "Okay."
    assert "Ada is the winner" in table.type("end game", "yes")
    assert table.logged("over") == [{}]
    assert table.type("undo") == "Undone: ending the game. It's Ben's turn."


def test_a_doubtful_place_is_settled_by_yes_or_by_saying_it_again(table):
    assert table.hear("bravo one", ask=True, doubtful=True) == "Bravo one?"
    assert table.logged("unsure") == [{"command": "B1"}]
    assert table.hear("yes").startswith("Bravo one.")
    table.hear("bravo two", ask=True, doubtful=True)
    table.hear("bravo two")
    assert table.moves == "B1 B2"


def test_an_unanswered_question_lapses(table):
    table.hear("bravo one", ask=True, doubtful=True)
    assert table.wait() == "No answer, so never mind."
    assert table.hear("yes") == "That question is over."
    assert table.moves == ""


def test_a_late_take_never_lands_on_the_next_turn(table):
    table.type("b1 b2")
    version = table.situation.version
    table.type("d1", "a2 a3")
    assert table.hear("take", version=version) == "The turn has changed."
    assert not table.moves.endswith("take")


def test_trouble_with_letters_suggests_the_words(table):
    said = [table.hear("b one", ask=True, doubtful=True, lettered=True) for _ in range(4)]
    assert ["Letters sound alike" in each for each in said] == [False, False, True, False]


def test_repeat_gives_the_news_and_not_a_passing_remark(table):
    flip = table.type("b1")
    table.hear("delta one", ask=True, doubtful=True)
    assert table.type("no", "repeat") == flip


def test_a_pause_holds_bots_and_moves():
    table = Table(in_order(players=WITH_BOT, moves="pass"))
    table.type("pause")
    assert table.patience is None
    assert table.type("b1").startswith("Paused.")
    table.type("continue")
    assert table.dialog.is_busy


def test_stop_listening_heeds_only_start_listening(table):
    table.hear("stop listening")
    assert table.hear("bravo one") == ""
    assert table.hear("start listening") == "Listening."


def test_tap_to_talk_hears_one_command_for_each_tap(table):
    table.type("tap to talk")
    table.hear("alpha one")
    table.press(" ")
    table.hear("bravo one")
    table.hear("bravo two")
    assert table.moves == "B1"
    table.press(" ")
    assert table.wait() == "I heard no command."


def test_bots_can_wait_for_each_enter():
    table = Table(in_order(players=WITH_BOT, moves="pass"), settings=settings(bots_wait=True))
    assert not table.dialog.is_busy
    assert table.type("b1") == "Wait, it's Pixel's turn."
    table.type("")
    assert len(table.saved.moves) == 2
    assert table.logged("command")[-1]["source"] == "bot"


def test_a_seat_is_handed_to_a_bot_and_taken_back(table):
    assert "A bot will play for Ada" in table.type("play for me")
    table.let_bots_play()
    assert table.type("i'm back").startswith("Welcome back, Ada.")
    assert table.saved.players == (Player("Ada"), Player("Ben"))
    assert table.saved.bot_moves


def test_bots_alone_give_up():
    bots = (Player("Pixel", Level.EASY), Player("Gizmo", Level.EASY))
    table = Table(in_order(Rules(min_chain=3), bots, "pass " * 200))
    assert table.wait().startswith("200 turns without a take")
    assert table.saved.moves[-1] == "end"


def test_a_reminder_comes_once_and_can_be_turned_off(table):
    assert table.wait() == "No hurry, Ada. It's your turn."
    assert table.patience is None
    table.type("pass", "reminders off")
    assert table.patience is None


@pytest.mark.parametrize(
    ("assisted", "verdict"), [(False, "A personal best!"), (True, "can't be a")]
)
def test_practice_keeps_a_personal_best(assisted, verdict):
    whole = played_out(in_order(players=(Player("Ada"),), assisted=assisted))
    table = Table(replace(whole, moves=whole.moves[:-1]))
    assert verdict in table.type("take")
    assert ("Best with the mini deck" in table.type("records")) != assisted


def test_brief_announcements_keep_only_the_news():
    table = Table(in_order(), settings=settings(detail=Detail.BRIEF))
    assert table.type("b1", "b2") == "Bravo two. Three two."


@pytest.mark.parametrize(
    ("lines", "name", "value"),
    [
        (["faster"] * 9, "rate", 450),
        (["quieter"] * 12, "speech_volume", 1),
        (["music quieter"] * 9, "music_volume", 0),
        (["another voice"], "voice", 1),
        (["use letters"], "letters", True),
        (["screen reader on"], "tap_to_talk", True),
        (["light theme"], "theme", "light"),
    ],
)
def test_settings_change_in_the_game(table, lines, name, value):
    table.type(*lines)
    assert getattr(table.preferences, name) == value
