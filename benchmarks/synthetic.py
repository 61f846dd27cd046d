"""What nobody recorded, said by synthetic voices. The sentences in this file are model-written."""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.alignment import word_spans
from benchmarks.corpus import (
    HELD_OUT_VOICES,
    QUIET_END,
    SHARED,
    TUNING_VOICES,
    Case,
    is_held_out,
    spliced,
)
from benchmarks.voices import spoken
from engine import Card, Place, Rules
from engine.table import places_for
from voicegame.announcement import part
from voicegame.audio.samples import Samples
from voicegame.commands import YES_OR_NO
from voicegame.language import Language
from voicegame.situation import IN_PLAY, Situation
from voicegame.wording.narrator import Narrator, Style

IN_COMPANY = Situation(in_company=True, heeded=IN_PLAY - YES_OR_NO)
"""Several people play, and the game has asked nothing."""

_VOICES = TUNING_VOICES + HELD_OUT_VOICES
_PLACES = places_for(Rules(corners=True))
_ROWS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel")
# Spelt so that every voice says the letter, and the aligner's dictionary has it.
_LETTERS = ("eh", "bee", "sea", "dee", "e", "f", "gee", "h")
DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SENTENCES = (("i said", "to him"), ("we sat in", "last time"), ("they moved", "back home"))
_FLOWING_FOR_EACH_VOICE = 40
_CORRECTIONS_FOR_EACH_VOICE = 14
_PLACES_FOR_EACH_VOICE = 16
_NEW_VOICES_PLACES = 40

_ADVICE = (
    "Try delta one.",
    "Maybe echo two?",
    "It was bravo three!",
    "Not golf four!",
    "You should take it.",
    "Don't take it!",
    "I think it's alpha two.",
    "Go for charlie six.",
    "Bravo three, two five.",
    "Delta one was three four.",
)
_NEAR_MISSES = """
    Before. / Go for it. / Be fine. / See you. / A tool. / Anyone? / Everyone. / Be free.
    Defy. / Even. / If I've. / Age four. / Beef. / Seafood. / He won. / She won. / We too.
    Me too. / The one. / A few. / Eighty two. / Day one. / Be nice. / Deep fry. / Gee whiz.
    Thank you. / Cake. / Take care. / Take a look. / Fast. / Past it. / Parsley. / Bravo, you.
    Hotel room. / Golf club. / Charlie's here. / Help yourself. / All for one. / Tea for two.
    Easy one. / Not for me. / Done. / Gone. / Fun. / Um. / Uh huh. / Eat it. / See to it.
"""
# What a bystander calls out, with the command and the form that acts at once in party mode.
_BARE_ADVICE = {
    "Take it!": ("take", "I take the chain."),
    "Delta one!": ("D1", "Flip delta one."),
    "Hotel two!": ("H2", "Flip hotel two."),
}
_WIDER_VOCABULARY = {
    "Whose turn is it?": "turn",
    "What is face up?": "face-up",
    "What do I need?": "need",
    "What happened since my last turn?": "since",
    "My chains.": "my-chains",
    "What can I steal?": "steals",
    "What is left in row bravo?": "left B",
    "Is bravo three still there?": "there B3",
    "How many cards are left?": "count",
    "Who has two five?": "who-has 2/5",
    "Where was four six?": "where 4/6",
    "Flip any.": "flip-any",
    "Faster.": "raise rate",
    "Brief announcements.": "set detail brief",
    "Party mode.": "set party on",
    "Stop listening.": "stop-listening",
    "Stop.": "stop",
    "Pause.": "pause",
    "End the game.": "end",
    "Quit.": "quit",
}
_SHORT_COMMANDS = ("take", "pass", "undo", "score", "repeat", "help", "yes", "no", "skip", "hint")


def synthetic_cases() -> Iterator[Case]:
    for voice in _VOICES:
        yield from _said_by(voice)
        yield from _places(voice)
        yield from _flowing_letters(voice)
        yield from _corrections(voice)
        yield from _picture_faces(voice)
        yield from _places_and_their_likes(voice)
    yield from _shared_phrases("game", "everyday game wordings", Situation())
    yield from _shared_phrases("requests", "everyday requests", Situation())
    yield from _shared_phrases("table-talk", "table talk", IN_COMPANY)


def in_words(place: Place) -> str:
    return f"{_ROWS[_row_number(place)]} {DIGITS[place.column - 1]}"


def _row_number(place: Place) -> int:
    return ord(place.row) - ord("A")


def _case(kind: str, voice: str, text: str, *expect: str, party: bool = False) -> Case:
    return Case(kind, voice, text, expect, partial(spoken, text, voice), Situation(party=party))


def _said_by(voice: str) -> Iterator[Case]:
    for text in _ADVICE:
        yield _case("advice", voice, text)
    for text in map(str.strip, _NEAR_MISSES.strip().replace("\n", "/").split("/")):
        if is_held_out(text) == is_held_out(voice):
            yield _case("sound-alikes", voice, text)
    for text, (command, party_form) in _BARE_ADVICE.items():
        yield _case("bare advice, party", voice, text, party=True)
        yield _case("party forms", voice, party_form, command, party=True)
    for text, command in _WIDER_VOCABULARY.items():
        yield _case("wider vocabulary", voice, text, command)
    for command in _SHORT_COMMANDS:
        yield _case("short commands", voice, f"{command.title()}.", command)
    for row in _ROWS:
        yield _case("lone rows", voice, f"{row.title()}.", f"row {row[0].upper()}")


def _places(voice: str) -> Iterator[Case]:
    chance = Random(voice)
    for number, place in enumerate(chance.sample(_PLACES, _PLACES_FOR_EACH_VOICE)):
        text, other = in_words(place), chance.choice([p for p in _PLACES if p != place])
        if number % 4 == 0:
            yield _case("two places", voice, f"{text}, {in_words(other)}.", str(place), str(other))
        elif number % 4 == 1:
            yield _case("after a filler", voice, f"Um, {text}.", str(place))
        else:
            yield _case("synthetic places", voice, f"{text}.", str(place))


def _places_and_their_likes(voice: str) -> Iterator[Case]:
    """Each list of sound-alikes is by a model that had seen no other, nor `training/`."""
    for place in Random(voice).sample(_PLACES, _NEW_VOICES_PLACES):
        yield _case("new voices", voice, f"{in_words(place).capitalize()}.", str(place))
    name = "held-out.txt" if is_held_out(voice) else "tuning.txt"
    for text in (Path(__file__).with_name("sound_alikes") / name).read_text("utf-8").splitlines():
        yield _case("hardest sound-alikes", voice, text)


def _picture_faces(voice: str) -> Iterator[Case]:
    """Every face alone, and each animal after a place and in a question."""
    narrator, situation = Narrator(Language()), Situation(pictures=True)

    def case(kind: str, text: str, *expect: str) -> Case:
        return Case(kind, voice, text, expect, partial(spoken, text, voice), situation)

    def rehearsal(place: str, pause: float, face: str) -> Samples:
        return spliced(spoken(place, voice), pause, spoken(face, voice))

    chance = Random(voice)
    for card in (Card(v, h) for v in range(1, 10) for h in range(1, 10)):
        face = narrator.text(part("item-as-is", item=card), Style(pictures=True)).lower()
        yield case("picture faces", f"{face.capitalize()}.")
        if card.v == (card.h + len(voice)) % 9 + 1:
            place, pause = in_words(chance.choice(_PLACES)), chance.uniform(0.1, 0.7)
            sound = partial(rehearsal, place, pause, face)
            yield Case("rehearsed pictures", voice, f"{place}, {face}", (), sound, situation)
            yield case("picture questions", f"Where was {face}?", f"where {card}")


def _flowing_letters(voice: str) -> Iterator[Case]:
    chance = Random(voice)
    for place in chance.sample(_PLACES, _FLOWING_FOR_EACH_VOICE):
        before, after = chance.choice(_SENTENCES)
        words = f"{_LETTERS[_row_number(place)]} {DIGITS[place.column - 1]}"
        sound = partial(_cut_from_sentence, before, words, after, voice)
        yield Case("flowing letters", voice, words, (str(place),), sound)


def _cut_from_sentence(before: str, words: str, after: str, voice: str) -> Samples:
    """The cuts are made by forced alignment, and so are model-labelled."""
    sentence = f"{before} {words} {after}"
    sound = spoken(f"{sentence}.".replace(" eh ", " eigh "), voice)
    spans = word_spans(sound, sentence.replace(" eh ", " a. "))
    letter, digit = spans[len(before.split()) :][:2]
    return np.pad(sound[letter.start : digit.stop], QUIET_END)


def _corrections(voice: str) -> Iterator[Case]:
    """A place, a pause of 0.1 to 0.7 s, "no", and another place."""

    def sound(first: Place, pause: float, second: Place) -> Samples:
        correction = spoken(f"No, {in_words(second)}.", voice)
        return spliced(spoken(f"{in_words(first)}.", voice), pause, correction)

    chance = Random(voice)
    for number in range(_CORRECTIONS_FOR_EACH_VOICE):
        first, second = chance.sample(_PLACES, 2)
        pause = 0.1 * (1 + number % 7)
        name = f"{first}, {pause:.1f} s, {second}"
        yield Case("corrected", voice, name, (str(second),), partial(sound, first, pause, second))


def _shared_phrases(file: str, kind: str, situation: Situation) -> Iterator[Case]:
    """A held-out sentence gets a held-out voice. The few game wordings get each of them."""
    with (SHARED / "phrases" / f"{file}.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    for number, row in enumerate(rows):
        text, expect = row["text"], (row["expect"],) if row["expect"] else ()
        voices = HELD_OUT_VOICES if is_held_out(text) else TUNING_VOICES
        for voice in voices if file == "game" else [voices[number % len(voices)]]:
            yield Case(kind, voice, text, expect, partial(spoken, text, voice), situation)
