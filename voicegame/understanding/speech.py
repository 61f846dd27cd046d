"""What a recogniser's opinion comes to: by the grammar's chances, else by its transcripts."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import TypeVar

from voicegame.commands import MOVES, YES_OR_NO, Action, Command, Commands, Cost, Phrase
from voicegame.inputs import Heard
from voicegame.situation import Situation, Topic
from voicegame.understanding import policy
from voicegame.understanding.candidate import Basis, Candidate
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.interpreter import Interpreter

_T = TypeVar("_T")
_ILLEGAL_PLACE = 0.3
_PROMPTED = 4.0
_SAID_AGAIN = 10.0
_EVEN = 0.5
_FAINT = 0.05
_WHAT_IS_THIS = (Action.RULES, Action.MEANING, Action.HELP)
"""All that everyday words may ask for in the ceremony, where any others may be a song's."""


@dataclass(frozen=True)
class Opinion:
    """What one recogniser makes of one utterance."""

    text: str = ""
    """The likeliest phrase of the grammar, as it was written."""
    chances: Mapping[Phrase, float] = field(default_factory=dict)
    """What is missing from a total of one is the chance of other talk."""
    transcripts: tuple[str, ...] = ()
    """Transcripts that no grammar bound, the best first."""
    has_words: bool = True
    """False when the recogniser can tell that this is noise or a mumble."""
    unproven: frozenset[Phrase] = frozenset()
    """These are never proven, whatever their chance."""

    @cached_property
    def by_commands(self) -> dict[Commands, float]:
        """Phrases that mean the same, taken together."""
        chances: dict[Commands, float] = defaultdict(float)
        for phrase, each in self.chances.items():
            chances[phrase.commands] += each
        return dict(chances)

    @property
    def likeliest(self) -> Phrase | None:
        return max(self.chances, key=self.chances.__getitem__, default=None)

    def is_sure_of_other_places(self, commands: Commands) -> bool:
        sure = (c for c, chance in self.by_commands.items() if chance >= policy.SURE_BY_SOUND)
        return any(each[0].place and each != commands for each in sure)


def heard_as(text: str, candidates: list[Candidate], situation: Situation) -> Heard:
    decision = policy.decide(candidates, situation, typed=False)
    commands = decision.acts + decision.asks
    # A flip is held while its place is said, which is done only for a sentence with no question.
    sure = list(takewhile(lambda each: each.action not in MOVES, decision.acts))
    for_game = max((each.for_game for each in candidates), default=0)
    return Heard(
        text,
        commands,
        ask=bool(decision.asks),
        doubtful=decision.is_guess,
        lettered=bool(commands) and any(each.lettered for each in candidates),
        version=situation.version,
        is_for_game=bool(commands) or for_game >= policy.PROBABLY_FOR_GAME,
        is_partial=bool(commands) and any(each.action is Action.UNKNOWN for each in candidates),
        sure=len(sure) if decision.asks else 0,
    )


def by_sound(opinion: Opinion, situation: Situation) -> Heard:
    return heard_as(opinion.text, _likeliest_phrase(opinion, situation), situation)


def by_sound_and_words(
    opinion: Opinion, situation: Situation, grammar: Grammar, interpreter: Interpreter
) -> Heard:
    by_grammar = by_sound(opinion, situation)
    if by_grammar.commands and not by_grammar.doubtful:
        return by_grammar
    texts = _texts(opinion, situation, grammar)
    readings = {text: interpreter.read(text, situation, typed=False) for text in texts}
    text = max(readings, key=lambda each: _sureness(readings[each]), default="")
    best = readings.get(text, [])
    agreeing = [readings[each] for each in texts if _said(readings[each]) == _said(best)]
    is_unanimous = len(agreeing) >= len(opinion.transcripts)
    # Two readings must be sure of a move, and on more than a letter.
    is_borne_out = sum(all(c.is_proven for c in each) for each in agreeing) > 1
    weighed = [c.doubted(_is_move(c) and (c.lettered or not is_borne_out)) for c in best]
    heard = heard_as(text, weighed, situation)
    if situation.topic is Topic.SONG:
        is_puzzled = is_unanimous and heard.commands and heard.commands[0].action in _WHAT_IS_THIS
        asked = replace(heard, commands=heard.commands[:1], ask=False, is_partial=False)
        return asked if is_puzzled else Heard(opinion.text, version=situation.version)
    # One reading of two is too little for a single word, and for a guess made in company.
    is_slight = len(text.split()) == 1 and situation.topic is None
    is_overheard_guess = situation.in_company and any(each.chance < 1 for each in best)
    is_wanted = bool(heard.commands) and (is_unanimous or not (is_slight or is_overheard_guess))
    # The free reading garbles places, so a doubtful move of the grammar's is the better guess.
    overrules = is_wanted and is_unanimous and not heard.doubtful and not any(map(_is_move, best))
    if by_grammar.commands and not overrules:
        return by_grammar
    if is_wanted:
        return heard
    is_for_game = (is_unanimous and heard.is_for_game) or _may_be_the_answer(opinion, situation)
    first = next(iter(opinion.transcripts), opinion.text)
    return Heard(first, version=situation.version, is_for_game=is_for_game)


def said_again(
    opinion: Opinion, situation: Situation, grammar: Grammar, interpreter: Interpreter
) -> Heard:
    """Words that got no answer and come again are for the game, and likelier to be a place."""
    as_if_alone = replace(situation, in_company=False)
    heard = by_sound_and_words(_leaning_to_places(opinion), as_if_alone, grammar, interpreter)
    if any(each.action in MOVES for each in heard.commands):
        # Advice is repeated too.
        return doubted(heard, situation)
    # A face, or an "okay", was understood and needs no answer.
    is_known = sum(opinion.chances.values()) > _EVEN
    return replace(heard, is_for_game=heard.is_for_game or not is_known)


def doubted(heard: Heard, situation: Situation) -> Heard:
    """When the sound gives a reason for doubt that its words do not."""
    found = Candidate(heard.commands, Basis.SOUND, lettered=heard.lettered).doubted()
    return replace(heard_as(heard.text, [found], situation), is_clear=heard.is_clear)


def _may_be_the_answer(opinion: Opinion, situation: Situation) -> bool:
    """Whoever has answered the game's question is waiting for it, in company too."""
    is_asking = situation.asked is not None or situation.topic is Topic.YES_OR_NO
    answers = (each for phrase, each in opinion.chances.items() if phrase.action in YES_OR_NO)
    return is_asking and sum(answers) >= _FAINT


def _leaning_to_places(opinion: Opinion) -> Opinion:
    chances = _weighted(opinion.chances, lambda each: _SAID_AGAIN if each.commands[0].place else 1)
    return replace(opinion, chances=chances)


def _likeliest_phrase(opinion: Opinion, situation: Situation) -> list[Candidate]:
    if not (heard := opinion.by_commands):
        return []
    clearest = max(heard, key=heard.__getitem__)
    chances = heard if heard[clearest] >= policy.SURE_BY_SOUND else _with_priors(heard, situation)
    best = max(chances, key=chances.__getitem__)
    if best[0].action is Action.FACE:
        # A face that is not certain gives way to a place: "eight seven" sounds just like A7.
        places = (c for c in chances if c[0].place and chances[c] >= policy.LEAST_FOR_A_PLACE)
        best = max(places, key=chances.__getitem__, default=best)
    phrase = max(
        (p for p in opinion.chances if p.commands == best), key=opinion.chances.__getitem__
    )
    # Context may break a tie, but what sounded less likely is never proven.
    is_proven = chances[best] >= policy.SURE_BY_SOUND and best == clearest
    is_proven &= phrase not in opinion.unproven
    found = Candidate(best, Basis.SOUND, chances[best], is_proven)
    return [replace(found, explicit=phrase.explicit, lettered=phrase.lettered, loose=phrase.loose)]


def _with_priors(chances: dict[Commands, float], situation: Situation) -> dict[Commands, float]:
    """What is legal, and what the game has just asked for, is likelier."""

    def weight(commands: Commands) -> float:
        first, legal = commands[0], situation.open_places
        if first.place and legal is not None and first.place not in legal:
            return _ILLEGAL_PLACE
        return _PROMPTED if _is_prompted(first, situation) else 1.0

    return _weighted(chances, weight)


def _weighted(chances: Mapping[_T, float], weight: Callable[[_T], float]) -> dict[_T, float]:
    """Other talk, which has the rest of the chance, keeps a weight of one."""
    total = 1 - sum(chance * (1 - weight(each)) for each, chance in chances.items())
    return {each: chance * weight(each) / total for each, chance in chances.items()}


def _is_prompted(command: Command, situation: Situation) -> bool:
    if command.action is Action.YES and situation.asked:
        # Such a yes already counts at a low chance, and may show a card.
        return False
    is_answer = command.action in YES_OR_NO and situation.topic is Topic.YES_OR_NO
    return is_answer or command in situation.prompted


def _texts(opinion: Opinion, situation: Situation, grammar: Grammar) -> list[str]:
    """What is worth interpreting. A phrase that the grammar has weighed gets no second try."""
    phrases = ((text, grammar.parse(text)) for text in opinion.transcripts)
    decoys = (Action.CHATTER, Action.FACE)
    texts = [text for text, phrase in phrases if phrase is None or phrase.action in decoys]
    if situation.topic in (Topic.PLAYERS, Topic.NAME):
        # The game's own words, which the first reading favours, are no help with a name.
        texts.reverse()
    sure = (c for c, chance in opinion.by_commands.items() if chance >= policy.SURE_BY_SOUND)
    if any(commands[0].action.cost is Cost.NOTHING for commands in sure):
        # After some questions, "okay" or "it was bravo two" is an answer.
        return texts if opinion.text in texts[:1] else [opinion.text]
    return texts


def _sureness(reading: list[Candidate]) -> tuple[bool, bool, bool, float]:
    """Advice or a rehearsal in any reading outweighs the others."""
    first = reading[0]
    is_talk = first.basis is Basis.TEMPLATE and not first.is_request and first.is_whole
    return is_talk, first.is_request, first.is_proven, first.chance


def _said(reading: list[Candidate]) -> list[Commands]:
    return [each.commands for each in reading if each.is_request]


def _is_move(candidate: Candidate) -> bool:
    return any(command.action in MOVES for command in candidate.commands)
