"""People who have read nothing, from the greeting to the titles and on to the next day."""

import re
from pathlib import Path

import pytest

from benchmarks.room import Game, Room, furnish
from tests.catalogues import BUILT_IN, moved, write_catalogue
from tests.room.player import Player, synthesised
from voicegame.storage.saves import load
from voicegame.understanding.words import squash

pytestmark = pytest.mark.needs("room", "flite", "espeak", "whisper", "meaning")

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
ROWS = {"A": "alpha", "B": "bravo", "C": "charlie", "D": "delta", "E": "echo"}
FLIPS = ("I'll go with {}.", "Let's try {}.", "Okay, {}.", "I'll have {}, please.", "Give me {}.")
TAKES = ("I'll take it.", "Okay, I'll take those.")


@pytest.fixture(autouse=True)
def with_the_sentence_model(home):
    """The tests' usual catalogue hides it from the game, even when it is installed."""
    write_catalogue(home, {"minilm-en": moved(BUILT_IN["minilm-en"], "nowhere://none/")})


def talker(room, game):
    return Player(room, game, yes=synthesised("Yes, that's right.")[0])


def in_own_words(move, number):
    if move == "take":
        return synthesised(TAKES[number % len(TAKES)])
    return synthesised(FLIPS[number % len(FLIPS)].format(f"{ROWS[move.row]} {move.column}"))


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
        maria = talker(room, game)
        maria.tell("Hi, I'm Maria.", "i-am Maria", ["Maria"])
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
        maria.play_to_the_end(save, in_own_words)
        game.settle()
    print(said := transcript(game))
    assert "Learner steals Coach's chain!" in said
    assert re.search(r"Game over! .*Maria.* amazing", said)
    phrases = {squash(phrase) for phrase in re.findall(r"`(.+?)`", MANUAL)}
    assert [each for each in maria.sentences if squash(each) in phrases] == []
    maria.assert_at_most(repeats=1, questions=3)


def test_an_evening_and_the_next_day(home):
    furnish(home, "whisper-base", "minilm-en", rate=400, music_volume=0)
    with Room() as room:
        with Game(home, ["--seed", 4, "--no-ceremony"], room.env) as game:
            game.wait_until_listening()
            family = talker(room, game)
            names = ["Maria", "Tom", "Grandpa"]
            family.tell("Maria, Tom and Grandpa.", "names Maria Tom Grandpa", names)
            family.tell("Let's play.", "start")
            reworded = ("Add Nina.", "Please add Nina.", "Nina is joining us.")
            family.say([synthesised(text)[0] for text in reworded], "add Nina", ["Nina"])
            (save,) = (home / "saves").glob("*.json")
            family.play_to_the_end(save, in_own_words)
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
    assert "Three people." in said
    assert [each.name for each in load(save).players] == [*names, "Nina"]
    assert "The small deck. Ready?" in said
    assert [each.name for each in load(second).players] == [*names, "Nina"]
    assert '"deck": "small"' in second.read_text()
    assert re.search(r"^After two games: \w+, one win\.", said, re.MULTILINE)
    assert re.match(r"Welcome back\. .* with one win\. .* Same as last time\?", greeting)
    # Grandpa and Nina are often misheard, and may each cost three repeats.
    family.assert_at_most(repeats=6, questions=2)
