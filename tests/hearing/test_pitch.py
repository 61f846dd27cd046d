import numpy as np
import pytest

from voicegame.audio.samples import RATE
from voicegame.hearing.pitch import Melody

TUNES = [[(0, 1), (4, 1), (7, 2), (12, 1)], [(5, 2), (4, 1), (2, 1), (0, 3), (2, 1)]]


def hummed(tune, hertz, noise_db, seed=0):
    """With a waver, a glide into each note, overtones and white noise."""
    steps = np.repeat([step for step, _ in tune], [round(0.3 * RATE * n) for _, n in tune])
    glided = np.convolve(np.pad(steps, 300, "edge"), np.ones(601) / 601, "valid")
    waver = 0.25 * np.sin(2 * np.pi * 5.5 * np.arange(len(steps)) / RATE)
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** ((glided + waver) / 12)) / RATE
    hum = 0.1 * (0.6 * np.sin(phase) + np.sin(2 * phase) + 0.3 * np.sin(3 * phase))
    noise = np.random.default_rng(seed).normal(0, hum.std() / 10 ** (noise_db / 20), len(hum))
    return (hum + noise).astype(np.float32)


def notes_of(sound):
    melody = Melody()
    for at in range(0, len(sound) - 512, 512):
        melody.feed(sound[at : at + 512])
    return melody.notes()


@pytest.mark.parametrize("tune", TUNES)
@pytest.mark.parametrize("hertz", [82, 130, 247, 440])
@pytest.mark.parametrize("noise_db", [30, 3])
def test_a_hum_gives_its_notes(tune, hertz, noise_db):
    assert notes_of(hummed(tune, hertz, noise_db)) == tuple(tune)


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(2 * RATE, np.float32),
        np.random.default_rng(1).normal(0, 0.1, 2 * RATE).astype(np.float32),
        hummed([(0, 6)], 200, 30),
    ],
    ids=["silence", "noise", "one note"],
)
def test_no_clear_tune_gives_no_notes(sound):
    assert notes_of(sound) == ()
