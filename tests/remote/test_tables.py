"""Which table is which, across runs of the host."""

import pytest

from tests.helpers import in_order
from voicegame.announcement import TroubleError

NEW_GAME = ["--players", "Ada,Ben", "--deck", "mini"]


@pytest.fixture
def quit_midway(hosted):
    host = hosted(None, *NEW_GAME)
    ben = host.phone("Ben").play()
    host.type("quit")
    assert "Continue the unfinished game" in host.restart("--no-ceremony")
    return host, ben


@pytest.mark.parametrize("answer", ["no", "new game", "daily deal"])
def test_a_new_table_has_a_new_invitation(quit_midway, answer):
    host, ben = quit_midway
    assert (host.secret != ben.secret, ben.connect().is_waiting) == (True, True)
    host.type(answer)
    assert ben.heard.endswith("That invitation is not this table's, or no longer is.")
    assert host.phone("Cy").play().is_in


def test_a_game_that_goes_on_keeps_its_guests_and_both_invitations(quit_midway):
    host, ben = quit_midway
    ben.connect()
    host.type("yes")
    assert (ben.is_in, host.holder("Ben")) == (True, "Ben")
    early = host.phone("Cy")
    early.secret = ben.secret
    assert (early.play().is_in, host.phone("Di").play().is_in) == (True, True)


@pytest.mark.parametrize("then", [[], ["no"], ["yes"]])
def test_a_host_killed_between_games_resumes_the_same_table(hosted, then):
    host = hosted(None, "--players", "Old,Game")
    host.restart(*NEW_GAME)
    ben = host.phone("Ben").play()
    host.type("end game", "yes")
    ben.type("yes")
    for line in then:
        host.type(line)
    host.restart()
    assert (host.secret, host.match.people) == (ben.secret, ["Ada", "Ben"])
    assert (ben.connect().is_in, host.holder("Ben")) == (True, "Ben")


def test_a_host_killed_before_the_first_game_resumes_the_same_table(hosted):
    host = hosted()
    ben = host.phone("Ben").play()
    host.restart()
    assert (host.secret, ben.connect().is_in, host.table.stage.people) == (
        ben.secret,
        True,
        ["Ben"],
    )


def test_a_table_that_was_closed_after_its_game_is_not_resumed(hosted):
    host = hosted(None, *NEW_GAME)
    host.type("end game", "yes", "quit")
    with pytest.raises(TroubleError, match="nothing-to-resume"):
        host.restart()


def test_two_hosts_in_one_home_each_keep_their_guests(hosted, tmp_path):
    hosts = [hosted(None, *NEW_GAME, "--save", tmp_path / name) for name in "ab"]
    guests = [host.phone("Ben").play() for host in hosts]
    for host, guest, name in zip(hosts, guests, "ab", strict=True):
        host.restart("--resume", tmp_path / name)
        guest.secret = ""
        assert guest.connect().is_in


def test_a_moment_says_nothing_of_the_records_and_differs_between_games(hosted):
    moments = []
    for _ in range(2):
        host = hosted(in_order())
        watcher = host.phone("Gran").watch()
        moments.append((watcher.state.moment, watcher.state.turn))
        host.type("end game", "yes")
        host.kill()
    assert (len(host.table.records.results), moments[0]) == (2, moments[1])
    host.start(*NEW_GAME)
    watcher = host.phone("Gran").watch()
    first = watcher.state.moment
    host.type("end game", "yes", "yes")
    assert watcher.state.moment != first
