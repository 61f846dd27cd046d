"""A typed sentence that was not understood may still hold a request. It is only asked about."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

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
    if mood_of(words, matching) is Mood.QUESTION:
        return found
    if not (fragments := list(_fragments(words, matching))):
        return found
    _, longest = max(fragments, key=lambda each: each[0])
    if any(each.commands[0] not in longest.commands for _, each in fragments):
        return found
    return [replace(longest, basis=Basis.GUESS, is_whole=False).doubted()]


def _is_lost(found: Candidate, matching: Matching) -> bool:
    is_likely = policy.is_likely(found, matching.situation, typed=True)
    action = found.action if is_likely else found.otherwise.action
    return action in (Action.UNKNOWN, Action.CHATTER)


def _fragments(words: Words, matching: Matching) -> Iterator[tuple[int, Candidate]]:
    """Each with its length, up to the first clause with a "not", an "if" or a "but"."""
    lists = matching.vocabulary.words

    def is_plain(clause: Words) -> bool:
        return not any(lists[name].occur_in(clause) for name in ("not", "conditions", "hedges"))

    plain = sum(takewhile(is_plain, clauses(words, matching)), ())
    tails = (plain[at:] for at in range(len(plain)))
    fits = (each for tail in tails for kind in _KINDS for each in matching.beginnings(tail, kind))
    return (each for each in fits if each[0] >= _SHORTEST and _is_worth_asking(each[1], matching))


def _is_worth_asking(found: Candidate, matching: Matching) -> bool:
    is_order = Cost.WORDS < found.cost < Cost.GAME and found.action not in YES_OR_NO
    of_another_stage = When.NOW if matching.situation.setting_up else When.SET_UP
    return is_order and found.is_proven and found.action.when is not of_another_stage
