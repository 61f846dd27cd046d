"""How the bots do against each other, whether they finish with birds, and the helping hand."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from engine import (
    Call,
    Card,
    Deck,
    Flipped,
    Level,
    Move,
    Place,
    Rival,
    Rules,
    Took,
    TurnBegan,
    View,
    bot_move,
    deal,
    helping_hand,
    new_game,
    play,
)
from voicegame.dialog.stages.turns import TURNS_UNTIL_BOTS_GIVE_UP

Shown = Sequence[tuple[Place, Card]]
Mover = Callable[[View, Shown, int, int], Move]
"""From the view, the cards shown, the seed and the move's number."""

_LEVELS = [(Level.EASY, Level.EASY), (Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)]
_RUNGS = [(upper, lower) for lower, upper in pairwise(Rival)]
_FAMILY_MEMORIES = (2, 4, 6, 12, 1000)
_PARTS = ("levels", "ladder", "birds", "family")


def bot(level: Level | Rival) -> Mover:
    return lambda view, shown, seed, number: bot_move(view, shown, level, seed, number)


def person(cards_remembered: int, *, helped: bool = False) -> Mover:
    """Plays as well as their last few cards allow, and follows every tip."""

    def move(view: View, shown: Shown, seed: int, number: int) -> Move:
        tip = helping_hand(view, shown) if helped else None
        return tip or bot_move(view, shown[-cards_remembered:], Level.HARD, seed, number)

    return move


def played(rules: Rules, movers: Sequence[Mover], seed: int) -> tuple[View, set[int], bool]:
    """The end, the seats that took a chain, and whether it was played out. Seats start in turn."""
    game = new_game(rules, len(movers), deal(rules, Random(seed)), first=seed % len(movers))
    shown: list[tuple[Place, Card]] = []
    takers: set[int] = set()
    number = dry_turns = 0
    while game.turn is not None:
        if dry_turns >= TURNS_UNTIL_BOTS_GIVE_UP:
            return play(game, Call.END)[0].view, takers, False
        game, events = play(game, movers[game.turn](game.view, shown, seed, number))
        number += 1
        dry_turns += isinstance(events[-1], TurnBegan)
        if isinstance(events[0], Flipped):
            shown.append((events[0].place, events[0].card))
        elif isinstance(events[0], Took):
            takers.add(events[0].seat)
            dry_turns = 0
    return game.view, takers, True


def duels(pairs: Sequence[tuple[Level | Rival, Level | Rival]], seeds: range) -> None:
    for pair in pairs:
        ends = (played(Rules(), list(map(bot, pair)), seed)[0] for seed in seeds)
        results = Counter(view.titles.winner for view in ends)
        won, tied = results[(0,)] / len(seeds), results[(0, 1)] / len(seeds)
        print(f"{pair[0]} against {pair[1]}: wins {won:.1%}, ties {tied:.1%}", flush=True)


def birds(seeds: range) -> None:
    for level in Level:
        ends = [played(Rules(corners=True), [bot(level)] * 2, seed)[2] for seed in seeds]
        print(f"two {level} bots with corners: {sum(ends)} of {len(ends)} finish", flush=True)


def family(seeds: range) -> None:
    weakest, *others = _FAMILY_MEMORIES
    for deck in (Deck.SMALL, Deck.STANDARD):
        for helped in (False, True):
            movers = [person(weakest, helped=helped), *map(person, others)]
            ends = [played(Rules(deck), movers, seed) for seed in seeds]
            takes = sum(0 in takers for _, takers, _ in ends) / len(ends)
            wins = sum(0 in view.titles.winner for view, _, _ in ends) / len(ends)
            hand = "a helping hand" if helped else "no help"
            print(f"{deck}, the weakest with {hand}: takes {takes:.1%}, wins {wins:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="tuning used 100000 and up")
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    if "levels" in options.parts:
        duels(_LEVELS, seeds)
    if "ladder" in options.parts:
        duels(_RUNGS, seeds)
    if "birds" in options.parts:
        birds(seeds[: len(seeds) // 10])
    if "family" in options.parts:
        family(seeds)


if __name__ == "__main__":
    main()
