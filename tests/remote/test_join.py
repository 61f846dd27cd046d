"""`voicegame join`, against a real host."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.corpus import flite
from benchmarks.room import VOICEGAME, Game, Room, furnish
from benchmarks.table import QUIET, Host
from benchmarks.terminal import DOWN, Terminal
from tests.helpers import assert_refused, by_keyboard, eventually, in_order, played_out, written
from tests.remote.proxy import proxy  # noqa: F401
from voicegame.storage.saves import load


@pytest.fixture
def save(tmp_path):
    return written(in_order(first=1), tmp_path / "game.json")


@pytest.fixture
def host(tmp_path, save):
    with Host(tmp_path / "host", [*QUIET, "--resume", save]) as running:
        yield running


def join(home, *flags, env=os.environ):
    return Game(home, flags, env, "join")


def test_a_whole_game_with_a_guest_in_french(host, home, save):
    whole = played_out(load(save))
    with join(home, host.url, "--name", "Ben", "--lang", "fr", *QUIET) as ben:
        host.expect("joined", "Ben")
        for number, move in enumerate(whole.moves):
            seat = replace(whole, moves=whole.moves[:number]).replay()[0].turn
            (ben if seat else host).type(str(move))
            eventually(lambda number=number: len(ben.events("move")) > number, every=0.02)
        eventually(lambda: "On rejoue ?" in ben.output.read_text())
        host.type("quit")
        assert ben.process.wait() == 0
    assert load(save).moves == whole.moves
    assert "Fin de la partie" in ben.output.read_text()


def test_a_script_joins_plays_and_goes(host, home):
    done = by_keyboard("join", host.url, "--name", "Ben", typed="faster\nb1\nb2\ntake\nb3\n")
    assert (done.returncode, host.moves) == (0, ["B1", "B2", "take"])
    assert "Wait, it's Ada's turn." in done.stdout
    assert '"rate": 220' in (home / "settings.json").read_text()


def test_a_killed_guest_and_a_killed_host_both_come_back(tmp_path, home, save):
    flags = [*QUIET, "--resume", save]
    with Host(tmp_path / "host", flags) as first:
        with join(home, first.url, "--name", "Ben", *QUIET) as ben:
            ben.expect("said", "Welcome, Ben.")
            ben.process.kill()
        with join(home, first.url, *QUIET) as ben:
            ben.expect("said", "It's Ben's turn.")
            first.process.kill()
            ben.expect("said", "The link to the table is down.")
            ben.type("b1")
            with Host(tmp_path / "host", flags) as second:
                assert second.url == first.url
                ben.expect("move", "B1")
    assert list(map(str, load(save).moves)) == ["B1"]


def test_two_people_in_one_home_each_keep_their_own_key(host):
    def visit(name, *lines):
        return by_keyboard("join", host.url, "--name", name, typed="\n".join(lines)).stdout

    visit("Ben", "call me Benny")
    assert "Welcome, Cy." in visit("Cy")
    assert "Bravo one." in visit("Benny", "b1")
    assert "Wait, it's Benny's turn." in visit("cy", "b2")
    assert "Let them in?" not in host.output.read_text()


def test_only_quit_gives_up_a_turn(host, save):
    by_keyboard("join", host.url, "--name", "Ben", typed="b1\n")
    host.expect("said", "The seat is kept.")
    assert by_keyboard("join", host.url, typed="b2\nquit\n").returncode == 0
    host.expect("said", "Ben leaves. Goodbye, Ben! It's Ada's turn.")
    assert host.moves == ["B1", "B2"]


def test_a_refused_join_says_why_in_one_sentence(host):
    assert_refused(by_keyboard("join", host.url + "x"), "invitation")
    assert_refused(by_keyboard("join", "ftp://127.0.0.1/"), "neither an invitation nor a code")
    host.process.kill()
    host.process.wait()
    assert_refused(by_keyboard("join", host.url), "No table answers")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--listen nowhere", "not an address"), ("--listen 127.0.0.1 --port 70000", "not a port")],
)
def test_bad_flags_of_host(flags, cause):
    assert_refused(by_keyboard("host", *flags.split()), cause)


def test_a_port_in_use_is_told_of(host):
    port = host.url.partition("#")[0].rstrip("/").rpartition(":")[2]
    assert_refused(by_keyboard("host", "--listen", "127.0.0.1", "--port", port), "can't open")


@pytest.mark.needs("posix")
def test_a_guest_has_the_board_and_its_keys_and_the_host_a_qr_code(home, save):
    hosting = ["host", *QUIET, "--listen", "127.0.0.1", "--port", 0, "--resume", save]
    with Terminal(hosting, os.environ | {"VOICEGAME_HOME": str(home / "host")}) as host:
        host.expect("█ ▄▄▄▄▄ █")
        host.expect("Ben's turn")
        # A screen comes in pieces, from the top, and the invitation is at the bottom.
        invitation = re.compile(r"http\S+#[\w-]{22}")
        host.until(lambda: invitation.search(host.text))
        url = invitation.search(host.text)[0]
        with Terminal(["join", url, "--name", "Ben", *QUIET]) as ben:
            ben.expect("Esc menu")
            ben.send(DOWN + DOWN + "\r")
            ben.expect("Bravo one. Three one.")
            ben.expect("└────1")
            host.expect("└────1")


@pytest.mark.needs("room", "flite", "espeak")
def test_a_guest_says_the_code_and_plays_by_voice(host, home):
    furnish(home, rate=400)
    with (
        Room() as room,
        join(home, host.url.partition("#")[0], "--name", "Ben", env=room.env) as ben,
    ):
        ben.wait_until_listening()
        ben.type(host.code)
        host.expect("said", "Ben asks to join.")
        host.type("yes")
        ben.expect("said", "Welcome, Ben.")
        ben.settle()
        room.say(flite("Bravo two."))
        ben.expect("said", "Three two.")
    assert host.events("command")[-1]["source"] == "voice"
    assert host.events("heard") == []


@pytest.mark.needs("nginx")
def test_join_works_behind_nginx_with_tls(host, proxy):  # noqa: F811
    far = proxy(host.url)
    assert_refused(by_keyboard("join", far.url), "certificate")
    trusting = os.environ | {"SSL_CERT_FILE": str(far.certificate)}
    done = by_keyboard("join", far.url, "--name", "Ben", typed="b1\n", env=trusting)
    assert "Bravo one. Three one." in done.stdout


# Both ends live in namespaces of this test's own, so nothing reaches a real network.
TWO_COMPUTERS = """
set -e
ip link set lo up
unshare --net sh -c 'echo $$ > "$1/peer"; exec sleep 120' - "$1" &
trap 'kill $peer $game 2>/dev/null' EXIT
until [ -s "$1/peer" ]; do sleep 0.1; done
peer=$(cat "$1/peer")
ip link add near type veth peer name far netns $peer
ip address add 192.168.77.1/24 dev near
ip link set near up
nsenter -t $peer -n ip address add 192.168.77.2/24 dev far
nsenter -t $peer -n sh -c 'ip link set lo up; ip link set far up'
folder=$1; shift
mkfifo "$folder/typed"
VOICEGAME_HOME=$folder/host "$@" --keyboard --no-speech --resume "$folder/game.json" \
  --events "$folder/events" < "$folder/typed" > "$folder/said" &
game=$!
exec 3> "$folder/typed"
printf 'invite people\\nyes\\n' >&3
until grep -qs hosting "$folder/events"; do sleep 0.1; done
code=$(sed -n 's/.*"code": "\\([^"]*\\)".*/\\1/p' "$folder/events")
(until grep -q 'asks to join' "$folder/said"; do kill -0 $game; sleep 0.1; done; echo yes >&3) &
printf 'join a game\\n' | nsenter -t $peer -n "$@" --keyboard --no-speech || true
printf '%s\\nscore\\n' "$code" | nsenter -t $peer -n "$@" join --keyboard --no-speech --name Ben
"""


# One namespace of this test's own has all the addresses, so nothing reaches a real network.
ADDRESSES = """
import os, subprocess, sys
from pathlib import Path
from websockets.exceptions import WebSocketException
from benchmarks.room import Game
from benchmarks.table import QUIET, Guest

subprocess.run("ip link set lo up".split(), check=True)
home, vpn, public = "192.168.77.1", "100.64.0.1", "203.0.113.1"
for address in (home, vpn, public):
    subprocess.run(["ip", "address", "add", address, "dev", "lo"], check=True)
with Game(Path(sys.argv[1]), [*QUIET, *sys.argv[2:]], os.environ, "host") as host:
    url = host.expect("hosting")["url"]
    for own, peer in ((home, home), (vpn, vpn), (public, public), (public, home), (home, public)):
        try:
            with Guest(url.replace(home, own), source=peer, watches=True).seated():
                print("served")
        except (OSError, WebSocketException):
            print("refused")
"""


@pytest.mark.needs("namespaces")
@pytest.mark.parametrize(
    ("flags", "public"), [([], "refused"), (["--listen", "0.0.0.0"], "served")]
)
def test_no_public_address_or_peer_is_served_unless_asked_for(home, flags, public):
    command = ["unshare", "--user", "--map-root-user", "--net", sys.executable, "-c", ADDRESSES]
    done = subprocess.run([*command, home, *flags], capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["served", "served", public, public, public], done.stderr


@pytest.mark.needs("namespaces")
def test_a_table_is_found_on_a_home_network(tmp_path, save):
    command = ["unshare", "--user", "--map-root-user", "--net", "sh", "-c", TWO_COMPUTERS, "-"]
    done = subprocess.run(
        [*command, tmp_path, *VOICEGAME], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Type the table's code.") == 2
    assert "Welcome, Ben." in done.stdout
    assert "http://192.168.77.1:7447/#" in (tmp_path / "said").read_text()
