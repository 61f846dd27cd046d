from pathlib import Path

import numpy as np
import pytest

from benchmarks import korean
from benchmarks.corpus import flite
from benchmarks.room import Game, Room, furnish
from tests.helpers import MINI, dealt, played_out, written
from tests.room.player import play_to_the_end, say
from voicegame.audio.samples import RATE

pytestmark = pytest.mark.needs("room", "flite", "espeak")


@pytest.mark.needs("whisper")
def test_real_people_play_from_the_first_flip_to_the_titles(home, tmp_path):
    furnish(home, "whisper-base", rate=290)
    save = tmp_path / "game.json"
    flags = ["--players", "Ada,Ben", "--deck", "mini", "--seed", 4, "--no-ceremony", "--save", save]
    with Room(echo=True) as room, room.recording() as speaker, Game(home, flags, room.env) as game:
        game.process.stdin.close()
        game.process.stdin = None
        game.wait_until_listening()
        play_to_the_end(room, game, save)
        game.settle()
        for move in game.events("move"):
            assert any(0 < at - move["time"] < 3 for at in speaker)
    print(transcript := game.output.read_text())
    assert "Game over!" in transcript
    assert "amazing" in transcript.partition("Game over!")[2]


def test_a_first_run_by_voice_alone(home, tmp_path):
    """With no download, from the greeting through the tutorial to a game against a bot."""
    save = tmp_path / "game.json"
    with Room() as room, Game(home, ["--seed", 4, "--save", save], room.env) as game:

        def tell(text, command):
            say(room, game, [flite(text, voice) for voice in ("rms", "awb")], command)

        game.expect("listening")
        assert "megabytes" in game.events("said")[0]["text"]
        tell("No thanks.", "no")
        tell("Tutorial.", "tutorial")
        for _ in range(4):
            tell("Speak faster.", "raise rate")
        tell("Alpha one.", "A1")
        tell("Bravo two.", "B2")
        game.expect("said", "Flip it again")
        for text, command in [("Alpha one.", "A1"), ("Delta one.", "D1"), ("Bravo two.", "B2")]:
            tell(text, command)
        tell("Take the chain.", "take")
        tell("Just me.", "people 1")
        tell("Hard bot.", "level hard")
        tell("Start the game.", "start")
        game.settle()
        time = np.arange(2 * RATE, dtype=np.float32) / RATE
        room.say(np.pad(0.2 * np.sin(1400 * time + 9 * np.sin(5 * time)), RATE))
        game.expect("said", "shuffle")
        tell("Skip it.", "skip")
        play_to_the_end(
            room, game, save, lambda move, _: [flite(words_for(move), v) for v in ("rms", "awb")]
        )
        game.settle()
    print(transcript := game.output.read_text())
    assert "Learner steals Coach's chain!" in transcript
    assert "Play again?" in transcript
    assert {event["source"] for event in game.events("command")} == {"voice", "bot"}


@pytest.mark.needs("whisper", "meaning")
def test_a_whole_game_in_words_that_are_not_in_the_manual(home, tmp_path):
    furnish(home, "whisper-base", "minilm-en", rate=290)
    save = tmp_path / "game.json"
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")

    def in_own_words(text):
        assert text.lower().rstrip(".?") not in manual.lower()
        return [flite(text, voice) for voice in ("rms", "awb")]

    def move_in_own_words(move, number):
        if move == "take":
            return in_own_words("Okay, I'll take those.")
        lead_in = ("I'll go with", "Let's try", "Okay,", "Give me")[number % 4]
        return in_own_words(f"{lead_in} {words_for(move)}")

    yes, _ = in_own_words("Yes, that is right.")
    with Room(echo=True) as room, Game(home, ["--seed", 4, "--save", save], room.env) as game:
        game.wait_until_listening()
        for text, command in [
            ("Could you teach me this game?", "tutorial"),
            ("Okay, alpha one.", "A1"),
            ("Let's try bravo two.", "B2"),
        ]:
            say(room, game, in_own_words(text), command, yes)
        game.expect("said", "Flip it again")
        for text, command in [
            ("I'll have alpha one.", "A1"),
            ("Alpha two, sorry, delta one.", "D1"),
            ("I think it was at bravo two.", "B2"),
            ("Okay, I'll take those.", "take"),
            ("Hello, I'm Olivia.", "i-am Olivia"),
            ("I think we are ready to begin.", "start"),
            ("Skip that please.", "skip"),
            ("Can you tell me who is ahead?", "score"),
        ]:
            say(room, game, in_own_words(text), command, yes)
        play_to_the_end(room, game, save, move_in_own_words, yes)
        game.settle()
    print(transcript := game.output.read_text())
    assert "Olivia" in transcript.partition("Learner steals")[2]
    assert "Play again?" in transcript


def words_for(move):
    if move == "take":
        return "Take the chain."
    row = {"A": "Alpha", "B": "Bravo", "C": "Charlie", "D": "Delta"}[move.row]
    return f"{row} {move.column}."


def test_a_whole_game_through_vosk_in_a_language_from_outside(home, tmp_path):
    furnish(home, rate=450, detail="brief")
    save = written(dealt(MINI, 4), tmp_path / "game.json")

    def sounds_of(move, _):
        words = "모자" if move == "take" else korean.words_for(move)
        return [korean.spoken(words, rate) for rate in (175, 200, 220)]

    with Room() as room, Game(home, ["--resume", save, *korean.flags(home)], room.env) as game:
        assert game.wait_until_listening()["recognizer"] == "vosk"
        play_to_the_end(room, game, save, sounds_of, yes=korean.spoken("네", 200))
        game.settle()
    assert "다시 할까요?" in game.output.read_text()


@pytest.mark.parametrize(
    ("code", "ending"), [("en", "Play again?"), ("es", "¿Otra partida?"), ("fr", "On rejoue ?")]
)
def test_a_whole_game_by_keyboard_with_speech(home, tmp_path, code, ending):
    furnish(home, rate=450, effects_volume=0, music_volume=0)
    flags = [
        "--resume",
        written(dealt(MINI, 4), tmp_path / "game.json"),
        "--keyboard",
        "--lang",
        code,
    ]
    moves = played_out(dealt(MINI, 4)).moves
    with Room() as room, room.recording() as speaker, Game(home, flags, room.env) as game:
        for move in moves:
            game.type(move)
        game.expect("over")
        game.expect("said", ending)
        game.settle()
    # Every face is spoken, however fast the moves come.
    assert len(speaker) > 30 * len(moves)
