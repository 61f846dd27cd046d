"""The signs that a sound is a phrase, and not other talk. Each has a fitted weight."""

import re
from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

import numpy as np

from voicegame.commands import MOVES, YES_OR_NO, Action, Command, Phrase
from voicegame.hearing.recognizers.whisper.search import Transcript
from voicegame.hearing.recognizers.whisper.transcriber import Transcripts
from voicegame.hearing.utterance import Utterance
from voicegame.understanding.grammar import Grammar

_COUNTED_LETTERS = 13
_SECONDS_A_LETTER = 0.075
WIDEST_GAP = 12.0


class Signs(NamedTuple):
    bias: float
    score: float
    """Whisper's log-probability, over all spellings."""
    letters: float
    """It undervalues long phrases."""
    too_short_for_the_sound: float
    """It likes to leave words out."""
    too_long_for_the_sound: float
    is_move: float
    is_answer: float
    is_chatter: float
    is_place: float
    is_second_place: float
    is_zero: float
    """The prompt makes zero likely."""
    is_row: float
    is_face: float
    is_prompted_reading: float
    is_plain_reading: float
    prompted_rival: float
    """The probability of the free reading after the prompt, where that is not the grammar's."""
    plain_rival: float
    """The probability of the free reading with no prompt, where that is not the grammar's."""
    behind_plain: float
    """How much likelier that reading is than the grammar's best, with no prompt for either."""


class Candidate(NamedTuple):
    text: str
    score: float


def candidates(spellings: Sequence[Transcript], grammar: Grammar) -> dict[Phrase, Candidate]:
    """Each phrase's first spelling, and the score of all its spellings together."""
    found: dict[Phrase, Candidate] = {}
    for text, score, _ in spellings:
        if phrase := parse(text, grammar):
            first = found.get(phrase, Candidate(text, -np.inf))
            found[phrase] = Candidate(first.text, float(np.logaddexp(first.score, score)))
    return found


def parse(text: str, grammar: Grammar) -> Phrase | None:
    """The grammar ignores spaces, and so would find D1 in "done" and G8 in "gate"."""
    phrase = grammar.parse(text)
    if phrase and phrase.lettered and phrase.commands[0].place and text.isascii():
        return phrase if len(words_of(text)) >= 2 * len(phrase.commands) + phrase.explicit else None
    return phrase


def signs_of(
    transcripts: Transcripts, grammar: Grammar, utterance: Utterance
) -> dict[Phrase, Signs]:
    prompted, plain = (
        parse(each.text, grammar) for each in (transcripts.prompted, transcripts.plain)
    )
    prompted_rival = 0.0 if prompted else exp(transcripts.prompted.score)
    plain_rival = 0.0 if plain else exp(transcripts.plain.score)
    behind_plain = min(max(transcripts.plain.score - transcripts.plain_score, 0), WIDEST_GAP)
    found = {}
    for phrase, (text, score) in candidates(transcripts.spellings, grammar).items():
        letters = _letters(text)
        stretch = log(utterance.sounding / (0.1 + _SECONDS_A_LETTER * letters))
        places = [command.place for command in phrase.commands if command.place]
        found[phrase] = Signs(
            bias=1,
            score=score,
            letters=min(letters, _COUNTED_LETTERS),
            too_short_for_the_sound=max(0, stretch) ** 2,
            too_long_for_the_sound=min(0, stretch) ** 2,
            is_move=phrase.action in MOVES,
            is_answer=phrase.action in YES_OR_NO,
            is_chatter=phrase.action is Action.CHATTER,
            is_place=bool(places),
            is_second_place=len(places) > 1,
            is_zero=phrase.commands[0] == Command(Action.NUMBER, (0,)),
            is_row=phrase.action is Action.ROW,
            is_face=phrase.action is Action.FACE,
            is_prompted_reading=bool(prompted and prompted.commands == phrase.commands),
            is_plain_reading=bool(plain and plain.commands == phrase.commands),
            prompted_rival=prompted_rival,
            plain_rival=plain_rival,
            behind_plain=behind_plain,
        )
    return found


def words_of(text: str) -> list[str]:
    return re.findall(r"\d|[^\W\d]+", text)


def _letters(text: str) -> int:
    """A digit takes as long to say as a word of four letters, and a lone letter as one of three."""
    return sum(4 if word.isdigit() else max(3, len(word)) for word in words_of(text))
