"""People who come and go during a game."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import IllegalMoveError
from engine.game import MAX_SEATS, Game


class SeatChange(NamedTuple):
    """Somebody takes a seat, or leaves it, `after` this many moves."""

    after: int
    seat: int
    joins: bool


def join(game: Game, seat: int) -> Game:
    """The next new seat plays last in the round. One that was left is taken up as it was."""
    if game.turn is None:
        raise IllegalMoveError("game-over")
    if seat in game.gone:
        return replace(game, gone=game.gone - {seat})
    if seat != game.seats:
        raise IllegalMoveError("seat-in-use")
    if seat == MAX_SEATS:
        raise IllegalMoveError("seats", count=seat + 1)
    return replace(game, seats=seat + 1, order=(*game.round, seat))


def leave(game: Game, seat: int) -> Game:
    """If that seat is on turn, its face-up cards turn back and the turn passes."""
    if game.turn is None:
        raise IllegalMoveError("game-over")
    if seat not in range(game.seats) or seat in game.gone:
        raise IllegalMoveError("seat-not-in-use")
    if len(game.gone) + 1 == game.seats:
        raise IllegalMoveError("last-player")
    game = replace(game, gone=game.gone | {seat})
    if game.turn != seat:
        return game
    return replace(game, turn=game.seat_after(seat), face_up=())


def change_seats(game: Game, change: SeatChange) -> Game:
    """Raises IllegalMoveError."""
    return join(game, change.seat) if change.joins else leave(game, change.seat)
