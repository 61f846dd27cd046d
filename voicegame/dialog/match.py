"""A game in progress: its record, and the history that the table has heard."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine import Call, Card, Flipped, Move, Place, Player, Record, Took, View, play
from voicegame.language.narration import Step

# Bots that play alone would otherwise search their whole game at every move.
_FURTHEST_BACK = 500


class Match:
    def __init__(self, record: Record, *, is_saved: bool = True) -> None:
        self.is_saved = is_saved
        self._load(record)

    def _load(self, record: Record) -> None:
        self.record: Record = record
        self.missed: tuple[tuple[Place, Card], ...] = ()
        """The cards of a miss, which a screen shows until the next command."""
        self.steps: list[Step] = []
        self.never_shown = frozenset(record.table) - {each.place for each in record.glimpses}
        self._game = record.opening_game()
        for move in record.moves:
            self._play(move)

    def _play(self, move: Move) -> Step:
        before = self.view
        self._game, events = play(self._game, move)
        self.never_shown -= {move}
        self.steps.append(Step(before, events, self.view, self.turn_number))
        return self.steps[-1]

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.record.players)

    @property
    def player(self) -> Player | None:
        """Whoever is on turn."""
        return None if self.view.turn is None else self.record.players[self.view.turn]

    @property
    def turn_number(self) -> int:
        return self.steps[-1].next_turn if self.steps else 1

    @property
    def is_worth_resuming(self) -> bool:
        return self.is_saved and not self.view.is_over

    @property
    def has_bots_to_play(self) -> bool:
        return not self.view.is_over and any(player.bot for player in self.record.players)

    def latest_person(self, among: Sequence[int]) -> int:
        """The person among these seats who is on turn, or else the last one who was."""
        players = self.record.players
        people = [seat for seat in among if not players[seat].bot]
        earlier = (step.before.turn for step in self.steps[:-_FURTHEST_BACK:-1])
        for seat in (self.view.turn, *earlier):
            if seat is not None and seat in people:
                return seat
        away = [seat for seat in among if players[seat].away]
        return next(iter(people or away), 0)

    def seat_of(self, name: object) -> int | None:
        return next((seat for seat, each in enumerate(self.names) if each == name), None)

    @property
    def turns_without_take(self) -> int:
        takes = (step for step in reversed(self.steps) if isinstance(step.events[0], Took))
        return self.turn_number - next((step.next_turn for step in takes), 1)

    @property
    def move_to_undo(self) -> Move:
        """Raises IllegalMoveError."""
        return self.record.moves[len(self.record.undo().moves)]

    def steps_from(self, turn: int) -> list[Step]:
        return [step for step in self.steps if step.turn >= turn]

    def reviewable(self, seat: int, before: int | None = None) -> list[Step]:
        """The moves since a seat's last turn, or at least the last turn, among the first few."""
        turn = min(self.turn_after_last_of(seat), self.turn_number - 1)
        return [step for step in self.steps[:before] if step.turn >= turn]

    def turn_after_last_of(self, seat: int) -> int:
        own = (s for s in reversed(self.steps) if s.ends_turn and s.before.turn == seat)
        return next((step.next_turn for step in own), 1)

    def move(self, move: Move, *, by_bot: bool = False) -> Step:
        """Raises IllegalMoveError."""
        step = self._play(move)
        self.record = self.record.with_move(move, by_bot=by_bot)
        first = step.events[0]
        self.missed = ()
        if isinstance(first, Flipped) and first.missed:
            self.missed = (*step.before.face_up, (first.place, first.card))
        return step

    def cover_miss(self) -> None:
        self.missed = ()

    def note_assistance(self) -> None:
        self.record = replace(self.record, assisted=True)

    def undo(self) -> None:
        self._load(self.record.undo())

    def change_player(self, seat: int, **marks: Any) -> None:
        players = list(self.record.players)
        players[seat] = replace(players[seat], **marks)
        self.record = replace(self.record, players=tuple(players))

    @property
    def was_played_out(self) -> bool:
        return self.view.is_over and self.record.moves[-1:] != (Call.END,)
