import numpy as np
import pytest

from benchmarks import korean
from benchmarks.room import Game, Room, furnish
from tests.helpers import MINI, dealt, played_out, written
from tests.room.player import Player, Sentence, synthesised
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
        player = Player(room, game)
        player.play_to_the_end(save)
        game.settle()
        for move in game.events("move"):
            assert any(0 < at - move["time"] < 3 for at in speaker)
    print(transcript := game.output.read_text())
    assert "Game over!" in transcript
    assert "amazing" in transcript.partition("Game over!")[2]
    player.assert_at_most(repeats=1, questions=2)


def test_a_first_run_by_voice_alone(home, tmp_path):
    """With no download, from the greeting through the tutorial to a game against a bot."""
    save = tmp_path / "game.json"
    with Room() as room, Game(home, ["--seed", 4, "--save", save], room.env) as game:
        player = Player(room, game)
        game.expect("listening")
        assert "megabytes" in game.events("said")[0]["text"]
        player.tell("No thanks.", "no")
        player.tell("Tutorial.", "tutorial")
        for _ in range(4):
            player.tell("Speak faster.", "raise rate")
        player.tell("Alpha one.", "A1")
        player.tell("Bravo two.", "B2")
        game.expect("said", "Flip it again")
        for text, command in [("Alpha one.", "A1"), ("Delta one.", "D1"), ("Bravo two.", "B2")]:
            player.tell(text, command)
        player.tell("Take the chain.", "take")
        player.tell("Just me.", "people 1")
        player.tell("Hard bot.", "level hard")
        player.tell("Start the game.", "start")
        game.settle()
        time = np.arange(2 * RATE, dtype=np.float32) / RATE
        room.say(np.pad(0.2 * np.sin(1400 * time + 9 * np.sin(5 * time)), RATE))
        game.expect("said", "shuffle")
        player.tell("Skip it.", "skip")
        player.play_to_the_end(save, lambda move, _: synthesised(words_for(move)))
        game.settle()
    print(transcript := game.output.read_text())
    assert "Learner steals Coach's chain!" in transcript
    assert "Play again?" in transcript
    assert {event["source"] for event in game.events("command")} == {"voice", "bot"}
    # PocketSphinx takes one voice's alpha one for delta one, which is a question and a repeat.
    player.assert_at_most(repeats=4, questions=6)


def words_for(move):
    if move == "take":
        return "Take the chain."
    row = {"A": "Alpha", "B": "Bravo", "C": "Charlie", "D": "Delta"}[move.row]
    return f"{row} {move.column}."


def test_a_whole_game_through_vosk_in_a_language_from_outside(home, tmp_path):
    furnish(home, rate=450, detail="brief")
    save = written(dealt(MINI, 4), tmp_path / "game.json")

    def at_rate(words, rate):
        return Sentence(words, f"rate {rate}", korean.spoken(words, rate))

    def tries_for(move, _):
        words = "모자" if move == "take" else korean.words_for(move)
        return [at_rate(words, rate) for rate in (175, 200, 220)]

    with Room() as room, Game(home, ["--resume", save, *korean.flags(home)], room.env) as game:
        assert game.wait_until_listening()["recognizer"] == "vosk"
        player = Player(room, game, yes=at_rate("네", 200))
        player.play_to_the_end(save, tries_for)
        game.settle()
    assert "다시 할까요?" in game.output.read_text()
    # Vosk doubts about a third of these sixteen synthetic moves.
    player.assert_at_most(repeats=1, questions=9)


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
