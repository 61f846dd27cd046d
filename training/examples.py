"""The utterances that the weights are fitted on: neither learnt by the networks, nor held out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from benchmarks.corpus import TUNING_VOICES, Case, in_noise, real_cases, sampled
from benchmarks.synthetic import synthetic_cases
from benchmarks.voices import spoken
from training.texts import Role, Writer
from voicegame.commands import SET_UP_ANSWERS, Action, Command, Cost, Phrase
from voicegame.hearing.listener import Listener
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.recognizers.whisper.signs import parse
from voicegame.hearing.utterance import Utterance
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

GRAMMAR = Grammar(Language().vocabulary, without=SET_UP_ANSWERS - {Action.NUMBER})
# These are judged on more than one utterance, or have no one right answer.
_LEFT_OUT = {"rehearsed", "corrected", "two at once", "bare advice, party", "talk"}
# Weights that were fitted to refuse these would refuse a place in a strange accent too.
_LEFT_OUT |= {"hardest sound-alikes"}
_MOST_OF_A_KIND, _TABLE_TALK, _WRITTEN = 100, 400, 700


@dataclass(frozen=True)
class Example:
    kind: str
    words: str
    expect: tuple[str, ...]
    utterance: Utterance

    def rightness(self, phrases: Sequence[Phrase]) -> list[bool]:
        """For each phrase, and last for other talk.

        Table talk has many a true "yes", so a written sentence is also taken at its word.
        """
        written = parse(self.words, GRAMMAR)
        is_command = written and written.action.cost not in (Cost.TURN, Cost.NOTHING)
        expect = tuple(map(str, written.commands)) if written and is_command else self.expect
        right = [tuple(map(str, phrase.commands)) == expect for phrase in phrases]
        if self.kind == "faces":
            right = [phrase.action is Action.FACE for phrase in phrases]
        if any(right):
            # An everyday wording is not the grammar's phrase, though it is no harm to hear it so.
            return [*right, self.kind.startswith("everyday") and not written]
        return [*map(_is_harmless, phrases), True]


def _is_harmless(phrase: Phrase) -> bool:
    is_lone_letter = phrase.action is Action.ROW and phrase.lettered
    return is_lone_letter or phrase.action in (Action.CHATTER, Action.FACE)


class _Collector(Recognizer):
    name = "collector"

    def __init__(self) -> None:
        self.by_start: dict[float, Utterance] = {}

    def prepare(self, grammar: Grammar) -> None:
        self.by_start.clear()

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        self.by_start[utterance.start] = utterance
        return Opinion()


def tuning_examples(seed: int) -> Iterator[Example]:
    collector = _Collector()
    listening = Listener([collector], GRAMMAR.vocabulary)
    for case in _cases(seed):
        collector.by_start.clear()
        listening.hear_recording(case.sound())
        found = list(collector.by_start.values())
        if len(found) == 1 or (found and "talker" in case.kind):
            loudest = max(found, key=lambda each: (each.peak, each.seconds))
            yield Example(case.kind, case.name, case.expect, loudest)


def _cases(seed: int) -> Iterator[Case]:
    every = (case for case in (*synthetic_cases(), *real_cases()) if case.kind not in _LEFT_OUT)
    tuning = [c for c in every if not (c.held_out or c.is_learnt or c.situation.pictures)]
    yield from [case for case in tuning if case.kind == "table talk"][:_TABLE_TALK]
    yield from sampled([case for case in tuning if case.kind != "table talk"], _MOST_OF_A_KIND)
    for case in tuning:
        if case.kind in ("letters", "faces", "words", "answers", "other-words"):
            yield replace(case, sound=partial(in_noise, case, "kitchen"))
    yield from _written(Random(seed))


def _written(chance: Random) -> Iterator[Case]:
    """The kinds of text that the networks learnt, from voices that they have not heard."""
    writer = Writer("en")
    texts = (writer.text(chance) for _ in range(_WRITTEN))
    for words in (each.words for each in texts if each.role is Role.WHOLE):
        phrase, voice = parse(words, GRAMMAR), chance.choice(TUNING_VOICES)
        is_request = phrase and phrase.action.cost is not Cost.NOTHING
        expect = tuple(map(str, phrase.commands)) if phrase and is_request else ()
        case = Case("written", voice, words, expect, partial(spoken, writer.as_said(words), voice))
        is_noisy = chance.random() < 0.3
        yield replace(case, sound=partial(in_noise, case, "kitchen")) if is_noisy else case
