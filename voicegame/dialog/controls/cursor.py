"""The arrow keys: over the table, through the menu, and back through the announcements."""

from engine import Place
from engine.table import places_for
from voicegame.announcement import Part, part
from voicegame.commands import Action, Command, flip
from voicegame.dialog.match import Match
from voicegame.dialog.table import Context
from voicegame.language.narration import narrate

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ALWAYS_IN_MENU = (Action.REPEAT, Action.HELP, Action.RULES, Action.KEYS, Action.QUIT)


def menu_of(context: Context) -> list[Command]:
    return [*context.mode.choices(), *map(Command, _ALWAYS_IN_MENU)]


class Walker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.cursor: Place | None = None
        self.is_walking = False
        self.menu: list[Command] = []
        self.item = 0
        self._is_armed = False
        self._reviewed: tuple[int, int] | None = None

    def press(self, arrow: str) -> None:
        down, right = ARROWS[arrow]
        match = self._context.mode.match
        if self.menu:
            self.item = (self.item + down + right) % len(self.menu)
            self._say_item()
        elif match:
            self._walk(match, down, right)
        else:
            self.toggle_menu()

    def toggle_menu(self) -> None:
        context = self._context
        if self.menu:
            self.rest()
            context.remark(part("menu-closed"))
            return
        self.menu = menu_of(context)
        self.item, self.is_walking = 0, True
        self._say_item()
        if context.first_times("menu-how", 2):
            context.remark(part("menu-how"))

    def choose(self) -> Command | None:
        """What Enter does. It flips only straight after an arrow, never on a stray press."""
        if self.menu:
            return self.menu[self.item]
        return flip(self.cursor) if self.cursor and self._is_armed else None

    def rest(self) -> None:
        self.menu, self._is_armed = [], False

    def review(self, match: Match, by: int) -> None:
        steps = match.reviewable()
        if not steps:
            self._context.remark(part("review-empty"))
            return
        moves, at = self._reviewed or (-1, 0)
        wanted = at + by if moves == len(match.steps) else len(steps) - (by < 0)
        at = min(max(wanted, 0), len(steps) - 1)
        self._reviewed = (len(match.steps), at)
        edge = [part("review-oldest" if by < 0 else "review-newest")] if at != wanted else []
        told = (Part(each.message, each.arguments) for each in narrate(steps[at], match.names))
        self._context.remark(*edge, *told)

    def _say_item(self) -> None:
        command, number = self.menu[self.item], self.item + 1
        self._context.remark(
            part("menu-item", command=command, number=number, count=len(self.menu))
        )

    def _walk(self, match: Match, down: int, right: int) -> None:
        context, view = self._context, match.view
        places = places_for(view.rules)
        if self.cursor is None or self.cursor not in places:
            self.cursor = places[0]
        else:
            row = [p for p in places if ord(p.row) == ord(self.cursor.row) + down]
            # The last row may be short: going down lands on its last card.
            column = min(self.cursor.column, len(row)) if down else self.cursor.column + right
            if row and 1 <= column <= len(row):
                self.cursor = row[column - 1]
            else:
                context.remark(part("cursor-edge"))
        place = self.cursor
        self.is_walking = self._is_armed = True
        if card := dict(view.face_up).get(place):
            context.remark(part("cursor-face-up", place=place, face=card))
        else:
            context.remark(
                part("cursor" if place in view.face_down else "cursor-gone", place=place)
            )
        if context.first_times("cursor-how"):
            context.remark(part("cursor-how"))
