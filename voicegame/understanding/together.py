"""What the clauses of one sentence do to each other's meaning."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegame.commands import YES_OR_NO, Action, Command, Cost
from voicegame.situation import Topic
from voicegame.understanding import policy
from voicegame.understanding.candidate import Basis, Candidate, plain
from voicegame.understanding.clauses import Mood, is_filler, mood_of, without_joiners
from voicegame.understanding.guessing import settings_in
from voicegame.understanding.matching import Matching
from voicegame.understanding.words import Words

_SPEECH = "speech_volume"
_AMID_TALK = 0.5
_GUESS_AMID_TALK = 0.75
_REACHING = (Mood.PROHIBITION, Mood.QUESTION)


class Part(NamedTuple):
    words: Words
    found: Candidate


def taken_together(parts: Sequence[Part], matching: Matching) -> list[Candidate]:
    """The requests in order, and what was not understood. With no request, the last remark."""
    if len(parts) == 1:
        return [parts[0].found]
    parts = [_as_weighed(each, matching) for each in _without_retracted(parts, matching)]
    parts = [each for each in parts if not _is_filler(each, matching)] or parts[:1]
    asides = [each for each in parts if not each.found.is_request]
    answers = [each.found for each in parts if each.found.action in YES_OR_NO]
    requests: dict[object, Candidate] = {}
    for at, (words, found) in enumerate(parts):
        if found.is_request:
            found = _beside(Part(words, found), parts[:at], asides, matching)
        if found.is_request or found.action is Action.UNKNOWN:
            same = requests.get(found.commands, found)
            requests[found.commands] = max(same, found, key=lambda each: each.chance)
    found_all = list(requests.values())
    if len({each.commands for each in answers}) > 1:
        # "Yes, no" is neither.
        return [plain(Action.YES).doubted()]
    if answers:
        # What follows an answer and fits no template is most likely its reason.
        found_all = [
            e for e in found_all if e.action in YES_OR_NO or (e.is_request and e.is_proven)
        ]
    if not any(each.is_request for each in found_all):
        for_game = max(each.found.for_game for each in parts)
        last = (found_all or [each.found for each in asides] or [plain(Action.CHATTER)])[-1]
        return [replace(last, for_game=for_game)]
    return sorted(found_all, key=lambda each: each.action is Action.START)


def _as_weighed(part: Part, matching: Matching) -> Part:
    """Beside other clauses, an unlikely guess is only words left over."""
    found = part.found
    if not found.is_request or policy.is_likely(found, matching.situation, typed=matching.typed):
        return part
    return Part(part.words, Candidate((found.otherwise,), is_whole=False, for_game=found.for_game))


def _is_filler(part: Part, matching: Matching) -> bool:
    """ "Okay, a bit louder" holds no yes. To a question of the game's own, "yes" is one."""
    is_answer = part.found.action in YES_OR_NO and matching.situation.topic is Topic.YES_OR_NO
    is_plain = is_answer and matching.vocabulary.words["answers"].occur_in(part.words)
    return is_filler(part.words, matching) and not is_plain


def _without_retracted(parts: Sequence[Part], matching: Matching) -> list[Part]:
    """As in "louder, no wait, quieter"."""
    corrections = matching.vocabulary.words["corrections"]
    kept: list[Part] = []
    for part in parts:
        words = without_joiners(part.words, matching)
        while length := corrections.length_at(words):
            words = words[length:]
        is_order = bool(kept) and kept[-1].found.cost > Cost.WORDS
        if is_order and not words and kept[-1].found.action not in YES_OR_NO:
            kept[-1] = Part(kept[-1].words, plain(Action.REFRAIN))
        else:
            kept.append(part)
    return kept


def _beside(
    part: Part, earlier: Sequence[Part], asides: Sequence[Part], matching: Matching
) -> Candidate:
    """A request, in the light of the other clauses."""
    lists, found = matching.vocabulary.words, part.found
    words = sum((each.words for each in asides), ())
    is_hedged = lists["hedges"].occur_in(words) or lists["conditions"].occur_in(words)
    if words and found.basis is Basis.GUESS and not matching.typed:
        # A guess amid talk is most likely talk too.
        found = replace(found, chance=found.chance * _GUESS_AMID_TALK)
    if found.cost <= Cost.WORDS:
        return found
    if found.action in YES_OR_NO:
        is_overheard = not matching.typed and matching.situation.in_company
        is_unclear = is_hedged or lists["negatives"].occur_in(words) or (words and is_overheard)
        return replace(found, is_whole=not words).doubted(found.action is Action.YES and is_unclear)
    if found.cost is Cost.TURN and words:
        talk = (each for each in asides if each.found.action is not Action.REFRAIN)
        if any(e.found.action is Action.FACE or lists["advice"].occur_in(e.words) for e in talk):
            return plain(Action.CHATTER)
        return replace(found.doubted(), chance=min(found.chance, _AMID_TALK))
    # The "don't" of "don't speak faster and louder" reaches over the "and", and so does "should I".
    is_joined = bool(earlier) and not part.words[0].follows_pause
    is_reached = is_joined and mood_of(earlier[-1].words, matching) in _REACHING
    # "Tom and Lily, stop fighting!" is said to them.
    is_addressed = any(matching.known_name(each.words) for each in asides)
    if found.action is Action.NAMES and words:
        is_cut_short = any(each.found.action is Action.UNKNOWN for each in asides)
        is_list = len(found.commands[0].arguments) > 1 and not is_cut_short
        is_addressed = not (is_list and matching.situation.topic is Topic.PLAYERS)
    if (
        is_hedged
        or is_addressed
        or (is_reached and found.cost > Cost.STEP)
        or (is_reached and words)
    ):
        return replace(found.doubted(), is_whole=False)
    return _about(settings_in(words, matching) - {_SPEECH}, Part(part.words, found), matching)


def _about(settings: set[str], part: Part, matching: Matching) -> Candidate:
    """In "I like the music, turn it up", it is the music."""
    (first, *rest), found = part.found.commands, part.found
    if first.setting != _SPEECH or len(settings) != 1 or settings_in(part.words, matching):
        return found
    meant = Command(first.action, (*settings, *first.arguments[1:]))
    return replace(found, commands=(meant, *rest))
