"""`voicegame join`, against hosts that misbehave."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from socket import create_server
from time import monotonic

import pytest

from benchmarks.room import Game
from benchmarks.table import QUIET
from tests.helpers import Table, assert_refused, by_keyboard, in_order, language
from tests.page.scripted import Scripted
from voicegame.dialog.controls.menu import settings_now
from voicegame.dialog.effects import Remember
from voicegame.inputs import Chosen, Pressed, Typed
from voicegame.outlook import Outlook, in_words
from voicegame.remote import protocol, wire
from voicegame.runtime.environment import Environment
from voicegame.runtime.guest_seat import GuestSeat
from voicegame.runtime.wishes import Wishes

UNASKED = {"rate": 450, "speech_volume": 1, "language": "fr", "told": {"offer-voice": 1}}


@pytest.fixture
def mock(tmp_path):
    host = Scripted(tmp_path)
    yield host
    host.close()


def test_a_guest_keeps_only_what_its_own_player_asked_for(mock, home):
    with Game(home, [mock.url, *QUIET], os.environ, "join") as guest:
        mock.welcome()
        mock.send(protocol.Remember(settings=UNASKED))
        mock.send_state()
        for line in ("score", "faster"):
            guest.type(line)
            act = mock.next(protocol.Typed)
            mock.send(protocol.Remember(settings=UNASKED))
            mock.send(protocol.Done(id=act.id))
        mock.say("Done.")
        guest.expect("said", "Done.")
    assert json.loads((home / "settings.json").read_text()) == {"format": 1, "rate": 220}
    assert guest.output.read_text().count("so I have not kept it") == 1


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_setting_of_the_menu_is_known_for_a_wish(code):
    environment = Environment()
    environment.use_language(language(code))
    usual = Table(code=code)
    for command in settings_now(usual.dialog.table, usual.station):
        table = Table(in_order(), code=code, microphone=False)
        before = len(table.effects)
        table.step(Chosen(command))
        changes = [each.values for each in table.effects[before:] if isinstance(each, Remember)]
        chosen = wire.settings_to_keep(changes[0]) if changes else {}
        seat = GuestSeat(environment, microphone=False)
        seat.voices = 2
        seat.outlook = Outlook(menu=[in_words(environment.narrator, command)])
        wishes = Wishes(environment, seat)
        wishes.note(Pressed("enter"), "")
        assert wishes.granted(chosen) == chosen, command


def test_a_changed_key_and_a_yes_to_a_guess_are_wishes():
    environment = Environment()
    wishes = Wishes(environment, GuestSeat(environment, microphone=False))
    for lines, values in (
        (["change a key", "score", "k"], {"keys": {"score": "k"}}),
        (["fastre", "yes"], {"rate": 220}),
    ):
        for line in lines:
            wishes.note(Typed(line), "")
        assert wishes.granted(values) == values
    assert wishes.granted(["rate"]) == {}


def test_a_bit_more_and_undo_that_are_wishes():
    environment = Environment()
    wishes = Wishes(environment, GuestSeat(environment, microphone=False))
    for line, rate in (("speed 250", 250), ("a bit more", 290), ("undo that", 250), ("no", 190)):
        wishes.note(Typed(line), "")
        assert wishes.granted(["rate"]) == {"rate": rate}
        environment.settings_file.override(rate=rate)


@pytest.mark.parametrize("kind", ["no handshake", "no welcome", "only a welcome"])
def test_a_host_that_never_answers_is_told_of_and_given_up(mock, kind):
    with create_server(("127.0.0.1", 0)) as deaf, ThreadPoolExecutor() as pool:
        url = f"127.0.0.1:{deaf.getsockname()[1]}#secret" if kind == "no handshake" else mock.url
        joining = pool.submit(by_keyboard, "join", url)
        if kind == "only a welcome":
            mock.welcome()
        done = joining.result()
    assert done.stdout == "Waiting for the table to answer.\n"
    assert_refused(done, "answer")


def test_a_host_that_welcomes_and_drops_is_tried_ever_more_slowly(mock, home):
    times = []
    with Game(home, [mock.url, *QUIET], os.environ, "join"):
        for _ in range(5):
            mock.welcome()
            mock.send_state()
            times.append(monotonic())
            mock.cut()
    # A busy machine can only make a wait longer.
    assert times[-1] - times[0] > 0.2 + 0.4 + 0.8 + 1.6
