"""The state of a game, and the moves that change it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType

from engine.cards import Rules
from engine.chains import Chain, can_form_chain, haul, needed_to_take, untaken
from engine.errors import IllegalMoveError, InvalidGameError
from engine.events import Event, Flipped, GameEnded, Passed, Took, TurnBegan
from engine.table import Place, Table, check_table, missing_place
from engine.view import View

MAX_SEATS = 8


class Call(StrEnum):
    """A move that is not a flip."""

    TAKE = "take"
    PASS = "pass"
    END = "end"


Move = Place | Call


@dataclass(frozen=True)
class Game:
    """Everything about a game at one moment, hidden faces included. `turn` is None at the end."""

    rules: Rules
    seats: int
    table: Table
    turn: int | None
    direction: int
    face_up: tuple[Place, ...] = ()
    chains: tuple[Chain, ...] = ()
    order: tuple[int, ...] = ()
    """The seats in the order of a round. When empty, they go by `direction`."""
    gone: frozenset[int] = frozenset()
    """The seats that have been left."""

    @property
    def round(self) -> tuple[int, ...]:
        return self.order or _round(self.seats, 0, self.direction)

    def seat_after(self, seat: int) -> int:
        at = self.round.index(seat) + 1
        return next(each for each in self.round[at:] + self.round[:at] if each not in self.gone)

    @cached_property
    def view(self) -> View:
        left = untaken(self.rules, self.chains)
        face_down = (p for p, card in self.table.items() if card in left and p not in self.face_up)
        face_up = tuple((place, self.table[place]) for place in self.face_up)
        return View(
            self.rules, self.seats, self.turn, tuple(face_down), face_up, self.chains, self.gone
        )


Outcome = tuple[Game, tuple[Event, ...]]


def new_game(rules: Rules, seats: int, table: Table, first: int = 0, direction: int = 1) -> Game:
    if not 1 <= seats <= MAX_SEATS:
        raise InvalidGameError("seats", count=seats)
    if not 0 <= first < seats:
        raise InvalidGameError("first")
    if direction not in (1, -1):
        raise InvalidGameError("direction")
    check_table(rules, table)
    laid = MappingProxyType(dict(sorted(table.items())))
    return Game(rules, seats, laid, first, direction, order=_round(seats, first, direction))


def _round(seats: int, first: int, direction: int) -> tuple[int, ...]:
    return tuple((first + step * direction) % seats for step in range(seats))


def play(game: Game, move: Move) -> Outcome:
    """The game after `move`, and what happened. Raises IllegalMoveError."""
    if game.turn is None:
        raise IllegalMoveError("game-over")
    if isinstance(move, Place):
        return _flip(game, game.turn, move)
    match Call(move):
        case Call.TAKE:
            return _take(game, game.turn)
        case Call.PASS:
            return _next_turn(game, game.turn, Passed(game.turn))
        case Call.END:
            return _finish(game, by_agreement=True)


def _flip(game: Game, seat: int, place: Place) -> Outcome:
    if error := missing_place(game.rules, place):
        raise error
    card = game.table[place]
    if place in game.face_up:
        raise IllegalMoveError("already-face-up", place=place, card=card)
    if place not in game.view.face_down:
        raise IllegalMoveError("already-taken", place=place)
    if card not in game.view.wanted:
        return _next_turn(game, seat, Flipped(seat, place, card, length=0))
    face_up = (*game.face_up, place)
    return replace(game, face_up=face_up), (Flipped(seat, place, card, len(face_up)),)


def _take(game: Game, seat: int) -> Outcome:
    cards = game.view.cards_up
    needed = needed_to_take(game.rules, cards)
    if len(cards) < needed:
        rule = "whole-corner" if cards and game.rules.corner_of(cards[0]) else "chain-too-short"
        raise IllegalMoveError(rule, count=len(cards), needed=needed)
    got = haul(game.rules, game.chains, cards, seat)
    others = [chain for chain in game.chains if chain not in got.stolen + got.joined]
    game = replace(game, chains=tuple(sorted([*others, *got.chains], key=lambda c: c.cards)))
    if can_form_chain(game.rules, untaken(game.rules, game.chains)):
        return _next_turn(game, seat, Took(seat, got))
    game, ending = _finish(game, by_agreement=False)
    return game, (Took(seat, got), *ending)


def _next_turn(game: Game, seat: int, cause: Event) -> Outcome:
    following = game.seat_after(seat)
    return replace(game, turn=following, face_up=()), (cause, TurnBegan(following))


def _finish(game: Game, *, by_agreement: bool) -> Outcome:
    game = replace(game, turn=None, face_up=())
    return game, (GameEnded(game.view.titles, by_agreement),)
