"""The whole board, laid out for a window's size."""

from dataclasses import dataclass, replace

from engine import Rules, View
from voicegame.announcement import part
from voicegame.inputs import Pressed
from voicegame.terminal.board import digits
from voicegame.terminal.board.design import draw_chains, draw_picture, picture_beads
from voicegame.terminal.board.look import Look
from voicegame.terminal.board.table import draw_table
from voicegame.terminal.board.text import Line, Run, beside, fitted, shortened, width_of, wrapped
from voicegame.terminal.snapshot import LEAST_COLUMNS, LEAST_ROWS, Snapshot

METER_STEPS = 8
_SIDE = 39
_CAPTION_ROWS = 5
_QR_STYLE = "#ffffff bg:#000000"
_FEW_PLAYERS = 4


@dataclass(frozen=True)
class Frame:
    """`level` is the microphone's, in steps of the meter; `page` counts pages of a long caption."""

    snapshot: Snapshot
    width: int
    height: int
    level: int = 0
    page: int = 0

    def lines(self) -> list[Line]:
        """All but the prompt's."""
        room = self.height - 2 - max(_CAPTION_ROWS, self.height // 6)
        view = self.snapshot.view
        left = [[Run(line, _QR_STYLE)] for line in self.snapshot.picture] or self._left(view, room)
        taken = max(map(width_of, left)) + 1
        top = beside(left, taken, self._side(view, self.width - taken, room))
        captions = self._captions(self.height - 2 - len(top))
        return [fitted(line, self.width) for line in (*top, *captions, self._keys())]

    @property
    def _look(self) -> Look:
        look = Look.of(self.snapshot.preferences)
        if not self.snapshot.preferences.pictures:
            return look
        signs = self._text("animal-initials" if look.ascii_only else "animal-signs")
        return replace(look, animals=tuple(signs.split()))

    def _text(self, message: str, /, **arguments: object) -> str:
        return self.snapshot.label(part(message, **arguments))

    def _left(self, view: View | None, room: int) -> list[Line]:
        width = self.width - _SIDE - 1
        if view and not view.is_over:
            # A wide window keeps room for the picture beside the chains.
            width -= _SIDE if self.width >= 2 * LEAST_COLUMNS else 0
            return draw_table(self.snapshot, view, self._look, width, room)
        view = view or View(Rules(corners=True), 0, None, (), (), ())
        beads = picture_beads(view, width, room + 1) or 2
        return [[Run(" "), *line] for line in draw_picture(view, self._look, beads, whole=True)]

    def _side(self, view: View | None, width: int, room: int) -> list[Line]:
        snapshot = self.snapshot
        heading = self._text("game-title")
        if view:
            name = "" if view.turn is None else shortened(snapshot.names[view.turn], width // 2)
            heading = self._text("board-over" if view.is_over else "board-turn", name=name)
        below = [*(self._scores(view, width, room) if view else ()), *self._hearing(width)]
        middle = self._middle(view, width, room - 1 - len(below))
        return [[Run(heading, "class:accent")], *middle, *below]

    def _middle(self, view: View | None, width: int, room: int) -> list[Line]:
        snapshot, look = self.snapshot, self._look
        if snapshot.menu:
            first = max(0, min(snapshot.item - room // 2, len(snapshot.menu) - room))
            return [
                [_menu_item(text, has_focus=at == snapshot.item)]
                for at, text in list(enumerate(snapshot.menu))[first : first + room]
            ]
        if view is None:
            return [[]]
        if snapshot.preferences.large_digits and not view.is_over:
            return digits.draw_flips(
                snapshot.shown or {}, look, max(2, min(4, room // digits.HEIGHT))
            )
        chains = draw_chains(view, look)
        used = width_of(chains[0]) + 1
        aside = picture_beads(view, width - used, room) or 0
        under = picture_beads(view, width, room - len(chains)) or 0
        if view.is_over:
            return chains
        if aside or under:
            picture = draw_picture(view, look, max(aside, under))
            return beside(chains, used, picture) if aside >= under else [*chains, *picture]
        return draw_chains(view, look, beaded=True)

    def _scores(self, view: View, width: int, room: int) -> list[Line]:
        in_columns = view.seats > _FEW_PLAYERS and room < LEAST_ROWS
        each = min(width, _SIDE) // (2 if in_columns else 1)
        lines = []
        for seat, name in enumerate(self.snapshot.names):
            score = self._text(
                "board-score", cards=str(view.score(seat)), longest=str(view.longest(seat))
            )
            score = str(view.score(seat)) if in_columns else score
            if seat in view.gone:
                score = "-" if in_columns else self._text("board-has-left")
            start = f"{'>' if seat == view.turn else ' '}{seat + 1} "
            space = each - len(start) - max(len(score), 2) - 2
            style = "class:accent" if seat == view.turn else ""
            label = fitted([Run(start + shortened(name, space), style)], len(start) + space + 1)
            lines.append([*label, Run(f"{score:>2}", style)])
        half = (len(lines) + 1) // 2
        return beside(lines[:half], each, lines[half:]) if in_columns else lines

    def _hearing(self, width: int) -> list[Line]:
        snapshot = self.snapshot
        state = self._text(f"board-microphone-{snapshot.microphone}")
        if snapshot.microphone == "off":
            return [[Run(state, "class:quiet")]]
        meter = self._look.drawn("█" * self.level + "·" * (METER_STEPS - self.level))
        heard = self._text("board-heard", text=snapshot.heard) if snapshot.heard else ""
        return [
            [Run(f"{state} {meter}", "class:quiet")],
            [Run(shortened(heard, width), "class:quiet")],
        ]

    def _captions(self, room: int) -> list[Line]:
        """The newest is shown from its start, and goes on in pages if it must."""
        snapshot = self.snapshot
        older = (*snapshot.earlier, *snapshot.captions[:-1])
        before = [[Run(t, "class:quiet")] for text in older for t in wrapped(text, self.width)]
        newest = [[Run(t)] for text in snapshot.captions[-1:] for t in wrapped(text, self.width)]
        if len(newest) <= room:
            return [*([] for _ in range(room)), *before, *newest][-room:]
        pages = -(-len(newest) // (room - 1))
        page = self.page % pages
        shown = [*newest[page * (room - 1) :], *([] for _ in range(room))][: room - 1]
        return [*shown, [Run(self._text("board-more", page=page + 1, pages=pages), "class:accent")]]

    def _keys(self) -> Line:
        line: Line = []
        for key, action in self.snapshot.keys:
            name = self._text(f"board-key-{key}") if key in ("escape", "enter") else key
            hint = [Run(name, "class:accent"), Run(f" {action}  ", "class:quiet")]
            if width_of([*line, *hint]) <= self.width + 2:
                line += [run._replace(click=Pressed(key)) for run in hint]
        return line


def _menu_item(text: str, *, has_focus: bool) -> Run:
    return Run(f"> {text} ", "class:face", has_focus=True) if has_focus else Run(f"  {text}")
