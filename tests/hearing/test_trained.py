import shutil

import pytest

from benchmarks.corpus import espeak, flite
from benchmarks.room import MODELS as DOWNLOADED
from benchmarks.setups import NO_DOWNLOAD, WHISPER, listener
from tests.hearing.test_listener import BOTH, acted
from tests.helpers import language
from voicegame.hearing.choice import Choice, load
from voicegame.hearing.graphs import MODELS
from voicegame.hearing.listener import Listener
from voicegame.hearing.trained import SMALL, is_learnt
from voicegame.hearing.utterance import Utterance
from voicegame.language import BUILT_IN, find_language
from voicegame.situation import Situation

pytestmark = pytest.mark.needs("flite")


def test_the_small_model_is_small():
    assert (MODELS / f"{SMALL}.onnx").stat().st_size < 3 * 10**6


@pytest.mark.parametrize("setup", BOTH)
@pytest.mark.parametrize("voice", ["rms", "awb", "slt"])
def test_words_that_sound_like_a_place_flip_nothing(setup, voice):
    for text in ("She won.", "Seven six."):
        assert acted(listener(setup), flite(text, voice)) == [], text


@pytest.mark.parametrize("setup", BOTH)
def test_a_set_up_gets_no_place_from_a_model(setup):
    utterance = Utterance(flite("Bravo three."), lead=0.6, seconds=1)
    for setting_up in (False, True):
        listener(setup).expect(Situation(setting_up=setting_up))
        chances = listener(setup).recognizers[-1].hear(utterance).chances
        assert any(phrase.commands[0].place for phrase in chances) != setting_up


@pytest.mark.needs("espeak")
@pytest.mark.parametrize(
    ("code", "text", "commands"),
    [
        ("es", "Bravo tres.", ["B3"]),
        ("es", "Tomar.", ["take"]),
        ("es", "Dos cinco.", []),
        ("fr", "Delta quatre.", ["D4"]),
        ("fr", "Répéter.", ["repeat"]),
        ("fr", "Il fait beau.", []),
    ],
)
def test_spanish_and_french_are_heard_with_no_download(code, text, commands):
    assert acted(listener(NO_DOWNLOAD, code), espeak(text, code)) == commands


@pytest.mark.needs("espeak")
def test_what_only_a_model_heard_is_still_written():
    sounds = (espeak(text, "fr") for text in ("Delta quatre.", "Prendre."))
    heard = [each for sound in sounds for each in listener(NO_DOWNLOAD, "fr").hear_recording(sound)]
    assert [each.text for each in heard] == ["D4", "prendre"]


def test_a_player_is_told_how_little_the_small_model_hears():
    told = []
    assert [each.name for each in load(Choice(language("es")), told.append)] == [SMALL]
    assert [each.message for each in told] == ["hears-little"]


@pytest.fixture
def with_other_rows(tmp_path):
    folder = shutil.copytree(BUILT_IN / "en", tmp_path / "en-xx")
    sentences = folder / "sentences.toml"
    text = sentences.read_text("utf-8").replace('word = ["bravo"]', 'word = ["banana"]')
    sentences.write_text(text, "utf-8")
    return find_language("en-xx", [tmp_path])


@pytest.mark.parametrize("setup", BOTH)
def test_words_that_no_model_learnt_are_left_to_the_search(setup, with_other_rows):
    assert (is_learnt(with_other_rows), is_learnt(language("en"))) == (False, True)
    whisper = DOWNLOADED / "whisper-base" if setup == WHISPER else None
    recognizers = load(Choice(with_other_rows, whisper=whisper), print)
    listening = Listener(recognizers, with_other_rows.vocabulary)
    (heard,) = listening.hear_recording(flite("Banana three."))
    assert (list(map(str, heard.commands)), heard.ask) == (["B3"], setup == NO_DOWNLOAD)
