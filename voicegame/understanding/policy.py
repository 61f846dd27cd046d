"""Act, ask or ignore, for voice, typing, keys and guests alike.

A chance is weighed against what a mistake would cost. A wrong flip cannot be unheard, so a move
acts only on proof, while a question is simply answered.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf

from voicegame.commands import MOVES, YES_OR_NO, Action, Command, Commands, Cost, When
from voicegame.situation import Situation, Topic
from voicegame.understanding.candidate import Basis, Candidate

SURE_BY_SOUND = 0.75
LEAST_FOR_A_PLACE = 0.2
"""A place that goes unanswered costs more than a question about one that was not said."""
_LEAST_BY_SOUND = 0.3

# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_CONFIRM = 0.93
_LIKELY = 0.8
_LEAST_IF_TYPED = 0.15
_LEAST_FOR_A_REMARK = 0.35
_LEAST_IF_SPOKEN = 0.4
_LEAST_FOR_AN_ANSWER = 0.5
_LEAST_FOR_AN_ORDER = 0.25
_EVEN = 0.5
_LEAST_IF_DOUBTED = 0.55
_LEAST_ABOUT_CARDS = 0.68
_LEAST_IN_COMPANY = 0.9
PROBABLY_FOR_GAME = 0.95
"""Such words get a "Sorry?" in company too, so a guess at them intrudes no more."""


class Verdict(Enum):
    IGNORE = auto()
    ASK = auto()
    ACT = auto()


@dataclass(frozen=True)
class Decision:
    acts: Commands = ()
    asks: Commands = ()
    """These follow, once somebody says yes."""
    is_guess: bool = False
    """The doubt is about what was meant, and not only about what it costs."""

    def without(self, commands: Commands) -> "Decision":
        acts, asks = (
            tuple(c for c in each if c not in commands) for each in (self.acts, self.asks)
        )
        return Decision(acts, asks, self.is_guess and bool(asks))


def decide(candidates: Sequence[Candidate], situation: Situation, *, typed: bool) -> Decision:
    """In order. From the first that needs a yes, the rest wait for it."""
    decision = Decision()
    for each in (_fitted(each, situation) for each in candidates):
        found = verdict(each, situation, typed=typed)
        commands = each.commands
        if found is Verdict.IGNORE:
            # Nobody types by chance, so a typist always gets a word.
            commands, found = (each.otherwise,) if typed else (), Verdict.ACT
        else:
            decision = replace(decision, is_guess=decision.is_guess or _is_guess(each, found))
        if found is Verdict.ASK or _must_wait(commands, decision.asks):
            decision = replace(decision, asks=decision.asks + commands)
        else:
            decision = replace(decision, acts=decision.acts + commands)
    return decision


def _must_wait(commands: Commands, asked: Commands) -> bool:
    """A harmless question waits only for what would change its answer, such as a move."""
    cost = max((each.action.cost for each in commands), default=Cost.NOTHING)
    if cost is Cost.WORDS:
        return any(each.action.cost >= Cost.TURN for each in asked)
    return bool(asked) and cost > Cost.WORDS


def by_key(command: Command, situation: Situation) -> Decision:
    """A key or a button is as good as its words, but is pressed by mistake more often."""
    is_slip = command.action.cost is Cost.GAME and command != situation.asked
    return Decision(asks=(command,)) if is_slip else Decision(acts=(command,))


def verdict(candidate: Candidate, situation: Situation, *, typed: bool) -> Verdict:
    first, cost = candidate.commands[0], candidate.cost
    is_wanted = typed or _is_heeded(candidate, situation)
    if not is_wanted or not is_likely(candidate, situation, typed=typed):
        return Verdict.IGNORE
    is_clear = candidate.is_proven
    if candidate.basis is Basis.SOUND and situation.asked:
        is_clear |= first.action in YES_OR_NO
    if cost <= Cost.WORDS or (
        first == situation.asked and (is_clear or candidate.basis is not Basis.GUESS)
    ):
        return Verdict.ACT
    if cost is Cost.STEP and not is_clear:
        is_clear = _is_safe_guess(candidate)
    if not is_clear:
        return Verdict.ASK
    if cost is Cost.GAME:
        return Verdict.ACT if typed and candidate.basis is Basis.EXACT else Verdict.ASK
    is_overheard = cost is Cost.TURN and not typed and _may_be_talk(candidate, situation)
    return Verdict.ASK if is_overheard else Verdict.ACT


def with_stakes(decision: Decision, situation: Situation, agreed: Command | None) -> Decision:
    """The table's own say, once it is known what a command would cost just now.

    What would end a game or begin a download needs a yes, however surely it was meant.
    """

    def is_at_stake(command: Command) -> bool:
        names = (command.action, " ".join(map(str, (command.action, *command.arguments[:1]))))
        return command != agreed and not situation.at_stake.isdisjoint(names)

    acts, asks = decision.acts, decision.asks
    if asks and not is_at_stake(asks[0]):
        is_free = asks[0].action is Action.NEW_GAME and not decision.is_guess
        if is_free or asks[0].action is Action.DOWNLOAD:
            acts, asks = (*acts, asks[0]), asks[1:]
    at = next((at for at, each in enumerate(acts) if is_at_stake(each)), len(acts))
    return replace(decision, acts=acts[:at], asks=acts[at:] + asks)


def is_likely(candidate: Candidate, situation: Situation, *, typed: bool) -> bool:
    """Whether it is worth at least a question."""
    return candidate.chance >= _least_chance(candidate, situation, typed)


def _least_chance(candidate: Candidate, situation: Situation, typed: bool) -> float:
    first, cost = candidate.commands[0], candidate.cost
    if candidate.basis is Basis.SOUND:
        return _least_by_sound(candidate)
    if first.action in YES_OR_NO or (situation.asked and candidate.basis is Basis.GUESS):
        # The open question is worth more than a weak guess, at its answer or at anything else.
        return _EVEN
    is_for_game = typed or candidate.explicit or candidate.for_game >= PROBABLY_FOR_GAME
    if situation.in_company and not is_for_game:
        if candidate.basis is not Basis.GUESS:
            return _EVEN if _is_offered(candidate, situation) else _LEAST_IF_DOUBTED
        # People seldom ask each other about the cards, as they do "what did you say?"
        is_about_cards = first.action.when is When.GAME or first.action is Action.RULES
        return _LEAST_ABOUT_CARDS if is_about_cards or first.place else _LEAST_IN_COMPANY
    if typed and first.action in (Action.END, Action.QUIT):
        return _LEAST_FOR_AN_ORDER
    # A flip is no weak guess, since its place was said.
    if cost >= Cost.TURN and not first.place:
        return _EVEN
    if cost is Cost.WORDS:
        is_remark = candidate.otherwise.action is Action.CHATTER
        least_if_typed = _LEAST_FOR_A_REMARK if is_remark else _LEAST_IF_TYPED
        return least_if_typed if typed else _LEAST_FOR_AN_ANSWER
    return _LEAST_FOR_AN_ORDER if typed else _LEAST_IF_SPOKEN


def _least_by_sound(candidate: Candidate) -> float:
    if candidate.action is Action.ROW:
        return 0 if candidate.is_proven else inf
    if candidate.cost is Cost.WORDS:
        return _EVEN
    return LEAST_FOR_A_PLACE if candidate.commands[0].place else _LEAST_BY_SOUND


def _is_safe_guess(candidate: Candidate) -> bool:
    if candidate.basis is Basis.SOUND:
        return False
    if candidate.action is Action.YES:
        # This yes would do what was asked about, so there is no asking about it in turn.
        return candidate.chance >= _CONFIRM
    return candidate.action is Action.NO or (candidate.chance >= _LIKELY and candidate.is_whole)


def _is_guess(candidate: Candidate, found: Verdict) -> bool:
    """A plain "no" takes back a change, which a longer or a likely one must not."""
    if candidate.action in YES_OR_NO:
        return not (candidate.is_proven and candidate.is_whole)
    is_weak = candidate.cost is Cost.WORDS and candidate.chance < _LIKELY
    return not candidate.is_proven and (found is Verdict.ASK or is_weak)


def _fitted(candidate: Candidate, situation: Situation) -> Candidate:
    asked = situation.asked
    if candidate.action is Action.REFRAIN and asked:
        return replace(candidate, commands=(Command(Action.NO),))
    # While the game still asks about a move, a correction has nothing to take back.
    is_unmade = (asked is not None and asked.action in MOVES) or situation.topic is Topic.COLUMN
    if candidate.action is Action.UNDO and candidate.commands[1:] and is_unmade:
        return replace(candidate, commands=candidate.commands[1:])
    return candidate


def _is_heeded(candidate: Candidate, situation: Situation) -> bool:
    """Half a place is wanted where it answers a question, or the game can ask for the rest."""
    action = candidate.action
    is_place_asked = bool(situation.asked and situation.asked.place)
    completes_place = is_place_asked or situation.topic in (Topic.COLUMN, Topic.EITHER)
    if action is Action.ROW:
        # "See" and "a" are too common to be worth a question.
        is_meant = not candidate.lettered or completes_place or situation.topic is Topic.PLACE
        return is_meant and Action.FLIP in situation.heeded
    if action is Action.NUMBER and completes_place:
        return True
    return action in situation.heeded and candidate.is_request


def _may_be_talk(move: Candidate, situation: Situation) -> bool:
    if move.explicit:
        return False
    is_idiom = move.loose and not move.commands[0].place and not _is_offered(move, situation)
    return situation.party or (is_idiom and situation.in_company)


def _is_offered(move: Candidate, situation: Situation) -> bool:
    """People tell each other "I'll take it". Only after "Take, or flip?" is it surely a move."""
    return move.action is Action.TAKE and situation.topic is Topic.TAKE_OR_FLIP
