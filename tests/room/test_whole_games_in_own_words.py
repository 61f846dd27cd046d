"""People who have read nothing, from the greeting to the titles and on to the next day."""

import re
from pathlib import Path

import pytest

from benchmarks.corpus import flite
from benchmarks.room import Game, Room, furnish
from tests.room.player import play_to_the_end, say
from voicegame.understanding.words import squash

pytestmark = pytest.mark.needs("room", "flite", "espeak", "whisper", "meaning")

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
ROWS = {"A": "alpha", "B": "bravo", "C": "charlie", "D": "delta", "E": "echo"}
FLIPS = ("I'll go with {}.", "Let's try {}.", "Okay, {}.", "I'll have {}, please.", "Give me {}.")
TAKES = ("I'll take it.", "Okay, I'll take those.")


class Talker:
    def __init__(self, room, game):
        self.room, self.game = room, game
        self.sentences = []

    def voices(self, sentence):
        self.sentences.append(sentence)
        return [flite(sentence, voice) for voice in ("rms", "awb")]

    def tell(self, sentence, command):
        say(self.room, self.game, self.voices(sentence), command, self.yes)

    @property
    def yes(self):
        return self.voices("Yes, that's right.")[0]

    def sounds_of(self, move, number):
        if move == "take":
            return self.voices(TAKES[number % len(TAKES)])
        return self.voices(FLIPS[number % len(FLIPS)].format(f"{ROWS[move.row]} {move.column}"))

    def play(self, save):
        play_to_the_end(self.room, self.game, save, self.sounds_of, self.yes)


def transcript(game):
    lines = (
        f"> {event['text']}" if event["type"] == "heard" else event["text"]
        for event in game.events()
        if event["type"] in ("heard", "said")
    )
    return "\n".join(lines)


def test_a_first_game_with_no_sentence_from_the_manual(home, tmp_path):
    furnish(home, "whisper-base", "minilm-en", rate=340, bot_delay=0)
    save = tmp_path / "game.json"
    with Room(echo=True) as room, Game(home, ["--seed", 4, "--save", save], room.env) as game:
        game.wait_until_listening()
        maria = Talker(room, game)
        maria.tell("Hi, I'm Maria.", "i-am Maria")
        maria.tell("Could you teach me the game?", "tutorial")
        maria.tell("Okay, alpha one.", "A1")
        maria.tell("Let's try bravo two.", "B2")
        game.expect("said", "Flip it again")
        maria.tell("I'll go with alpha one.", "A1")
        maria.tell("Alpha two, sorry, delta one.", "D1")
        maria.tell("It was at bravo two.", "B2")
        maria.tell("I'll take it.", "take")
        maria.tell("Sure, go ahead.", "yes")
        game.expect("said", "goes first")
        maria.tell("So who's winning?", "score")
        maria.play(save)
        game.settle()
    print(said := transcript(game))
    assert "Learner steals Coach's chain!" in said
    assert re.search(r"Game over! .*Maria.* amazing", said)
    phrases = {squash(phrase) for phrase in re.findall(r"`(.+?)`", MANUAL)}
    assert [each for each in maria.sentences if squash(each) in phrases] == []


def test_an_evening_and_the_next_day(home):
    furnish(home, "whisper-base", "minilm-en", rate=400, music_volume=0)
    with Room() as room:
        with Game(home, ["--seed", 4, "--no-ceremony"], room.env) as game:
            game.wait_until_listening()
            family = Talker(room, game)
            family.tell("Maria, Tom and David.", "names Maria Tom David")
            family.tell("Let's play.", "start")
            family.tell("Add Susan.", "add Susan")
            (save,) = (home / "saves").glob("*.json")
            family.play(save)
            family.tell("Small deck.", "deck small")
            family.tell("Start the game.", "start")
            (second,) = set((home / "saves").glob("*.json")) - {save}
            family.tell("Okay, bravo two.", "B2")
            family.tell("End the game.", "end")
            family.tell("Who has won tonight?", "tally")
            game.settle()
        print(said := transcript(game))
        with Game(home, [], room.env) as game:
            greeting = game.expect("said")["text"]
    print(greeting)
    assert "Three people. Maria, Tom, and David" in said
    assert "Maria, Tom, David, and Susan, with the small deck." in said
    assert '"deck": "small"' in second.read_text()
    assert re.search(r"^After two games: \w+, one win\.", said, re.MULTILINE)
    assert re.match(r"Welcome back\. .* with one win\. .* Same as last time\?", greeting)
