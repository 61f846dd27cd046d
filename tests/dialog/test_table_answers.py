from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Deck, Level, Place, Player, Rival, Rules
from tests.helpers import Table, dealt, in_order, played_out, settings
from voicegame.commands import Action, Command, Cost
from voicegame.inputs import Chosen
from voicegame.records import DailyTry, Records, Result, Score
from voicegame.settings import Detail, Lineup

THREE = (Player("Ada"), Player("Ben"), Player("Lily"))
TODAY = date(2027, 1, 31)


@pytest.mark.parametrize(
    ("moves", "line", "answer"),
    [
        ("B1 C2", "why did it miss", "Three one and four two differ in both numbers."),
        ("B1 B4", "how come those didn't go together?", "are three steps apart."),
        (
            "B2 B3 A3",
            "why did it miss",
            "needed three one or three four, at one end of their line.",
        ),
        ("B1 C2 A1 D1", "why did Ada miss", "Three one and four two"),
        ("B1", "why did it miss", "Nothing has missed in this round. Only three one is face up."),
        ("B1", "why can't I take it", "Only three one is face up. A chain needs two cards."),
        ("B2 B3 take B1", "why can't I take it", "Nothing can add to three one"),
        ("B2 B3", "what are the odds", "Two of the eleven face-down cards would add"),
        ("B2 B3", "what are the odds", "one chance in six. A miss loses these two"),
        ("B3", "what are the odds", "there is nothing to lose"),
        ("B2 B3", "hint", "So a guess has one chance in six."),
        ("B3", "would three four fit?", "Yes, three four would add."),
        ("", "who is next", "It's Ada's turn. After Ada comes Ben. Then Lily."),
        ("", "who's after Lily?", "After Lily comes Ada. Then Ben."),
        ("B2 B3 take", "am I ahead of Ada?", "Ada, two cards. Ben, no cards. Ada is ahead by two."),
        ("B2 B3 take", "how much longer", "Eleven of the 13 cards are left: about four minutes"),
        (
            "B2 B3 take A1",
            "where were we",
            "Eleven cards are left. It's Ben's turn. Face up: Alpha",
        ),
        ("A1 A2 B1 B3", "what is unseen", "Not flipped yet: Alpha: three and four. Bravo: two and"),
        ("", "who is on my team", "There are no teams in this game."),
    ],
)
def test_a_question_about_the_table_is_answered_and_costs_nothing(moves, line, answer):
    table = Table(in_order(players=THREE, moves=moves))
    assert answer in table.type(line)
    assert table.moves == moves


def test_the_order_follows_the_direction_and_leaves_out_who_has_gone():
    table = Table(in_order(players=(*THREE, Player("Omar")), direction=-1))
    table.type("Omar is leaving")
    assert table.type("who is next") == "It's Ada's turn. After Ada comes Lily. Then Ben."
    assert table.type("who is playing") == "Playing: Ada, Ben, and Lily. Omar has left."


def test_a_persons_own_miss_is_explained_though_a_bot_has_missed_since():
    table = Table(
        in_order(players=(Player("Ada"), Player("Gizmo", Level.EASY)), moves="B1 C2 A1 D1")
    )
    assert table.type("why did it miss").startswith("Three one and four two")


def test_a_name_alone_asks_the_last_question_again():
    table = Table(in_order(players=THREE, moves="B2 B3 take"))
    table.type("what does Ben have")
    assert table.type("and Ada?") == "Ada: three two to three three."


def every_answer(record, *, aids):
    players = tuple(replace(each, aids=aids, helped=aids) for each in record.players)
    table = Table(replace(record, players=players))
    plain = table.language.vocabulary.plain_commands.values()
    questions = [c for c in plain if c.action.cost is Cost.WORDS]
    questions += [Command(Action.RULES, (topic,)) for topic in ("beads", "aids", "hand")]
    questions += [Command(Action.WHERE, (card,)) for card in sorted(record.rules.cards)]
    questions += [Command(Action.WHAT_WAS, (place,)) for place in record.table]
    return [table.step(Chosen(each)) for each in questions]


def shuffled(record, places, seed):
    cards = [record.table[place] for place in places]
    Random(seed).shuffle(cards)
    return replace(record, table={**record.table, **dict(zip(places, cards, strict=True))})


@given(seed=st.integers(0, 10**6), length=st.integers(0, 14), aids=st.booleans())
def test_no_answer_differs_between_two_deals_that_differ_only_in_unseen_cards(seed, length, aids):
    record = played_out(dealt(Rules(Deck.MINI), seed), limit=length)
    twin = shuffled(record, [place for place in record.table if place not in record.moves], seed)
    assert every_answer(twin, aids=aids) == every_answer(record, aids=aids)


def test_the_odds_use_a_card_that_has_turned_back_only_with_aids_on():
    seen = in_order(moves="B4 A1 pass B2 B3")
    unseen = in_order(moves="C2 A1 pass B2 B3")
    answers = [Table(each).type("should I keep going?") for each in (seen, unseen)]
    assert answers[0] == answers[1]
    table = Table(seen)
    table.type("memory aids on")
    assert table.type("should I keep going?").endswith("Ada uses an aid. Try bravo four.")


def test_an_aid_that_is_off_is_offered_and_then_given():
    table = Table(in_order(moves="B1 A1"))
    assert table.type("where was three one") == "Memory aids are off for Ben. Shall I turn them on?"
    assert not table.dialog.table.match.record.assisted
    assert table.type("yes").endswith("Three one was at bravo one.")


def test_looking_back_gives_the_best_take_and_a_missed_chance_once_that_is_no_aid():
    table = Table(in_order(moves="B4 A1 pass B2 B3 take"))
    best = (
        "Ada has two cards, and the best take was a chain, two long, from three two to three three."
    )
    assert table.type("how did Ada do") == best
    table.type("end game", "yes")
    assert table.type("how did Ada do") == (
        f"{best} One that got away: three four would have added to three two and three three,"
        " and had been shown at bravo four."
    )
    assert table.type("how did I do?").endswith("Ben took no chain this time.")


def rivals_lines(seed, **chosen):
    players = (Player("Ada"), Player("Magpie", Level.MEDIUM, rival=Rival.THIEF))
    record = dealt(Rules(Deck.SMALL), seed, players)
    table = Table(record, settings=settings(**chosen))
    for move in played_out(record).moves:
        table.dialog.table.stage._move(move)
        table.deliver(table.dialog.catch_up())
    return [line for line in table.transcript if line.startswith("Magpie says:")]


@pytest.mark.parametrize("seed", range(3))
def test_a_rival_speaks_seldom_never_twice_alike_and_not_in_brief(seed):
    lines = rivals_lines(seed)
    assert 1 <= len(lines) == len(set(lines)) <= 4
    assert rivals_lines(seed, detail=Detail.BRIEF) == []


def after_daily_deals(*days_ago):
    days = [TODAY - timedelta(days=each) for each in days_ago]
    scores = (Score("Ada", 20, 4, 0, won=False),)
    results = [Result(str(day), day, "small 2", scores, False, 18, daily=day) for day in days]
    records = Records().with_news(*results, *(DailyTry("Ada", day, str(day)) for day in days))
    last = Lineup(Rules(Deck.MINI), (Player("Ada"), Player("Gizmo", Level.EASY)))
    return Table(settings=settings(last_game=last), records=records, today=TODAY)


def test_a_new_day_begins_with_its_deal_and_the_streak():
    table = after_daily_deals(2, 1)
    news = (
        "Today's deal is waiting. To play it, say: daily deal. It would keep up Ada's streak of two"
    )
    assert news in table.opening
    assert table.type("what's new?").startswith(news)
    assert table.type("what's my streak?") == "Ada: Daily streak, two days. Ready?"
    assert "Best with the small deck: 18 turns." in table.type("what's my best?")
    assert "The ladder begins with Doodle" in table.type("where am I on the ladder?")


def test_a_deal_that_is_done_is_not_urged_again():
    table = after_daily_deals(1, 0)
    assert "deal" not in table.opening
    assert table.type("have I done today's deal?").startswith("Ada has done today's deal, in 18")


def test_a_guest_hears_news_but_no_record():
    table = after_daily_deals(1)
    guest = table.seat_guest("phone", table.language, "Ben")
    assert "Ada" not in guest.type("what's new?")


def test_no_place_is_taken_for_unseen_once_it_was_shown_and_undone():
    table = Table(in_order(moves="A1 A2 A3"))
    table.type("undo")
    assert Place("A", 3) not in table.dialog.table.match.never_shown
    assert "Alpha: four." in table.type("what is unseen")
