"""Says what one utterance means, with all that is known of the table."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Thread

from engine import Place
from voicegame.audio.samples import silence
from voicegame.commands import MOVES, SET_UP_ANSWERS, Action
from voicegame.hearing.nearness import Nearness
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.repetition import Repetition
from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Heard
from voicegame.situation import Situation, Topic
from voicegame.understanding import speech
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.guessing import Matcher
from voicegame.understanding.habit import Habit
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.speech import Opinion
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import squash

_NOT_IN_SET_UP = MOVES | {Action.FACE}
# A lone number is not heeded in play. It stays in the grammar so that it is not taken for a place.
_NOT_IN_PLAY = SET_UP_ANSWERS - {Action.NUMBER}
_LONGEST_COMMAND_SECONDS = 2.8
_PATIENT_LENGTH = 1.3
_SHORTEST_WORD_SECONDS = 0.2
_DISTINCT_DB = 18.0


class Decoder:
    def __init__(
        self, recognizers: Sequence[Recognizer], vocabulary: Vocabulary, matcher: Matcher | None
    ) -> None:
        """The last recogniser decides."""
        self._recognizers = recognizers
        self._vocabulary = vocabulary
        # With no free reading there is nothing for it to match.
        self._matcher = matcher if any(each.reads_freely for each in recognizers) else None
        self._interpreter = Interpreter(vocabulary, self._matcher)
        self._fillers = {squash(each.spellings[0]) for each in vocabulary.slots["filler"]}
        self._grammar_for: tuple[bool, tuple[str, ...], bool] | None = None
        self.forget()

    def forget(self) -> None:
        self._habit = Habit()
        self._nearness = Nearness()
        self._repetition = Repetition(self._vocabulary)

    def expect(self, situation: Situation) -> None:
        names, pictures = situation.names, situation.pictures
        if self._grammar_for == (situation.setting_up, names, pictures):
            return
        self._grammar_for = (situation.setting_up, names, pictures)
        without = _NOT_IN_SET_UP if situation.setting_up else _NOT_IN_PLAY
        self._grammar = Grammar(self._vocabulary, names, without=without, pictures=pictures)
        for recognizer in self._recognizers:
            recognizer.prepare(self._grammar)

    def warm_up(self) -> None:
        """The first decoding is the slowest, and so is the first guess at a meaning."""
        for recognizer in self._recognizers[-1:]:
            recognizer.hear(Utterance(silence(0.5)))
        if self._matcher:
            # The first time, this takes seconds, and the grammar can be heard meanwhile.
            Thread(target=self._interpreter.warm_up, daemon=True).start()

    def glance(self, utterance: Utterance, situation: Situation) -> Place | None:
        phrase = self._recognizers[-1].glance(utterance)
        chances = {phrase: 1.0} if phrase else {}
        return place_to_flip(speech.by_sound(Opinion(chances=chances), situation))

    def hear(
        self, utterance: Utterance, situation: Situation, *, is_over_echo: bool
    ) -> tuple[Opinion, Heard]:
        recognizer = self._recognizers[-1]
        # A television, or what is left of our own voice, counts only where it is a command.
        may_be_nobody = is_over_echo or self._nearness.is_far(utterance)
        longest = _LONGEST_COMMAND_SECONDS if may_be_nobody else recognizer.longest_seconds
        if utterance.seconds <= longest * (_PATIENT_LENGTH if situation.patient else 1):
            opinion = recognizer.hear(utterance, situation.prompted)
        else:
            opinion = Opinion()
        heard = speech.by_sound_and_words(opinion, situation, self._grammar, self._interpreter)
        if is_over_echo and not _is_stop(heard):
            # The game's own sentences are much like the everyday words that it listens for.
            heard = speech.by_sound(opinion, situation)
        if heard.commands:
            return opinion, self._habit.applied(replace(heard, is_clear=True), situation)
        has_words = opinion.has_words and situation.topic is not Topic.SONG
        is_clear = has_words and not may_be_nobody and _is_distinct(utterance)
        if is_clear and self._repetition.is_again(heard, utterance):
            heard = speech.said_again(opinion, situation, self._grammar, self._interpreter)
        return opinion, replace(
            heard, is_clear=is_clear, is_for_game=is_clear and heard.is_for_game
        )

    def is_disputed(self, heard: Heard, utterance: Utterance) -> bool:
        """Whether another recogniser is sure of other places."""
        opinions = (each.second_opinion(utterance) for each in self._recognizers[:-1])
        return any(each.is_sure_of_other_places(heard.commands) for each in opinions)

    def is_filler(self, text: str) -> bool:
        return squash(text) in self._fillers

    def note(self, heard: Heard, utterance: Utterance) -> None:
        """Learn from what the dialog has been told."""
        self._habit.note(heard)
        self._repetition.note(heard, utterance)
        if heard.commands and not heard.ask:
            self._nearness.note_command(utterance)


def _is_stop(heard: Heard) -> bool:
    return any(command.action is Action.STOP for command in heard.commands)


def _is_distinct(utterance: Utterance) -> bool:
    return utterance.sounding >= _SHORTEST_WORD_SECONDS and utterance.height >= _DISTINCT_DB


def place_to_flip(heard: Heard) -> Place | None:
    return heard.commands[0].place if heard.commands and not heard.ask else None
