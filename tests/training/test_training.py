"""All of `training/` that needs no PyTorch."""

from itertools import islice

import pytest

from benchmarks.corpus import HELD_OUT_VOICES, TUNING_VOICES, real_cases
from benchmarks.room import MODELS as DOWNLOADED
from training.clips import ORDERS, Order, synthetic_clips
from training.near_words import near_words
from training.scenes import Scenes, may_be_a_place
from training.texts import Label, Writer
from training.voices import ESPEAK
from training.whisper_graphs import write_graphs
from voicegame.hearing.graphs import MODELS
from voicegame.hearing.kinds import LANGUAGES, Kind


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("bravo three", Label(Kind.PLACE_IN_WORDS, 1, 2)),
        ("H nine", Label(Kind.PLACE_IN_LETTERS, 7, 8)),
        ("bravo three no four", Label(Kind.PLACE_IN_A_SENTENCE, 1, 3)),
        ("bravo three delta one", Label(Kind.TWO_PLACES)),
        ("take it", Label(Kind.TAKE)),
        *((talk, Label()) for talk in ("i'll take it", "try delta one", "done", "B two two one")),
    ],
)
def test_the_grammar_labels_a_text(words, label):
    assert Writer("en").label(words) == label


@pytest.mark.parametrize(
    ("words", "is_left_out"), [("bravo free", True), ("B free", False), ("bravo you", False)]
)
def test_a_place_in_an_accent_is_not_taught_as_talk(words, is_left_out):
    assert may_be_a_place(words, "en") == is_left_out


def test_a_numbers_near_words_are_no_number_in_any_accent():
    near = near_words("three", ["two", "three", "four"])
    assert {"thief", "agree"} <= set(near)
    assert {"three", "tree", "free", "tea"}.isdisjoint(near)


@pytest.mark.needs("shared")
def test_nothing_is_learnt_that_is_measured_on_or_whose_licence_would_bind_the_weights():
    assert {each.voice for each in ORDERS}.isdisjoint(TUNING_VOICES + HELD_OUT_VOICES)
    cases = [each for each in real_cases() if each.kind != "talk"]
    learnt = {each.speaker for each in cases if each.is_learnt}
    assert len(learnt) > 20
    assert learnt.isdisjoint({"allison", "barry", *(c.speaker for c in cases if c.held_out)})


@pytest.mark.needs("shared", "espeak")
def test_the_same_seed_gives_the_same_scenes():
    said = [clip for code in LANGUAGES for clip in synthetic_clips(Order(ESPEAK, code, 90), 1)]
    voices = (ESPEAK, "kal16", "norman", "somebody", "talk/1")
    clips = [clip._replace(voice=voice) for clip in said for voice in voices]

    def scenes(seed):
        return [(s.sound.tobytes(), s.label) for s in islice(Scenes(clips, [seed]), 20)]

    assert scenes(1) == scenes(1) != scenes(2)


@pytest.mark.needs("whisper")
def test_whispers_graphs_point_into_the_files_of_the_catalogue(tmp_path):
    write_graphs(DOWNLOADED / "whisper-base", tmp_path)
    for path in (MODELS / "whisper").glob("*.onnx"):
        assert path.read_bytes() == (tmp_path / path.name).read_bytes()
