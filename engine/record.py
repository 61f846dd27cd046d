"""A game as its deal and its moves, from which the state, the history and undo all follow."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce
from operator import attrgetter
from typing import NamedTuple

from engine.cards import Card, Rules
from engine.company import SeatChange, change_seats
from engine.errors import IllegalMoveError, InvalidGameError
from engine.events import Event
from engine.game import Game, Move, Outcome, new_game, play
from engine.players import Player, check_names
from engine.table import Place, Table


class Glimpse(NamedTuple):
    """A flip that was undone but had been heard, `after` this many of the remaining moves."""

    after: int
    place: Place


@dataclass(frozen=True)
class Record:
    rules: Rules
    players: tuple[Player, ...]
    table: Table
    first: int = 0
    direction: int = 1
    moves: tuple[Move, ...] = ()
    seed: int = 0
    bot_moves: frozenset[int] = frozenset()
    glimpses: tuple[Glimpse, ...] = ()
    assisted: bool = False
    unknown_keys: Mapping[str, object] = field(default_factory=dict)
    company: tuple[SeatChange, ...] = ()
    """Latecomers are the last of `players`."""
    daily: date | None = None
    """The day whose deal this is, if it is the try that counts."""
    game_id: str = ""
    """Tells this game from any other with the same deal."""

    def opening_game(self) -> Game:
        """Before anybody has come or gone."""
        check_names([player.name for player in self.players])
        first_changes = {change.seat: change for change in reversed(self.company)}
        seats = len(self.players) - sum(change.joins for change in first_changes.values())
        return new_game(self.rules, seats, self.table, self.first, self.direction)

    def changes_after(self, moves: int) -> tuple[SeatChange, ...]:
        first = bisect_left(self.company, moves, key=attrgetter("after"))
        last = bisect_right(self.company, moves, key=attrgetter("after"))
        return self.company[first:last]

    def seated(self, game: Game, moves: int) -> Game:
        """The game after so many moves, with those who then came or went."""
        try:
            return reduce(change_seats, self.changes_after(moves), game)
        except IllegalMoveError as error:
            raise InvalidGameError("bad-key", key="company") from error

    def steps(self) -> Iterator[Outcome]:
        """The game and the events after each move. An illegal one raises InvalidGameError."""
        game = self.seated(self.opening_game(), 0)
        for number, move in enumerate(self.moves, 1):
            try:
                game, events = play(game, move)
            except IllegalMoveError as error:
                facts = {"number": number, "move": str(move), "reason": error}
                raise InvalidGameError("illegal-move", **facts) from error
            game = self.seated(game, number)
            yield game, events

    def replay(self) -> Outcome:
        """The game after the last move, and every event on the way."""
        game = self.seated(self.opening_game(), 0)
        history: list[Event] = []
        for game, events in self.steps():  # noqa: B007 - the last game is the result
            history += events
        return game, tuple(history)

    def with_latecomer(self, player: Player) -> "Record":
        """Raises InvalidGameError for a ninth player, or a name that is in use."""
        players = (*self.players, player)
        check_names([each.name for each in players])
        return replace(self, players=players).with_seat_change(len(self.players), joins=True)

    def with_seat_change(self, seat: int, *, joins: bool) -> "Record":
        """The change is not checked: try `change_seats` first."""
        return replace(self, company=(*self.company, SeatChange(len(self.moves), seat, joins)))

    def with_move(self, move: Move, *, by_bot: bool = False) -> "Record":
        """One move longer. The move is not checked: `play` it first."""
        bot_moves = self.bot_moves | {len(self.moves)} if by_bot else self.bot_moves
        return replace(self, moves=(*self.moves, move), bot_moves=bot_moves)

    def undo(self) -> "Record":
        """Without a person's last move, and the bots' moves that followed it. Seats stay as now."""
        by_people = set(range(len(self.moves))) - self.bot_moves
        if not by_people:
            raise IllegalMoveError("nothing-to-undo")
        keep = max(by_people)
        earlier = [glimpse for glimpse in self.glimpses if glimpse.after <= keep]
        since = [
            Glimpse(keep, place)
            for after, is_move, place in self._shown()
            if after > keep or (after == keep and is_move)
        ]
        return replace(
            self,
            moves=self.moves[:keep],
            bot_moves=frozenset(index for index in self.bot_moves if index < keep),
            glimpses=(*earlier, *since),
            assisted=True,
            company=tuple(each._replace(after=min(each.after, keep)) for each in self.company),
        )

    def sightings(self) -> tuple[tuple[Place, Card], ...]:
        """Every card that has been shown, undone ones too, oldest first."""
        return tuple((place, self.table[place]) for _, _, place in self._shown())

    def _shown(self) -> list[tuple[int, bool, Place]]:
        flips = [(i, True, move) for i, move in enumerate(self.moves) if isinstance(move, Place)]
        glimpses = [(after, False, place) for after, place in self.glimpses]
        return sorted(glimpses + flips, key=lambda shown: shown[:2])
