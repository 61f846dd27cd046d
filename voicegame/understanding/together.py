"""What the clauses of one sentence do to each other's meaning."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from voicegame.commands import MOVES, YES_OR_NO, Action, Command, Commands, Cost, When
from voicegame.situation import Topic
from voicegame.understanding import policy
from voicegame.understanding.candidate import Basis, Candidate, plain
from voicegame.understanding.clauses import Mood, is_filler, mood_of, without_joiners
from voicegame.understanding.guessing import has_place, settings_in, unknown
from voicegame.understanding.matching import Matching
from voicegame.understanding.words import Words

_SPEECH = "speech_volume"
_EVEN = 0.5
_GUESS_AMID_TALK = 0.75
_LONGEST_TAG = 2
_ASIDE = replace(plain(Action.CHATTER), is_whole=False)


class Clause(NamedTuple):
    words: Words
    found: Candidate


def taken_together(clauses: Sequence[Clause], matching: Matching) -> list[Candidate]:
    """The requests in order, and what was not understood. With no request, the last remark."""
    if len(clauses) == 1:
        return [clauses[0].found]
    has_template = any(each.found.is_request and each.found.is_proven for each in clauses)
    kept = _without_retracted(clauses, matching)
    kept = [_weighed(each, matching, is_secondary=has_template) for each in kept]
    kept = [each for each in kept if not _is_filler(each, matching)] or kept[:1]
    whole = _Whole(kept, matching)
    distinct: dict[Commands, Candidate] = {}
    for each in map(whole.candidate, range(len(kept))):
        if each.commands not in distinct or each.chance > distinct[each.commands].chance:
            distinct[each.commands] = each
    found = [e for e in distinct.values() if e.is_request or e.action is Action.UNKNOWN]
    # The first half of "too fast, speed 180" is only the reason.
    settings = {e.commands[0].setting for e in found if e.is_proven} - {None}
    found = [e for e in found if e.is_proven or e.commands[0].setting not in settings]
    answers = [each for each in found if each.action in YES_OR_NO]
    if len(answers) > 1:
        return [plain(Action.YES).doubted()]
    if answers and matching.is_answer_awaited:
        return [each for each in found if each.is_request]
    if any(each.is_request for each in found):
        return sorted(_as_one_set_up(found, matching), key=lambda e: e.action is Action.START)
    everything = unknown(sum((each.words for each in clauses), ()))
    last = everything if found else [*distinct.values()][-1]
    return [replace(last, for_game=max(each.found.for_game for each in kept))]


def _as_one_set_up(found: list[Candidate], matching: Matching) -> list[Candidate]:
    """Half of a line-up is a wrong one, so a doubt about one part is a doubt about all."""
    parts = [e for e in found if e.action is Action.UNKNOWN or e.action.when is When.SET_UP]
    is_clear = all(e.is_request and (e.is_proven or e.action is Action.START) for e in parts)
    if is_clear or not matching.situation.setting_up:
        return found
    return [e.doubted(e.cost is Cost.CHANGE and not e.commands[0].setting) for e in found]


def _without_retracted(clauses: Sequence[Clause], matching: Matching) -> list[Clause]:
    """As in "louder, no wait, quieter"."""
    kept: list[Clause] = []
    for clause in clauses:
        words = without_joiners(clause.words, matching)
        while length := matching.vocabulary.words["corrections"].length_at(words):
            words = words[length:]
        is_order = bool(kept) and kept[-1].found.cost > Cost.WORDS
        if is_order and not words:
            is_answer = kept[-1].found.action in YES_OR_NO
            kept[-1] = clause if is_answer else Clause(kept[-1].words, plain(Action.REFRAIN))
        elif is_order and kept[-1].found.cost is Cost.TURN and clause.found.action is Action.UNDO:
            # The move has not been made, so it needs no undo.
            instead = clause.found.commands[1:] or (Command(Action.REFRAIN),)
            kept[-1] = Clause(clause.words, replace(clause.found, commands=instead).doubted())
        else:
            kept.append(clause)
    return kept


def _weighed(clause: Clause, matching: Matching, *, is_secondary: bool) -> Clause:
    """Beside other clauses, a weak guess is only words left over. So is a player's name."""
    words, found = clause
    if matching.known_name(words):
        return Clause(words, _ASIDE)
    is_weak = not policy.is_likely(found, matching.situation, typed=matching.typed)
    mood = mood_of(words, matching)
    if is_secondary and found.chance < _EVEN:
        is_weak |= mood not in (Mood.QUESTION, Mood.REQUEST)
    if found.is_request and is_weak:
        # An order after an "and" is one more request, and is not dropped in silence.
        is_next = mood is Mood.ORDER and words[0] in matching.vocabulary.words["and"]
        instead = unknown(words).commands if is_next and matching.typed else (found.otherwise,)
        found = Candidate(instead, is_whole=False, for_game=found.for_game)
    return Clause(words, _ASIDE if _is_tag(Clause(words, found), matching) else found)


def _is_tag(clause: Clause, matching: Matching) -> bool:
    """As "darling" and "no?" are, and the end of "I was so close": no request of its own."""
    words, lists = clause.words, matching.vocabulary.words
    is_torn_off = words[0] in lists["joiners"] and not words[0].follows_pause
    is_unread = clause.found.action is Action.UNKNOWN
    is_unread |= clause.found.action in YES_OR_NO and words[-1].ends_question
    is_unread |= is_torn_off and clause.found.basis is Basis.GUESS
    return is_unread and len(words) <= _LONGEST_TAG and words[0] not in lists["and"]


def _is_filler(clause: Clause, matching: Matching) -> bool:
    """There is no yes in "okay, a bit louder". To a question, "yes" itself is one."""
    is_answer = clause.found.action in YES_OR_NO and matching.is_answer_awaited
    is_plain = is_answer and matching.vocabulary.words["answers"].occur_in(clause.words)
    return is_filler(clause.words, matching) and not is_plain


@dataclass(frozen=True)
class _Whole:
    clauses: Sequence[Clause]
    matching: Matching

    def candidate(self, at: int) -> Candidate:
        """One clause's, in the light of the others."""
        words, found = self.clauses[at]
        matching, asides = self.matching, self._asides
        is_spoken_amid_talk = bool(asides) and not matching.typed
        if is_spoken_amid_talk and found.basis is Basis.GUESS:
            found = replace(found, chance=found.chance * _GUESS_AMID_TALK)
        if found.action is Action.UNKNOWN and self._is_remark(at):
            return _ASIDE
        if self._is_reason_for_answer(at):
            return _ASIDE
        if found.cost <= Cost.WORDS:
            return found
        if self._is_reason(at):
            return _ASIDE
        if found.basis is Basis.GUESS and (self._has_other_setting(at) or self._is_in_passing(at)):
            found = replace(found, is_whole=False)
        if found.action in YES_OR_NO and is_spoken_amid_talk and not matching.has_question:
            return _ASIDE
        if found.action in YES_OR_NO:
            is_overheard = is_spoken_amid_talk and matching.situation.in_company
            is_unclear = is_overheard or self._is_hedged(at) or self._has(asides, "negatives")
            found = replace(found, is_whole=not asides)
            return found.doubted(found.action is Action.YES and is_unclear)
        if found.action is Action.I_AM and self._has(self.clauses[:at], "not"):
            # "Not that, my name is Sarah" puts a name right, and seats nobody new.
            found = replace(found, commands=(replace(found.commands[0], action=Action.CALL_ME),))
        if self._is_reached(at) and self.clauses[at - 1].found.action is Action.UNKNOWN:
            return unknown(words)
        if self._is_called(found) or (self._is_reached(at) and len(words) <= _LONGEST_TAG):
            return _ASIDE
        # Whoever names a player to skip is giving no advice about a move.
        if found.cost is Cost.TURN and asides and not found.commands[0].name:
            return self._move_amid_talk(Clause(words, found))
        if self._is_hedged(at) or self._is_reached(at) or self._is_said_to_somebody(found):
            return replace(found.doubted(), is_whole=False)
        return self._about_what_was_named(Clause(words, found))

    @cached_property
    def _asides(self) -> list[Clause]:
        return [each for each in self.clauses if not each.found.is_request]

    def _has(self, clauses: Sequence[Clause], name: str) -> bool:
        return any(self.matching.vocabulary.words[name].occur_in(each.words) for each in clauses)

    def _is_hedged(self, at: int) -> bool:
        others = [*self.clauses[:at], *self.clauses[at + 1 :]]
        # As a last word, "before" is no condition.
        conditions = self.matching.vocabulary.words["conditions"]
        has_condition = any(conditions.occur_in(each.words[:-1]) for each in others)
        # "With the big deck, how long is it?" only supposes that deck.
        action, later = self.clauses[at].found.action, self.clauses[at + 1 :]
        is_supposed = action.when is When.SET_UP and action is not Action.NAMES
        is_supposed &= any(each.found.action in (Action.RULES, Action.LONGER) for each in later)
        return has_condition or is_supposed or self._has(self._asides, "hedges")

    def _is_reached(self, at: int) -> bool:
        """A "don't" or a "should I" reaches over an "and": "don't go faster and louder"."""
        if at == 0 or self.clauses[at].words[0].follows_pause:
            return False
        mood = mood_of(self.clauses[at - 1].words, self.matching)
        is_costly = self.clauses[at].found.cost > Cost.STEP
        return mood is Mood.PROHIBITION or (mood is Mood.QUESTION and is_costly)

    def _is_remark(self, at: int) -> bool:
        """People give reasons for a move, a pause or a question, and those are no requests."""
        words = self.clauses[at].words
        is_joined = words[0] in self.matching.vocabulary.words["and"]
        is_request = is_joined or mood_of(words, self.matching) in (Mood.QUESTION, Mood.REQUEST)
        actions = {each.found.action for each in self.clauses}
        if any(each.cost is Cost.WORDS or each is Action.BY_EAR for each in actions):
            # Aloud, people put one question in two ways.
            return not (is_request if self.matching.typed else is_joined)
        return not is_request and not actions.isdisjoint({*MOVES, Action.PAUSE})

    def _is_reason_for_answer(self, at: int) -> bool:
        """What goes with an answer and fits no template is its reason, unless a no asks for it."""
        words, found = self.clauses[at]
        answers = {each.found.action for each in self.clauses} & YES_OR_NO
        if not (answers and self.matching.is_answer_awaited) or found.action in YES_OR_NO:
            return False
        is_asking = mood_of(words, self.matching) in (Mood.QUESTION, Mood.REQUEST)
        is_more = Action.NO in answers and (is_asking or found.action is Action.QUIT)
        return found.basis is Basis.GUESS and not is_more

    def _is_reason(self, at: int) -> bool:
        """In "I've never played, how does it work?" the first half is no wish for the tutorial."""
        words, found = self.clauses[at]
        others = {e.found.action for e in self.clauses if e.found.is_request and e.words != words}
        # Nor is "hold on" a pause before a question.
        if self.matching.vocabulary.words["corrections"].length_at(words) == len(words):
            return found.action is Action.PAUSE and bool(others)
        # In "party mode, what's that?" the first half only names the subject.
        if self.matching.value("topic", words):
            later = self.clauses[at + 1 :]
            return any(mood_of(each.words, self.matching) is Mood.QUESTION for each in later)
        if mood_of(words, self.matching) is not Mood.STATEMENT:
            return False
        if found.commands[0].setting and others & {Action.UNDO, Action.PUT_BACK}:
            return True
        # "Mum has stepped out, skip her" wants one thing for her.
        if found.action is Action.AWAY and Action.PASS in others:
            return True
        is_costly = found.cost in (Cost.CHANGE, Cost.GAME) and bool(others)
        return found.basis is Basis.GUESS and (is_costly or self._has_other_setting(at))

    def _is_in_passing(self, at: int) -> bool:
        """Beside another request, as in "a hint, quick" and "we have a minute, be short"."""
        words = self.clauses[at].words
        is_slight = len(words) <= _LONGEST_TAG or mood_of(words, self.matching) is Mood.STATEMENT
        return is_slight and len(self.clauses) - len(self._asides) > 1

    def _has_other_setting(self, at: int) -> bool:
        """People often say one wish twice, and a guess may take it for two."""
        settings = [each.found.commands[0].setting for each in self.clauses]
        return settings[at] is not None and len(set(settings) - {None}) > 1

    def _is_called(self, found: Candidate) -> bool:
        """As the one name is in "Derek, is the dog out?"."""
        is_lone = found.action is Action.NAMES and len(found.commands[0].arguments) == 1
        is_wanted = self.matching.situation.topic is Topic.PLAYERS
        others = [e for e in self._asides if e.found.action is Action.UNKNOWN or not is_wanted]
        return is_lone and bool(others)

    def _is_said_to_somebody(self, found: Candidate) -> bool:
        """As "Ben, speak up" is, and "Tom and Lily, stop fighting"."""
        if found.action is not Action.NAMES:
            return any(self.matching.known_name(each.words) for each in self._asides)
        is_cut_short = any(each.found.action is Action.UNKNOWN for each in self._asides)
        is_list = len(found.commands[0].arguments) > 1 and not is_cut_short
        is_awaited = self.matching.situation.topic is Topic.PLAYERS or not self._asides
        return not (is_list and is_awaited)

    def _move_amid_talk(self, move: Clause) -> Candidate:
        talk = [e for e in self._asides if mood_of(e.words, self.matching) is not Mood.PROHIBITION]
        is_apart = move.words[0].follows_pause or move.words is self.clauses[0].words
        # Nobody types advice.
        is_advice = self._has(talk, "advice") and not (self.matching.typed and is_apart)
        # A place in the other clause may be the first half of "she wants a2 and a3".
        is_half = not is_apart and any(has_place(each.words, self.matching) for each in talk)
        is_ruled_out = not is_apart and self._has([move], "hedges")
        is_rehearsal = any(each.found.action is Action.FACE for each in talk)
        if is_advice or is_half or is_ruled_out or is_rehearsal:
            return plain(Action.CHATTER)
        if self._is_own_last_word(move):
            return move.found
        return replace(move.found.doubted(), chance=min(move.found.chance, _EVEN))

    def _is_own_last_word(self, move: Clause) -> bool:
        """As in "that will do, I'll take them", where what comes first leaves no doubt."""
        is_own = mood_of(move.words, self.matching) is Mood.REQUEST and move.words[0].follows_pause
        is_last = move.words is self.clauses[-1].words and not self.matching.situation.in_company
        are_remarks = all(each.found.action is Action.CHATTER for each in self._asides)
        has_doubt = any(self._has(self._asides, name) for name in ("hedges", "conditions", "not"))
        return is_own and is_last and are_remarks and not has_doubt

    def _about_what_was_named(self, clause: Clause) -> Candidate:
        """In "I like the music, turn it up", it is the music."""
        first, *rest = clause.found.commands
        talk = (
            each for each in self.clauses if not (each.found.is_request and each.found.is_proven)
        )
        named = {name for each in talk for name in settings_in(each.words, self.matching)}
        is_vague = first.setting == _SPEECH and not settings_in(clause.words, self.matching)
        if not is_vague or len(named) != 1 or "rate" in named:
            return clause.found
        meant = Command(first.action, (*named, *first.arguments[1:]))
        return replace(clause.found, commands=(meant, *rest))
