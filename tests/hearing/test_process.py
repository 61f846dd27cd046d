"""The real listening process, killed and suspended."""

from contextlib import closing

import psutil
import pytest

from tests.helpers import eventually, language
from voicegame.audio.messages import Recorded
from voicegame.audio.samples import silence
from voicegame.hearing import process
from voicegame.hearing.choice import Choice
from voicegame.inputs import Listening, Notice

CHOICE = Choice(language("en"))
QUIET = Recorded(silence(0.1), silence(0.1))


class Rig:
    def __init__(self):
        self.posted = []
        self.hearing = process.HearingProcess(CHOICE, self.posted.append)
        self.hearing.note_microphone(True)
        self.until(lambda: self.posted)

    @property
    def notices(self):
        return [each.part.message for each in self.posted if isinstance(each, Notice)]

    @property
    def helper(self):
        children = psutil.Process().children()
        return next(each for each in children if "voicegame.hearing.worker" in each.cmdline())

    def until(self, is_so):
        eventually(lambda: self.hearing.feed(QUIET) or is_so())

    def kill(self, notices):
        wanted = len(self.notices) + notices
        self.helper.kill()
        self.until(lambda: len(self.notices) == wanted)

    def close(self):
        self.hearing.close()


@pytest.fixture
def rig():
    with closing(Rig()) as opened:
        yield opened


def test_a_hang_is_told_of_and_the_command_asked_for_again(rig, caplog):
    # On Windows, an environment's Python only launches the real one.
    for each in (rig.helper, *rig.helper.children(recursive=True)):
        each.suspend()
    rig.until(lambda: len(rig.notices) == 2)
    assert rig.notices == ["hearing-stalled", "hearing-back"]
    assert "did not answer" in caplog.text


@pytest.mark.parametrize("is_asked_for", [True, False])
def test_hearing_that_was_given_up_is_tried_again(rig, monkeypatch, is_asked_for):
    for _ in range(3):
        rig.kill(notices=2)
    rig.kill(notices=1)
    assert rig.notices[-1] == "hearing-failed"
    assert Listening((), has_failed=True) in rig.posted
    if is_asked_for:
        rig.hearing.use(CHOICE)
    else:
        monkeypatch.setattr(process, "RETRY_SECONDS", 0)
    rig.until(lambda: rig.notices[-1] == "hearing-back")
    assert rig.posted[-2] == Listening(("pocketsphinx",))
