"""Players that know only what was announced, and forget it as people do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from random import Random

from engine.cards import Card
from engine.chains import haul, needed_to_take, untaken, wanted
from engine.game import Call, Move
from engine.players import Level, Rival
from engine.table import Place
from engine.view import View

Sightings = Sequence[tuple[Place, Card]]
Memory = Mapping[Card, Place]


@dataclass(frozen=True)
class _Skill:
    flips_remembered: float
    rashness: float = 0
    """The chance of trying a new card in place of a take."""
    gambles: bool = True
    """Tries a new card when the odds are good."""
    stolen_worth: int = 2
    """A stolen card counts twice, since its owner loses it."""
    length_worth: float = 0
    """What each card beyond the shortest chain is worth on top."""


_PERFECT = _Skill(flips_remembered=inf)
_SKILLS: Mapping[Level | Rival, _Skill] = {
    Level.EASY: _Skill(3, rashness=0.25),
    Level.MEDIUM: _Skill(11, rashness=0.08),
    Level.HARD: _Skill(70),
    # Each rung is set by `python -m benchmarks.bots` to beat the one below seven times in ten.
    Rival.BEGINNER: _Skill(3.5, rashness=0.15),
    Rival.GAMBLER: _Skill(6.9, rashness=0.4),
    Rival.CAUTIOUS: _Skill(5.9, gambles=False),
    Rival.THIEF: _Skill(9, stolen_worth=12),
    Rival.BUILDER: _Skill(13, length_worth=2),
    Rival.CHAMPION: _Skill(20.5),
}
_LONGEST_MEMORY = 2.0
_GREEN_LEFT_FOR_BIRDS = 24


def bot_move(
    view: View, sightings: Sightings, level: Level | Rival, seed: int, number: int
) -> Move:
    """The move of the seat on turn. The same seed and move `number` give the same one."""
    skill = _SKILLS[level]
    chance = Random(f"{seed} move {number}")
    remembered = _remembered(sightings, skill, f"{seed} seat {view.turn}")
    memory = _face_down(view, [*remembered, *_rehearsed(view, sightings)])
    move = advice(view, memory, skill)
    unknown = sorted(set(view.face_down) - set(memory.values()))
    if move is Call.TAKE and unknown and view.wanted and chance.random() < skill.rashness:
        move = None
    return move or chance.choice(unknown or view.face_down)


def hint(view: View, sightings: Sightings) -> Move | None:
    """What somebody who forgets nothing would do; None for a card that is yet to be shown."""
    return advice(view, _face_down(view, sightings), _PERFECT)


def helping_hand(view: View, sightings: Sightings) -> Move | None:
    """A tip for the seat on turn, from shown cards only, while nobody is further behind."""
    if view.turn is None or view.score(view.turn) > min(map(view.score, view.present)):
        return None
    shown = {place for place, _ in sightings}
    untried = (place for place in view.face_down if place not in shown)
    return hint(view, sightings) or next(untried, None)


def advice(view: View, memory: Memory, skill: _Skill) -> Move | None:
    """The best move that `memory` shows; None when it is to try an unknown card."""

    @cache
    def best(up: frozenset[Card]) -> tuple[float, Card | None]:
        """The most that known cards can make of these, and the next one to flip."""
        options = [(best(up | {c})[0], c) for c in sorted(_wanted(view, up) & memory.keys())]
        return max([(_worth(view, up, skill), None), *options], key=lambda option: option[0])

    up = frozenset(view.cards_up)
    worth, card = best(up)
    if card:
        return memory[card]
    if view.can_take:
        unknown = len(view.face_down) - len(memory)
        hope = sum(best(up | {card})[0] for card in view.wanted - memory.keys())
        return None if skill.gambles and hope > worth * unknown else Call.TAKE
    return None


def _wanted(view: View, up: frozenset[Card]) -> frozenset[Card]:
    return wanted(view.rules, view.chains, sorted(up))


def _worth(view: View, up: frozenset[Card], skill: _Skill) -> float:
    """The lead that a take would gain."""
    cards = sorted(up)
    if view.turn is None or len(cards) < needed_to_take(view.rules, cards):
        return 0
    got = haul(view.rules, view.chains, cards, view.turn)
    kept = len(cards) - len(got.turned_back)
    stolen = sum(map(len, got.stolen))
    extra_length = max(map(len, got.chains), default=0) - view.rules.min_chain
    return kept + skill.stolen_worth * stolen + skill.length_worth * max(0, extra_length)


def _remembered(sightings: Sightings, skill: _Skill, whose: str) -> Sightings:
    """Each sighting has a lifetime of its own, so what is forgotten stays forgotten."""
    longest = skill.flips_remembered * _LONGEST_MEMORY
    recent = range(max(0, len(sightings) - round(longest)), len(sightings))
    return [
        sightings[index]
        for index in recent
        if len(sightings) - index <= 1 + longest * _share_of_lifetime(whose, index)
    ]


@lru_cache(maxsize=4096)
def _share_of_lifetime(whose: str, index: int) -> float:
    return Random(f"{whose} {index}").random()


def _rehearsed(view: View, sightings: Sightings) -> Sightings:
    """As the flower runs out, a bot sets about one bird, and keeps only its places in mind."""
    rules = view.rules
    left = untaken(rules, view.chains)
    birds = [bird for card in sorted(left) if (bird := rules.corner_of(card))]
    if view.turn is None or not birds or len(left) - len(birds) > _GREEN_LEFT_FOR_BIRDS:
        return ()
    choice = list(dict.fromkeys(birds))
    chosen = choice[view.turn % len(choice)]
    return [(place, card) for place, card in sightings if rules.corner_of(card) is chosen]


def _face_down(view: View, sightings: Sightings) -> Memory:
    face_down = set(view.face_down)
    return {card: place for place, card in sightings if place in face_down}
