import numpy as np
import pytest

from benchmarks.corpus import bare, flite
from benchmarks.room import Game, Room
from voicegame.audio.mute_watch import MuteWatch
from voicegame.audio.samples import RATE, decibels, silence


def warnings(*stretches):
    watch, sound = MuteWatch(), np.concatenate(stretches)
    return sum(watch.has_gone_mute(sound[at : at + 256]) for at in range(0, len(sound), 256))


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 3e-4, round(seconds * RATE)).astype(np.float32)


@pytest.mark.needs("flite")
def test_a_noise_gate_is_not_taken_for_a_muted_microphone():
    speech = bare(flite("I wonder where the two five was, because I saw it just now. " * 2))
    gated = speech + hiss(len(speech) / RATE)
    assert warnings(*[gated, silence(5)] * 5) == 0
    assert warnings(hiss(4), gated, silence(5)) == 1


@pytest.mark.needs("room", "espeak")
def test_the_speaker_is_never_given_digital_silence(home):
    flags = ["--players", "Ada", "--no-ceremony", "--keyboard"]
    with Room() as room, Game(home, flags, room.env) as game:
        game.expect("quiet")
        with room.taping("speaker") as tape:
            game.next(lambda event: False, seconds=2)
    _, sound = tape.since(0)
    idle = sound[-RATE // 2 :]
    assert idle.any()
    assert decibels(idle) < -75
