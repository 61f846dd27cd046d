"""The announcer with the real synthesiser, and PortAudio in the virtual room."""

from contextlib import closing
from queue import SimpleQueue
from types import SimpleNamespace

import psutil
import pytest

from benchmarks.room import Room
from tests.helpers import eventually
from voicegame.announcement import Earcon, Keep
from voicegame.audio.devices import Devices
from voicegame.audio.messages import Wanted
from voicegame.inputs import Notice, QuestionPut, Quiet, Speaking
from voicegame.settings import Preferences
from voicegame.speaking import announcer
from voicegame.speaking.clips import Clip, without_first
from voicegame.speaking.synthesiser import Synthesiser

LONG = "This sentence goes on for long enough to be interrupted " * 20


def clip(text, *, vital=False):
    return Clip(text, (), vital, Preferences(rate=450))


@pytest.fixture
def rig(monkeypatch):
    with Room() as room:
        for name in ("PULSE_SERVER", "ALSA_CONFIG_PATH"):
            monkeypatch.setenv(name, room.env[name])
        posted, played = SimpleQueue(), []
        synthesiser = Synthesiser("en")
        with (
            closing(Devices(Wanted(False, True), lambda _: None)) as devices,
            closing(announcer.Announcer(devices, synthesiser, posted.put)) as speaking,
        ):
            play = devices.play

            def note_and_play(samples):
                if len(samples):
                    played.append(speaking._playing.clip.text)
                return play(samples)

            devices.play = note_and_play

            def until(wanted):
                return list(iter(lambda: posted.get(timeout=60), wanted))

            yield SimpleNamespace(announcer=speaking, played=played, until=until, room=room)


@pytest.mark.needs("room", "espeak")
@pytest.mark.parametrize(
    ("keep", "spared"), [(Keep.VITAL, ["one", "two"]), (Keep.LATEST, ["two"]), (Keep.NOTHING, [])]
)
def test_an_interruption_spares_what_it_is_told_to(rig, keep, spared):
    rig.announcer.say([clip(LONG), clip("one", vital=True)], 1)
    rig.announcer.say([clip("two", vital=True), clip("Again?")], 2, QuestionPut(7))
    eventually(lambda: rig.played)
    rig.announcer.interrupt(keep)
    assert QuestionPut(7) not in rig.until(Quiet(2))
    assert rig.played == [LONG, *spared]


@pytest.mark.needs("room", "espeak")
def test_a_question_is_put_as_its_last_sentence_begins(rig):
    rig.announcer.cue([clip("cue")])
    rig.announcer.say([clip("titles"), clip(LONG)], 1, QuestionPut(7))
    assert not any(isinstance(each, Quiet) for each in rig.until(QuestionPut(7)))
    assert rig.played == ["cue", "titles", LONG]


@pytest.mark.needs("room", "espeak")
def test_a_lost_speaker_is_told_of_before_the_quiet(rig):
    rig.announcer.say([clip(LONG)], 1)
    eventually(lambda: rig.played)
    rig.room.kill_server()
    assert rig.until(Quiet(1))[-1] == Speaking(0)


@pytest.mark.needs("room", "espeak")
def test_a_lost_voice_is_sought_with_nothing_to_say(rig, monkeypatch):
    monkeypatch.setattr(announcer, "RETRY_SECONDS", 0.5)
    rig.announcer.say([clip("one")], 1)
    voices = rig.until(Quiet(1))[0]
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONHOME", "/nowhere")
        (helper,) = (c for c in psutil.Process().children() if "speaking" in c.cmdline()[-1])
        helper.kill()
        rig.announcer.say([clip("two")], 2)
        notice, lost = rig.until(Quiet(2))
    assert (isinstance(notice, Notice), lost) == (True, Speaking(0))
    assert rig.until(voices) == []
    assert rig.played == ["one"]


def test_words_that_were_cued_are_not_said_twice_and_keep_their_sound():
    place = Clip("Bravo three.", (Earcon.FLIP,), True, Preferences())
    (face,) = without_first([place, clip("Two five.")])
    assert (face.text, face.sounds) == ("Two five.", (Earcon.FLIP,))
