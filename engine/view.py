"""A game as the players know it: without the face-down faces."""

from dataclasses import dataclass

from engine import chains as geometry
from engine.cards import Card, Rules
from engine.chains import Chain
from engine.table import Place
from engine.titles import Titles, earned_titles


@dataclass(frozen=True)
class View:
    rules: Rules
    seats: int
    turn: int | None
    face_down: tuple[Place, ...]
    face_up: tuple[tuple[Place, Card], ...]
    chains: tuple[Chain, ...]
    gone: frozenset[int] = frozenset()
    """The seats that have been left. Their chains stay, and earn no title."""

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.gone)

    @property
    def cards_up(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.face_up)

    @property
    def can_take(self) -> bool:
        return len(self.face_up) >= geometry.needed_to_take(self.rules, self.cards_up)

    @property
    def wanted(self) -> frozenset[Card]:
        """The faces that would add now."""
        return geometry.wanted(self.rules, self.chains, self.cards_up)

    @property
    def titles(self) -> Titles:
        """Empty until the game is over."""
        return earned_titles(self.present, self.chains) if self.is_over else Titles()

    def chains_of(self, seat: int) -> tuple[Chain, ...]:
        return tuple(chain for chain in self.chains if chain.owner == seat)

    def score(self, seat: int) -> int:
        """How many cards a seat holds."""
        return sum(map(len, self.chains_of(seat)))

    def longest(self, seat: int) -> int:
        return max(map(len, self.chains_of(seat)), default=0)
