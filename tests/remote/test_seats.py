"""Whose seat is whose, as guests join, leave, drop out and are removed."""

import pytest

from engine import Level, Player
from tests.helpers import ADA_AND_BEN, in_order

THREE = (*ADA_AND_BEN, Player("Cat"))


def cards_of(host, name):
    return host.match.view.score(host.match.seat_of(name))


@pytest.mark.parametrize(
    ("players", "moves", "name"),
    [
        ((Player("Ann"), Player("Pixel", Level.EASY)), "", "ann"),
        (ADA_AND_BEN, "pass", "ADA"),
        ((Player("Zoë"), Player("Ben")), "B1", "Zoe"),
    ],
)
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_seat_in_use_at_the_host_is_asked_for(hosted, players, moves, name, answer):
    host, owner = hosted(in_order(players=players, moves=moves)), players[0].name
    guest = host.phone(name).play()
    assert (guest.is_waiting, host.holder(owner)) == (True, "host")
    assert f"to have {owner}'s seat" in host.said[-1]
    host.type(answer)
    assert (guest.is_in, host.holder(owner)) == (
        (True, owner) if answer == "yes" else (False, "host")
    )
    assert len(host.match.names) == 2


def test_an_unused_seat_is_given_at_once_but_not_the_hosts_last(hosted):
    host = hosted(in_order(moves="pass"))
    assert host.phone("ben").play().is_in
    assert host.holder("Ben") == "Ben"
    host = hosted(None, "--players", "Cy,Di")
    assert (host.phone("Cy").play().is_in, host.phone("Di").play().is_waiting) == (True, True)


@pytest.mark.parametrize(
    "then", [["end game", "yes", "yes"], ["undo"], ["tutorial"], ["daily deal", "yes"]]
)
def test_a_move_at_the_host_is_not_forgotten(hosted, then):
    host = hosted(in_order(players=THREE))
    host.type("pass", *then)
    assert host.phone("Ada").play().is_waiting


def test_a_restarted_host_knows_a_guest_who_is_offline(hosted):
    host = hosted(in_order())
    ben = host.phone("Ben").play()
    host.type("pass")
    ben.type("b1 b2", "take")
    ben.drop()
    assert "Waiting for Ben to come back." in host.restart()
    other = host.phone("Ben", "192.168.1.66").play()
    host.type("no")
    assert "with another name" in other.heard
    assert host.type("pass", "c1") == "Wait, it's Ben's turn."
    assert host.wait() == "A bot will play for Ben."
    assert "Welcome back, Ben." in ben.connect().heard
    assert (ben.name, cards_of(host, "Ben"), ben.state.may_move) == ("Ben", 2, True)


@pytest.mark.parametrize("watches", [False, True])
@pytest.mark.parametrize("state", ["here", "dropped", "left", "host restarted"])
def test_a_removed_guest_stays_out(hosted, watches, state):
    host = hosted(in_order())
    dan = host.phone("Dan").watch() if watches else host.phone("Dan").play()
    {"here": list, "dropped": dan.drop, "left": dan.leave, "host restarted": host.restart}[state]()
    assert "Dan is removed" in host.type("remove Dan")
    assert "Dan" not in host.match.people
    for _ in range(2):
        assert not dan.is_in
        assert dan.connect().heard.endswith("The host has taken you off this table.")
        host.restart()
    dan.secret, dan.name = host.secret, "Daniel"
    for phone in (dan, host.phone("Dan")):
        assert phone.connect().is_waiting
        assert "Dan, whom you removed" in host.said[-1]
        host.type("no")


def test_a_yes_to_somebody_with_a_removed_name_does_not_let_the_removed_in(hosted):
    host = hosted(in_order())
    first = host.phone("Dan").play()
    host.type("remove Dan")
    second = host.phone("Dan").play()
    host.type("yes")
    assert (first.connect().is_in, second.is_in) == (False, True)


@pytest.mark.parametrize("way", ["button", "quit", "I'm leaving", "Ben is leaving"])
def test_there_is_one_way_to_leave(hosted, way):
    host = hosted(in_order(players=THREE))
    ben, cat = host.phone("Ben").play(), host.phone("Cat").play()
    host.type("pass")
    ben.type("b1 b2", "take")
    cat.type("pass")
    host.type("pass")
    ben.leave() if way == "button" else ben.type(way)
    news = "Ben leaves. Goodbye, Ben! It's Cat's turn."
    assert (host.said[-1], cat.heard.endswith(news), cat.state.may_move) == (news, True, True)
    if ben.is_in:
        assert not ben.connect().state.board.players[1].is_here
        ben.leave()
    assert "Welcome, Ben." in ben.play().heard
    assert (host.match.people, host.holder("Ben")) == (["Ada", "Ben", "Cat"], "Ben")
    assert cards_of(host, "Ben") == 2


@pytest.mark.parametrize("by_host", [False, True])
def test_a_guest_who_left_and_stayed_to_watch_can_sit_down_again(hosted, by_host):
    host = hosted(in_order())
    ben = host.phone("Ben").play()
    assert ben.type("I'm leaving").endswith("I'm back.")
    host.type("add Ben") if by_host else ben.type("I'm back")
    assert (host.match.people, host.holder("Ben")) == (["Ada", "Ben"], "Ben")
    refusal = "You are only watching. For a seat, leave and join again as a player."
    assert host.phone("Gran").watch().type("I'm back") == refusal


@pytest.mark.parametrize("then", [["yes"], ["no", "start"], ["undo"]])
@pytest.mark.parametrize("restarts", [False, True])
def test_somebody_who_leaves_after_a_game_is_not_in_the_next(hosted, then, restarts):
    host = hosted(in_order(players=THREE))
    cat = host.phone("Cat").play()
    host.type("end game", "yes")
    cat.type("yes")
    cat.leave()
    if restarts:
        host.restart()
    host.type(*then)
    assert (host.match.view.is_over, host.match.people) == (False, ["Ada", "Ben"])


@pytest.mark.parametrize("then", [["yes"], ["no", "start"]])
def test_a_rename_after_a_game_holds_in_the_next(hosted, then):
    host = hosted(in_order(moves="end"))
    host.phone("Ben").play().type("call me Benny")
    host.type("call me Adele", *then)
    assert (host.match.people, host.holder("Benny")) == (["Adele", "Benny"], "Benny")


def test_the_host_can_seat_a_guest_who_left_under_any_spelling(hosted):
    host = hosted(in_order())
    host.phone("Anne-Marie").play().leave()
    host.type("add Anne Marie")
    assert (host.match.people[-1], host.holder("Anne-Marie")) == ("Anne-Marie", "host")


def test_a_team_member_comes_back_to_the_team(hosted):
    host = hosted(in_order(players=(Player("Team Ada", members=("Ada", "Cy")), Player("Ben"))))
    cy = host.phone("Cy").play()
    cy.leave()
    host.restart()
    cy.play()
    assert [each.members for each in host.match.record.players] == [("Ada", "Cy"), ()]


def test_another_browser_gets_the_same_seat_by_the_hosts_yes(hosted):
    host = hosted(in_order())
    first, second = host.phone("Ben").play(), host.phone("ben", "192.168.1.21")
    second.play()
    assert (first.is_in, second.is_waiting) == (True, True)
    host.type("yes")
    assert (first.is_in, second.name, host.match.names) == (False, "Ben", ("Ada", "Ben"))
    second.drop()
    assert first.connect().is_in
    host.type("remove Ben")
    assert [phone.connect().is_in for phone in (first, second)] == [False, False]


def test_changing_between_play_and_watch_keeps_ones_key(hosted):
    host = hosted(in_order(moves="pass"))
    ben = host.phone("Ben").play()
    ben.type("b1 b2", "take")
    ben.secret, token = "", ben.token
    assert (ben.watch().name, host.match.people) == ("Ben", ["Ada"])
    assert (ben.play().name, ben.token, cards_of(host, "Ben")) == ("Ben", token, 2)
    assert host.holder("Ben") == "Ben"


def test_a_watcher_cannot_keep_a_name_from_a_player_or_take_a_seat_by_it(hosted):
    host = hosted(in_order())
    watcher = host.phone("Nina").watch()
    nina = host.phone("Nina", "192.168.1.21").play()
    assert (nina.name, watcher.name) == ("Nina", "Nina 2")
    watcher.name = "Nina"
    assert (watcher.play().is_waiting, nina.is_in) == (True, True)


def test_a_key_is_no_way_in_for_another_name(hosted):
    host = hosted(in_order())
    shared = host.phone("Ben").play()
    shared.type("call me Benny")
    shared.name = "Ben"
    assert shared.connect().name == "Benny"
    shared.name = "Cy"
    assert (shared.play().name, host.match.names) == ("Cy", ("Ada", "Benny", "Cy"))


def test_the_host_can_take_over_for_a_phone_that_has_died(hosted):
    host = hosted(in_order(moves="pass"))
    ben = host.phone("Ben").play()
    ben.drop()
    host.wait()
    assert "Ben now plays at the host." in host.type("add Ben")
    assert host.type("b1").startswith("Bravo one.")
    assert not ben.connect().state.may_move
    ben.leave()
    assert ben.play().is_waiting


@pytest.mark.parametrize("line", ["play for me", "end game", "undo", "hint", "call me Al", "pause"])
def test_a_guest_with_no_seat_touches_no_daily_try(hosted, line):
    host = hosted(None, "--daily", "--players", "Rosa")
    host.type("a1")
    guest, before = host.phone("Omar").play(), host.match.record
    assert guest.type(line) == "You have no seat in this game, and will play in the next."
    assert host.match.record == before


@pytest.mark.parametrize("line", ["play for me", "I'm leaving"])
def test_a_host_with_no_seat_does_not_mean_a_guests_by_me(hosted, line):
    host = hosted(in_order())
    host.phone("Ben").play(), host.phone("Ada").play()
    host.type("yes")
    assert "with the name" in host.type(line)
    assert host.match.lineup.players == ADA_AND_BEN


def test_the_set_up_keeps_a_guest_in_its_seat(hosted):
    host = hosted()
    host.phone("Anne-Marie").play()
    host.type("Ada, Anne Marie")
    assert "another device" in host.type("rename Anne-Marie to Zoe")
    host.type("start")
    assert (host.match.people, host.holder("Anne-Marie")) == (["Ada", "Anne-Marie"], "Anne-Marie")


def test_all_are_told_how_long_a_dropped_player_is_waited_for(hosted):
    host = hosted(in_order(players=THREE))
    ben, cat = host.phone("Ben").play(), host.phone("Cat").play()
    ben.drop()
    assert "in a minute" not in cat.heard
    way_on = "a bot will play. To go on now, say: play for Ben."
    assert host.type("pass").endswith(way_on)
    assert cat.heard.endswith("If Ben is not back in a minute, a bot will play.")
    assert (way_on in host.type("score"), way_on in host.type("help")) == (False, True)
    assert cat.type("call me Ada") == "The name Ada is taken, so nothing has changed."
