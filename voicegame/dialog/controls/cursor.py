"""Walking over the table with the arrow keys."""

from engine import Place, View, places_for
from voicegame.announcement import part
from voicegame.dialog.station import Station


class Cursor:
    def __init__(self, station: Station) -> None:
        self._station = station
        self.place: Place | None = None
        self.is_armed = False
        """Enter flips only straight after an arrow, never on a stray press."""

    def move(self, view: View, down: int, right: int) -> None:
        station = self._station
        places = places_for(view.rules)
        if self.place is None or self.place not in places:
            self.place = places[0]
        else:
            row = [each for each in places if ord(each.row) == ord(self.place.row) + down]
            # The last row may be short: going down lands on its last card.
            column = min(self.place.column, len(row)) if down else self.place.column + right
            if row and 1 <= column <= len(row):
                self.place = row[column - 1]
            else:
                station.remark(part("cursor-edge"))
        self.is_armed = True
        if card := dict(view.face_up).get(self.place):
            station.remark(part("cursor-face-up", place=self.place, face=card))
        elif self.place in view.face_down:
            station.remark(part("cursor", place=self.place))
        else:
            station.remark(part("cursor-gone", place=self.place))
        if station.first_times("cursor-how"):
            station.remark(part("cursor-how"))
