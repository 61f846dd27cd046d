from contextlib import closing

import numpy as np
import pytest

from benchmarks.room import MODELS
from engine import Card, Place
from tests.helpers import language
from voicegame.announcement import Earcon, Tune, TuneKind, part
from voicegame.audio.samples import PLAY_RATE
from voicegame.settings import Detail, Preferences
from voicegame.speaking.clips import clips_of, sound_of
from voicegame.speaking.earcons import card_tone, earcon
from voicegame.speaking.synthesiser import Synthesiser
from voicegame.speaking.tunes import tune
from voicegame.wording.narrator import Narrator, Style


@pytest.fixture(scope="module")
def synthesiser():
    with closing(Synthesiser("en")) as opened:
        yield opened


def pitch(sound):
    return np.abs(np.fft.rfft(sound.sum(axis=1))).argmax()


@pytest.mark.parametrize(
    "sound", [*map(earcon, Earcon), *(tune(Tune(k)) for k in TuneKind), card_tone(Card(1, 1))]
)
def test_sounds_are_even_and_free_of_clicks(sound):
    assert 0.15 < np.abs(sound).max() <= 0.96
    assert np.abs(sound[[0, -1]]).max() < 0.005


def test_each_event_has_its_own_sound():
    assert len({earcon(kind).tobytes() for kind in Earcon}) == len(Earcon)


def test_a_cards_tone_shows_both_its_numbers():
    pitches = [pitch(card_tone(Card(v, 5))) for v in range(1, 10)]
    assert pitches == sorted(set(pitches), reverse=True)
    sides = [np.subtract(*np.abs(card_tone(Card(5, h))).max(axis=0)) for h in range(1, 10)]
    assert sides == sorted(set(sides), reverse=True)


@pytest.mark.needs("espeak")
def test_the_longest_brief_flip_lasts_a_second_and_a_half_at_most(synthesiser):
    settings, narrator = Preferences(detail=Detail.BRIEF), Narrator(language("en"))
    flip = part("flipped", place=Place("F", 7), face=Card(7, 7)).sounding(Earcon.ADDS)
    clips = clips_of(flip, narrator.text(flip, Style(Detail.BRIEF, spoken=True)), settings)
    sounds = [sound_of(c, lambda text, c=c: synthesiser.render(text, c.rate, 0)) for c in clips]
    assert 0.8 < len(np.trim_zeros(np.concatenate(sounds)[:, 0])) / PLAY_RATE <= 1.5


@pytest.mark.needs("espeak")
def test_rate_and_voice_change_the_speech(synthesiser):
    usual, fast, other = (
        synthesiser.render("Whose turn is it?", *how) for how in [(190, 0), (450, 0), (190, 1)]
    )
    assert len(fast) < 0.55 * len(usual)
    assert not np.array_equal(usual[:4000], other[:4000])


@pytest.mark.needs("espeak")
def test_markup_in_a_name_is_spoken_as_text(synthesiser):
    marked, plain = (synthesiser.render(text, 190, 0) for text in ("<b>[[Ada]]", " b   Ada  "))
    assert len(marked) == pytest.approx(len(plain), rel=0.05)


@pytest.mark.needs("espeak", "piper")
def test_a_natural_voice_comes_first_and_a_broken_one_is_left_out(synthesiser, tmp_path):
    with closing(Synthesiser("en", [tmp_path, MODELS / "piper-en"])) as natural:
        assert natural.voices() == synthesiser.voices() + 1
        assert 0.4 < len(natural.render("Bravo three.", 190, 0)) / PLAY_RATE < 2
