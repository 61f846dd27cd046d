"""Keeping a table on disk as it changes, and taking it up again after a restart."""

from collections.abc import Callable, Sequence
from pathlib import Path

from voicegame.dialog import effects as fx
from voicegame.dialog.dialog import Dialog
from voicegame.remote.door import Door
from voicegame.remote.guest_list import GuestList
from voicegame.storage.tables_file import mark_before_first_game


class Keeper:
    def __init__(self, dialog: Dialog, door: Door, guests: GuestList, port: int) -> None:
        self._dialog = dialog
        self._door = door
        self._guests = guests
        self._port = port

    def take_up(self, *, has_invited: bool, keeps_seats: bool) -> None:
        """Go on as the table at which the game was hosted before, if there is one."""
        door, roster = self._door, self._dialog.table.roster
        if not door.go_on(has_invited=has_invited):
            return
        guests = [self._guests.restore(each, keeps_seat=keeps_seats) for each in door.table.guests]
        if keeps_seats:
            roster.at_host.difference_update(each.person for each in guests)
            roster.departed.update(door.table.departed)
        roster.at_host.update(door.table.at_host)
        self._dialog.restore(guests)

    def note(self, effects: Sequence[fx.Effect], latest_save: Callable[[], Path | None]) -> None:
        for effect in effects:
            if isinstance(effect, fx.Save):
                self._door.note_save(effect.record.game_id, is_new=effect.is_new)
        if not self._door.table.games:
            self._door.note_game(mark_before_first_game(latest_save()))
        self.write(is_open=True)

    def write(self, *, is_open: bool) -> None:
        roster = self._dialog.table.roster
        self._door.keep(self._port, self._guests.stored(), roster, is_open=is_open)
