"""The winner, the amazing and the dancer: drawn for before a game, and earned by its end."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from engine.cards import Card, Rules
from engine.chains import Chain


class Title(StrEnum):
    WINNER = "winner"
    DANCER = "dancer"
    AMAZING = "amazing"


@dataclass(frozen=True)
class Titles:
    """The seats that hold each title at the end of a game."""

    amazing: tuple[int, ...] = ()
    winner: tuple[int, ...] = ()
    dancer: tuple[int, ...] = ()


@dataclass(frozen=True)
class Draw:
    """Seats and the cards that they drew; `tie` names the title of a redraw."""

    cards: tuple[tuple[int, Card], ...]
    tie: Title | None = None


@dataclass(frozen=True)
class Opening:
    """Who does what in the ceremony, and how that came about. The amazing plays first."""

    winner: int
    dancer: int
    amazing: int
    direction: int
    draws: tuple[Draw, ...] = ()
    kept: tuple[Title, ...] = ()


_RANK: dict[Title, Callable[[Card], int]] = {
    Title.WINNER: lambda card: card.v,
    Title.DANCER: lambda card: -card.v,
    Title.AMAZING: lambda card: card.h,
}


def earned_titles(seats: Sequence[int], chains: Collection[Chain]) -> Titles:
    def best(measure: Callable[[list[int]], int]) -> tuple[int, ...]:
        owners = sorted({chain.owner for chain in chains}.intersection(seats))
        scores = {seat: measure([len(c) for c in chains if c.owner == seat]) for seat in owners}
        return tuple(seat for seat in owners if scores[seat] == max(scores.values()))

    amazing, winner = best(max), best(sum)
    return Titles(amazing, winner, tuple(s for s in seats if s not in amazing + winner))


def draw_titles(rules: Rules, seats: int, chance: Random, last: Titles | None = None) -> Opening:
    """Draw for the opening titles, among two or more. Give `last` game's titles for a rematch."""
    holders = _kept_titles(seats, last) if last else {}
    kept = tuple(holders)
    draws: list[Draw] = []

    def draw(among: Sequence[int], tie: Title | None) -> dict[int, Card]:
        cards = chance.sample(sorted(rules.cards), len(among))
        draws.append(Draw(tuple(zip(among, cards, strict=True)), tie))
        return dict(draws[-1].cards)

    for title in Title:
        untitled = [seat for seat in range(seats) if seat not in holders.values()]
        if title in holders:
            continue
        if len(untitled) > 1:
            cards = dict(draws[0].cards) if draws else draw(untitled, None)
            while len(untitled := _leaders(title, untitled, cards)) > 1:
                cards = draw(untitled, title)
        holders[title] = untitled[0] if untitled else holders[Title.WINNER]

    winner, dancer, amazing = (holders[title] for title in Title)
    direction = 1 if (dancer - amazing) % seats <= (amazing - dancer) % seats else -1
    return Opening(winner, dancer, amazing, direction, tuple(draws), kept)


def _leaders(title: Title, among: Sequence[int], cards: dict[int, Card]) -> list[int]:
    rank = _RANK[title]
    top = max(rank(cards[seat]) for seat in among)
    return [seat for seat in among if rank(cards[seat]) == top]


def _kept_titles(seats: int, last: Titles) -> dict[Title, int]:
    earned = {Title.WINNER: last.winner}
    if seats > 2:
        earned[Title.DANCER] = last.dancer
        if last.amazing != last.winner:
            earned[Title.AMAZING] = last.amazing
    return {title: holders[0] for title, holders in earned.items() if len(holders) == 1}
