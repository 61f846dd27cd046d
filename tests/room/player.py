"""Somebody at the microphone, who counts each time that the game did not understand at once."""

from itertools import cycle, islice
from typing import NamedTuple

from benchmarks.corpus import flite, read
from engine import Level, bot_move
from voicegame.audio.samples import Samples
from voicegame.storage.saves import load

PEOPLE = ("allison", "barry", "christine")
VOICES = ("rms", "awb")
SPELLERS = ("awb", "slt", "rms")
NATO = """
    Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike
    November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu
"""
MOST_TRIES = 3
# On a busy machine the answer is late. A player who spoke again would be out of step from then on.
HEARING_SECONDS = 15
# The game asks before these however well it heard them.
ALWAYS_CONFIRMED = {"end"}


class Sentence(NamedTuple):
    text: str
    speaker: str
    sound: Samples

    def __str__(self):
        return f'"{self.text}" ({self.speaker})'


def synthesised(text, voices=VOICES):
    # Flite would rhyme Nina with China.
    pronounced = text.replace("Nina", "Neena")
    return [Sentence(text, voice, flite(pronounced, voice)) for voice in voices]


def spellings_of(name):
    """In NATO words, since bare letters are misheard."""
    words = {word[0]: word for word in NATO.split()}
    spelling = ", ".join(words[letter] for letter in name.upper())
    return synthesised(f"It's spelled {spelling}.", SPELLERS)


def recordings_of(move, turn):
    """Real people take turns to say the places. Nobody recorded "take"."""
    if move == "take":
        files = {voice: f"synthetic/synth-{voice}-take.flac" for voice in ("john", "slt")}
    else:
        people = [PEOPLE[(turn + n) % len(PEOPLE)] for n in range(len(PEOPLE))]
        files = {person: f"nato/{person}-{move}.flac" for person in people}
    return [Sentence(str(move), speaker, read(file)) for speaker, file in files.items()]


class Player:
    def __init__(self, room, game, yes=None):
        self.room = room
        self.game = game
        self.yes = yes or synthesised("Yes.")[0]
        self.sentences = []
        self.repeats = []
        self.questions = []

    def tell(self, text, command, names=()):
        self.say(synthesised(text), command, names)

    def say(self, tries, command, names=()):
        """Try each sentence in turn until the game acts, and spell any of the names that it missed.

        Only "stop" is said while the game speaks. Any other move by voice fails the test.
        """
        for sentence in islice(cycle(tries), MOST_TRIES):
            start = len(self.game.events())
            done = self._try(sentence, command)
            events = self.game.events()[start:]
            account = f"{sentence} for {command}: {_account(events)}"
            assert set(_spoken_moves(events)) <= {command}, f"a wrong move from {account}"
            if any(_is_doubt(event) for event in events):
                self.questions.append(account)
            if done == command:
                return
            if misheard := _misheard(names, command, done):
                for name in misheard:
                    self.repeats.append(account)
                    self.say(spellings_of(name), f"spell {name}")
                return
            self.repeats.append(account)
        raise AssertionError(f"{command} was not heard in {MOST_TRIES} tries.\n{self._troubles()}")

    def play_to_the_end(self, save, tries_for=recordings_of):
        """Move for every person, with a perfect memory, until the titles."""
        while not self.game.events("over"):
            self.game.settle()
            record = load(save)
            view = record.replay()[0].view
            if view.is_over or record.players[view.turn].bot:
                self.game.next(lambda event: event["type"] == "move", seconds=1)
                continue
            number = len(record.moves)
            move = bot_move(view, record.sightings(), Level.HARD, 0, number)
            self.say(tries_for(move, number), str(move))
            assert load(save).moves[: number + 1] == (*record.moves, move)

    def assert_at_most(self, *, repeats, questions):
        print(troubles := self._troubles())
        assert len(self.repeats) <= repeats, troubles
        assert len(self.questions) <= questions, troubles

    def _troubles(self):
        lines = [
            f"Sentences: {len(self.sentences)}",
            f"Repeats: {len(self.repeats)}",
            *self.repeats,
            f"Questions: {len(self.questions)}",
            *self.questions,
        ]
        return "\n".join(lines)

    def _try(self, sentence, command):
        """The command that the game acts on, if any. The right question gets a yes."""
        if command != "stop":
            self.game.settle()
        kind, heard = self._answer_to(sentence)
        if (kind, heard) == ("unsure", command):
            self.game.settle()
            kind, heard = self._answer_to(self.yes, ignored="yes" if command != "yes" else None)
        elif kind == "unsure" and command == "yes":
            # Saying it again would agree to the wrong question.
            self.game.settle()
            self._answer_to(synthesised("No, that's wrong.")[0])
        return heard if kind == "command" else None

    def _answer_to(self, sentence, ignored=None):
        """The type and the command of the event that a sentence leads to."""

        def is_answer(event):
            is_spoken = event["type"] == "unsure" or event.get("source") == "voice"
            return is_spoken and event["command"] != ignored

        self.sentences.append(sentence.text)
        self.game.catch_up()
        self.room.say(sentence.sound)
        answer = self.game.next(is_answer, HEARING_SECONDS)
        if not answer:
            return None, None
        # The event comes before its announcement. Until that begins, the game only seems quiet.
        self.game.next(lambda event: event["type"] in ("said", "quiet"), HEARING_SECONDS)
        return answer["type"], answer["command"]


def _is_doubt(event):
    return event["type"] == "unsure" and event["command"] not in ALWAYS_CONFIRMED


def _misheard(names, command, done):
    """The names that are missing from the right kind of command."""
    words = done.split() if done else []
    if words[:1] != command.split()[:1]:
        return []
    return [name for name in names if name not in words]


def _account(events):
    steps = [
        f"{event['type']} {event.get('text') or event['command']!r}"
        for event in events
        if event["type"] in ("heard", "unsure") or event.get("source") == "voice"
    ]
    return ", ".join(steps) or "nothing heard"


def _spoken_moves(events):
    source = None
    for event in events:
        source = event.get("source", source)
        if event["type"] == "move" and source == "voice":
            yield event["move"]
