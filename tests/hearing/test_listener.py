import shutil
from contextlib import closing

import numpy as np
import pytest

from benchmarks import korean
from benchmarks.corpus import QUIET_END, bare, flite, read
from benchmarks.echo import echo_of, own_voice
from benchmarks.holding import ECHOES, Table
from benchmarks.room import MODELS
from benchmarks.setups import NO_DOWNLOAD, WHISPER, listener
from engine import Place
from tests.fitted import FITTED
from tests.helpers import language
from voicegame.announcement import TroubleError
from voicegame.audio.samples import RATE, at_peak, silence
from voicegame.commands import YES_OR_NO, Action, flip
from voicegame.hearing.choice import Choice, find_vosk_model, load
from voicegame.hearing.decoding import Decoder
from voicegame.hearing.echo import BLOCK, EchoGuard
from voicegame.hearing.listener import Listener
from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Heard, Notice, PlaceHeard, SoundEnded
from voicegame.language import find_language
from voicegame.situation import IN_PLAY, Situation, Topic
from voicegame.speaking.synthesiser import Synthesiser
from voicegame.understanding.meaning.matcher import LazyMatcher

pytestmark = pytest.mark.needs("flite")
BOTH = [NO_DOWNLOAD, pytest.param(WHISPER, marks=pytest.mark.needs("whisper"))]
B3 = Place("B", 3)
VOCABULARY = language("en").vocabulary
SETTING_UP = {"setting_up": True, "topic": Topic.PLAYERS, "heeded": frozenset(Action)}


def acted(listening, sound, played=None, **situation):
    listening.expect(Situation(**situation))
    found = listening.hear_recording(sound, played)
    return [str(command) for heard in found if not heard.ask for command in heard.commands]


def with_pause(first, seconds, second, before_second=()):
    pieces = [bare(flite(first)), silence(seconds), before_second, bare(flite(second))]
    return np.pad(np.concatenate(pieces, dtype=np.float32), RATE)


def notices(sound, played=None):
    listening = Listener(listener(NO_DOWNLOAD).recognizers, VOCABULARY)
    return list(listening.feed(sound, np.zeros_like(sound) if played is None else played))


@pytest.mark.parametrize("setup", BOTH)
@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("Bravo three.", ["B3"]),
        ("Flip hotel two.", ["H2"]),
        ("Take.", ["take"]),
        ("What do I need?", ["need"]),
        ("Two five.", []),
        ("Bravo three, two five.", []),
        ("Try delta one.", []),
        ("Could somebody pass me the crisps?", []),
    ],
)
def test_commands_are_heard_and_talk_is_not(setup, text, commands):
    assert acted(listener(setup), flite(text)) == commands


@pytest.mark.needs("whisper")
@pytest.mark.parametrize(
    ("text", "commands"),
    [("I didn't catch any of that.", ["repeat"]), ("Try delta one.", [])],
)
def test_in_company_what_is_said_again_is_for_the_game_but_advice_is_no_move(text, commands):
    assert acted(listener(WHISPER), flite(text), in_company=True) == []
    assert acted(listener(WHISPER), with_pause(text, 4, text), in_company=True) == commands


@pytest.mark.needs("whisper")
def test_in_company_a_place_that_is_named_twice_amid_other_words_gets_an_answer():
    listening = listener(WHISPER)
    listening.expect(Situation(in_company=True))
    sound = with_pause("My friend is in charlie five.", 4, "She just said charlie five.")
    first, second = listening.hear_recording(sound)
    assert (first.is_for_game, second.is_for_game, second.acts) == (False, True, ())


def test_one_syllable_of_talk_is_no_place():
    assert acted(listener(NO_DOWNLOAD), flite("Great.", "awb")) == []


@pytest.mark.parametrize("setup", BOTH)
def test_two_places_in_one_breath(setup):
    listener(setup).expect(Situation())
    (heard,) = listener(setup).hear_recording(flite("Bravo three, delta one."))
    assert (list(map(str, heard.commands)), heard.ask) == (["B3", "D1"], setup == NO_DOWNLOAD)


@pytest.mark.parametrize("setup", BOTH)
def test_a_pause_between_row_and_column(setup):
    assert acted(listener(setup), with_pause("Bravo", 0.9, "three")) == ["B3"]
    assert acted(listener(setup), with_pause("Bravo", 2.2, "three")) == ["row B"]
    listener(setup).expect(Situation(patient=True))
    (heard,) = listener(setup).hear_recording(with_pause("Bravo", 2.2, "three"))
    assert list(map(str, heard.commands)) == ["B3"]


@pytest.mark.parametrize("setup", BOTH)
@pytest.mark.parametrize("pause", [0.37, 0.7])
def test_any_card_can_be_rehearsed_slowly(setup, pause):
    sound = with_pause("Bravo three", pause, "Nine one")
    assert acted(listener(setup), sound) == []


@pytest.mark.parametrize("setup", BOTH)
@pytest.mark.parametrize("pause", [0.2, 0.7])
def test_a_corrected_place_is_never_flipped(setup, pause):
    listener(setup).expect(Situation())
    (heard,) = listener(setup).hear_recording(with_pause("Bravo three", pause, "No, bravo four"))
    assert heard.commands == (flip(Place("B", 4)),)
    assert acted(listener(setup), with_pause("Bravo three", pause, "No")) == []


@pytest.mark.needs("espeak")
@pytest.mark.parametrize("setup", BOTH)
@pytest.mark.parametrize("echo", ECHOES)
def test_a_place_is_told_early_and_settled_once_while_the_game_says_it(setup, echo):
    with closing(Synthesiser("en")) as synthesiser:
        table = Table(listener(setup), echo, synthesiser)
        early, final = table.say(flite("Bravo three."))
        assert (early.place, final.commands, final.ask) == (B3, (flip(B3),), False)
        early, final = table.say(with_pause("Bravo three", 0.6, "No, delta one"))
        assert early.place == B3
        assert flip(B3) not in final.commands


def test_an_early_place_is_settled_even_if_the_listening_stops():
    listening, sound = (
        Listener(listener(NO_DOWNLOAD).recognizers, VOCABULARY),
        flite("Bravo three."),
    )
    assert PlaceHeard(B3) in list(listening.feed(sound, np.zeros_like(sound)))
    listening.expect(Situation(heeded=frozenset()))
    assert Heard("") in list(listening.feed(silence(0.1), silence(0.1)))


@pytest.mark.parametrize("setup", BOTH)
def test_a_place_is_heard_over_a_television(setup):
    news = "And in the north it will rain all day, with a cold wind coming in from the sea by night"
    sound = at_peak(flite(news, "slt"), 0.07)
    place = at_peak(flite("Bravo three."), 0.5)
    sound[2 * RATE : 2 * RATE + len(place)] += place
    listener(setup).expect(Situation())
    found = listener(setup).hear_recording(sound)
    assert [command for heard in found for command in heard.commands] == [flip(B3)]


@pytest.mark.parametrize("setup", BOTH)
def test_only_near_speech_that_is_not_understood_is_clear(setup):
    remark = flite("My uncle grows tomatoes.")
    hiss = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    pieces = [remark, flite("Whose turn is it?"), remark * np.float32(0.1), hiss]
    listener(setup).expect(Situation(in_company=True))
    sound = np.concatenate([np.pad(each, RATE) for each in pieces])
    near, turn, *others = listener(setup).hear_recording(sound)
    assert (near.commands, near.is_clear, near.is_for_game) == ((), True, False)
    assert list(map(str, turn.commands)) == ["turn"]
    assert not any(heard.is_clear for heard in others)


@pytest.mark.needs("whisper")
def test_talk_is_not_passed_on_after_stop_listening():
    listener(WHISPER).expect(Situation(heeded=frozenset({Action.START_LISTENING})))
    assert listener(WHISPER).hear_recording(flite("My uncle grows tomatoes.")) == []
    assert listener(WHISPER).hear_recording(flite("Start listening."))


@pytest.mark.needs("whisper")
@pytest.mark.parametrize(
    ("text", "situation", "commands"),
    [
        ("Um, bravo three.", {}, ["B3"]),
        ("Done.", {}, []),
        ("Go for it.", {"heeded": IN_PLAY - YES_OR_NO}, []),
        ("Would you mind telling me what the score is at the moment?", {}, ["score"]),
        ("It was bravo three.", {}, []),
        ("It was bravo three.", {"topic": Topic.PLACE}, ["B3"]),
        ("Would you mind telling me what the score is?", {"topic": Topic.SONG}, []),
        ("Who is ahead of the others?", {"topic": Topic.SONG}, []),
        ("What am I supposed to sing?", {"topic": Topic.SONG}, ["rules draw"]),
        ("Three.", {"topic": Topic.COLUMN}, ["number 3"]),
        ("Maria and Peter.", SETTING_UP, ["names Maria Peter"]),
    ],
)
def test_everyday_words_are_heard_in_context(text, situation, commands):
    assert acted(listener(WHISPER), flite(text), **situation) == commands


@pytest.mark.needs("espeak")
def test_with_a_headset_an_answer_right_after_the_question_is_left_whole():
    played = np.pad(own_voice(3, pause=0), (0, RATE))
    answer = bare(flite("Yes."))
    microphone = np.pad(answer, (3 * RATE, RATE - len(answer)))
    guard = EchoGuard()
    blocks = zip(microphone.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    assert np.array_equal(np.concatenate([guard.clean(*each) for each in blocks]), microphone)


@pytest.mark.parametrize("setup", BOTH)
def test_the_hiss_that_starts_a_face_keeps_a_rehearsal_whole(setup):
    hiss = np.diff(np.random.default_rng(0).normal(0, 0.01, RATE // 6)).astype(np.float32)
    sound = with_pause("Bravo three", 0.8, "Nine one", before_second=hiss)
    assert acted(listener(setup), sound) == []


@pytest.mark.needs("shared", "whisper")
@pytest.mark.parametrize(
    ("code", "clip"), [("es", "nato-es/allison-D1"), ("fr", "nato-fr/june-D1")]
)
def test_other_languages_are_heard(code, clip):
    assert acted(listener(WHISPER, code), read(f"{clip}.flac")) == ["D1"]


@pytest.mark.needs("espeak")
@pytest.mark.parametrize("setup", BOTH)
def test_the_game_does_not_obey_itself_in_a_reverberant_room(setup):
    played = own_voice(40, pause=1.5)
    assert acted(listener(setup), echo_of(played), played) == []


@pytest.mark.needs("whisper")
@pytest.mark.parametrize(
    ("text", "in_quiet", "over_the_game"),
    [
        ("I didn't get to catch that.", ["repeat"], []),
        ("Could you be quiet now?", ["stop"], ["stop"]),
        ("Okay, bravo three.", ["B3"], ["B3"]),
    ],
)
def test_over_the_games_voice_only_phrases_and_stopping_count(text, in_quiet, over_the_game):
    judge = Decoder(
        listener(WHISPER).recognizers, VOCABULARY, LazyMatcher(VOCABULARY, None, FITTED)
    )
    judge.expect(Situation())
    utterance = Utterance(bare(flite(text)), seconds=1.5, sounding=1.5, peak=-10, room=-70)
    for is_over_echo, commands in ((False, in_quiet), (True, over_the_game)):
        _, heard = judge.hear(utterance, Situation(), is_over_echo=is_over_echo)
        assert list(map(str, heard.commands)) == commands


@pytest.mark.needs("espeak")
def test_an_echo_that_cannot_be_cancelled_is_noticed():
    played = own_voice(50, pause=1.5)
    # A delay that keeps jumping, as over a poor wireless link.
    chance, stretches = np.random.default_rng(0), []
    for start in range(0, len(played), RATE // 2):
        late = chance.integers(RATE // 4, RATE // 3)
        stretches.append(np.pad(played, (late, 0))[start : start + RATE // 2])
    found = notices(np.concatenate(stretches)[: len(played)], played)
    assert [each.part.message for each in found if isinstance(each, Notice)] == ["echo-too-strong"]
    assert not any(getattr(each, "commands", ()) and not each.ask for each in found)


@pytest.mark.parametrize(("gain", "hint"), [(0.012, "microphone-faint"), (25, "microphone-clips")])
def test_a_badly_set_microphone_gets_one_hint(gain, hint):
    sound = np.tile(np.clip(flite("Bravo three.") * np.float32(gain), -1, 1), 5)
    assert [each.part.message for each in notices(sound) if isinstance(each, Notice)] == [hint]


def test_a_hum_is_sensed_by_its_level():
    hum = 0.05 * np.sin(np.arange(3 * RATE, dtype=np.float32) / 16)
    (ended,) = [e for e in notices(np.pad(hum, 4 * QUIET_END)) if isinstance(e, SoundEnded)]
    assert ended.seconds == pytest.approx(3, abs=0.2)


@pytest.mark.parametrize(("topic", "steps"), [(Topic.SONG, [0, 7]), (None, [])])
def test_notes_are_taken_only_of_a_song(topic, steps):
    time = np.arange(RATE // 2, dtype=np.float32) / RATE
    tune = np.concatenate([0.1 * np.sin(2 * np.pi * hertz * time) for hertz in (200, 300)])
    sound = np.pad(tune, 2 * RATE)
    listening = Listener(listener(NO_DOWNLOAD).recognizers, VOCABULARY)
    listening.expect(Situation(topic=topic))
    (ended,) = [e for e in listening.feed(sound, np.zeros_like(sound)) if isinstance(e, SoundEnded)]
    assert [step for step, _ in ended.notes] == steps


@pytest.mark.needs("espeak")
def test_vosk_decodes_real_audio():
    told = []
    recognizers = load(Choice(korean.LANGUAGE, vosk=korean.model()), told.append)
    listening = Listener(recognizers, korean.LANGUAGE.vocabulary)
    assert ([each.name for each in recognizers], told) == (["vosk"], [])
    for place in ("A3", "B1", "C3", "D1"):
        assert acted(listening, korean.spoken(korean.words_for(Place.parse(place)))) == [place]
    assert acted(listening, korean.spoken("모자")) == ["take"]
    assert acted(listening, flite("Could somebody pass me the crisps?")) == []


@pytest.mark.needs("espeak")
def test_vosk_is_offered_every_spelling_that_it_knows(tmp_path):
    folder = shutil.copytree(korean.LANGUAGE.folders[0], tmp_path / "ko")
    words = (folder / "commands.toml").read_text("utf-8")
    spellings = words.replace('["원숭이"]', '["unknown", "원숭이", "카메라 부산"]')
    (folder / "commands.toml").write_text(spellings, "utf-8")
    respelt, told = find_language("ko", [tmp_path]), []
    listening = Listener(load(Choice(respelt, korean.model()), told.append), respelt.vocabulary)
    assert told == []
    for text in ("원숭이 자동차", "카메라 부산 자동차"):
        (heard,) = listening.hear_recording(korean.spoken(text))
        assert heard.commands == (flip(Place("B", 1)),)


@pytest.mark.needs("espeak", "whisper")
def test_vosk_stays_first_when_whisper_is_there():
    recognizers = load(Choice(korean.LANGUAGE, korean.model(), MODELS / "whisper-base"), print)
    assert [each.name for each in recognizers] == ["vosk", "whisper"]


def test_a_model_folder_a_level_off_is_found(tmp_path):
    model = korean.model()
    assert [find_vosk_model(near) for near in (model.parent, model / "am")] == [model, model]
    with pytest.raises(TroubleError, match="not-a-model"):
        find_vosk_model(tmp_path)


def test_a_wrong_model_is_explained_and_left_out(tmp_path):
    for name in ("large/am/final.mdl", "large/graph/HCLG.fst", "broken/am/final.mdl"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("")
    for folder, reason in [
        (korean.model(), "model-other-language"),
        (tmp_path / "large", "model-ignores-grammar"),
        (tmp_path / "broken", "model-unusable"),
    ]:
        told = []
        recognizers = load(Choice(language("en"), vosk=folder), told.append)
        assert [each.message for each in told] == [reason]
        assert [each.name for each in recognizers] == ["pocketsphinx"]
