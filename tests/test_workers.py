import logging
from queue import SimpleQueue

import pytest

from tests.helpers import eventually
from voicegame.processes.failures import LogFile
from voicegame.processes.workers import StartAllowance, Worker
from voicegame.storage.home import Home


def test_a_helper_gets_longer_after_each_start_that_fails():
    allowance = StartAllowance(6)
    assert [allowance.next() for _ in range(5)] == [6, 12, 24, 30, 30]
    allowance.reset()
    assert allowance.next() == 6


HELPER = """
import os, signal, time
from voicegame.processes.workers import serve

def main(link):
    while True:
        order = link.receive()
        print("a library's noise")
        if order == "hang":
            time.sleep(1000)
        if order == "die":
            os.kill(os.getpid(), signal.SIGTERM)
        link.send(int(order) * 2)

serve(main)
"""


@pytest.fixture
def helper(tmp_path, monkeypatch, caplog):
    (tmp_path / "doubler.py").write_text(HELPER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    replies = SimpleQueue()
    worker = Worker("doubler", replies.put)
    yield worker, lambda: replies.get(timeout=60)
    worker.stop()


def test_a_helpers_printing_stays_out_of_its_messages(helper):
    worker, reply = helper
    worker.send("21")
    assert reply() == 42


def test_an_exception_is_logged_without_what_was_said(helper, caplog):
    worker, reply = helper
    worker.send("my secret")
    assert reply() is None
    assert "ValueError" in caplog.text
    assert "in main" in caplog.text
    assert "secret" not in caplog.text


def test_a_death_is_logged_with_its_status(helper, caplog):
    worker, reply = helper
    worker.send("die")
    assert reply() is None
    assert "doubler ended with status" in caplog.text


def test_a_hung_helper_blocks_nobody_and_shows_it(helper, caplog):
    worker, _ = helper
    worker.send("hang")
    worker.send(bytes(10**6))
    eventually(lambda: worker.stalled_seconds > 0.3)
    worker.give_up()
    assert "doubler did not answer" in caplog.text


def test_the_log_keeps_only_its_end(tmp_path):
    path = tmp_path / "new" / "helpers.log"
    log_file = LogFile(path)
    for letter in "abc":
        log_file.emit(logging.makeLogRecord({"msg": letter * 30_000}))
    kept = {each.name: each.read_text().split()[2:] for each in path.parent.iterdir()}
    assert kept == {"helpers.log": ["c" * 30_000], "helpers.log.1": ["b" * 30_000]}
    assert all(Home(path.parent).owns(path.with_name(name)) for name in kept)


def test_a_log_that_cannot_be_written_says_nothing(tmp_path, capsys):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "helpers.log"):
        LogFile(path).emit(logging.makeLogRecord({"msg": "lost"}))
    assert capsys.readouterr() == ("", "")
