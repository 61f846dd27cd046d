"""A typed sentence that was not understood may still hold a request. It is only asked about."""

from collections.abc import Iterator
from dataclasses import replace

from voicegame.commands import YES_OR_NO, Action, Cost, When
from voicegame.understanding import policy
from voicegame.understanding.candidate import Basis, Candidate
from voicegame.understanding.clauses import Mood, clauses, mood_of
from voicegame.understanding.matching import Matching
from voicegame.understanding.sentences import Kind
from voicegame.understanding.words import Words

_KINDS = (Kind.EXACT_EXPLICIT, Kind.EXPLICIT, Kind.EXACT, Kind.LISTED, Kind.EVERYDAY)
_SHORTEST = 2


def with_a_fragment(found: list[Candidate], words: Words, matching: Matching) -> list[Candidate]:
    """As "slow down" is in "would you ever slow down a small bit"."""
    if not all(_is_lost(each, matching) for each in found):
        return found
    fragments = sorted(_fragments(words, matching), key=lambda each: -each[0])
    if not fragments or mood_of(words, matching) is Mood.QUESTION:
        return found
    return [replace(fragments[0][1], basis=Basis.GUESS, is_whole=False).doubted()]


def _is_lost(found: Candidate, matching: Matching) -> bool:
    is_likely = policy.is_likely(found, matching.situation, typed=True)
    action = found.action if is_likely else found.otherwise.action
    return action in (Action.UNKNOWN, Action.CHATTER)


def _fragments(words: Words, matching: Matching) -> Iterator[tuple[int, Candidate]]:
    """Each with its length, up to the first clause with a "not" or an "if"."""
    lists = matching.vocabulary.words
    for clause in clauses(words, matching):
        if lists["not"].occur_in(clause) or lists["conditions"].occur_in(clause):
            return
        tails = (clause[at:] for at in range(len(clause)))
        fits = (e for tail in tails for kind in _KINDS for e in matching.beginnings(tail, kind))
        yield from (e for e in fits if e[0] >= _SHORTEST and _is_worth_asking(e[1], matching))


def _is_worth_asking(found: Candidate, matching: Matching) -> bool:
    is_order = Cost.WORDS < found.cost < Cost.GAME and found.action not in YES_OR_NO
    of_another_stage = When.NOW if matching.situation.setting_up else When.SET_UP
    return is_order and found.is_proven and found.action.when is not of_another_stage
