"""The full-screen board."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.layout.screen import Screen
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.styles import DynamicStyle, Style

from voicegame.inputs import Input
from voicegame.terminal.board.frame import METER_STEPS, Frame
from voicegame.terminal.board.look import THEMES
from voicegame.terminal.board.text import Line, width_of
from voicegame.terminal.keyboard import Keyboard
from voicegame.terminal.piped import print_line
from voicegame.terminal.screen import Post, Scene
from voicegame.terminal.snapshot import LEAST_COLUMNS, LEAST_ROWS, Snapshot

_BOLD = ("accent", "face", "miss")
_METER_SECONDS = 0.35
_FAINTEST_DB, _LOUDEST_DB = -60, -12


@cache
def _style_of(theme: str) -> Style:
    rules = {name: f"{ink} bg:{paper}" for name, (ink, paper) in THEMES[theme].items()}
    return Style.from_dict(rules | {name: f"{rules[name]} bold" for name in _BOLD})


class _Split(HSplit):
    """Keys go to the last window, while the terminal's cursor may stand elsewhere.

    A braille display and a magnifier follow that cursor.
    """

    def __init__(self, windows: list[Window], cursor: Callable[[], Point | None]) -> None:
        super().__init__(windows, style="class:board")
        self._focused = windows[-1]
        self._cursor = cursor

    def write_to_screen(self, screen: Screen, *more: Any, **named: Any) -> None:
        super().write_to_screen(screen, *more, **named)
        if point := self._cursor():
            screen.set_cursor_position(self._focused, point)


def _focus_in(lines: Sequence[Line]) -> Point | None:
    for row, line in enumerate(lines):
        for at, run in enumerate(line):
            if run.has_focus:
                return Point(x=width_of(line[:at]), y=row)
    return None


class Board(Keyboard):
    def __init__(self, post: Post, scene: Scene, half_typed: str) -> None:
        super().__init__(post, scene)
        self._page = self._level = 0
        self._size = (0, 0)
        self._drawn: tuple[Frame, StyleAndTextTuples] | None = None
        buffer = Buffer(completer=self, multiline=False)
        prompt = Window(BufferControl(buffer, [BeforeInput(scene.prompt)]), height=1)
        self._focus: Point | None = None
        top = Window(FormattedTextControl(self._fragments))
        window = _Split([top, prompt], lambda: None if buffer.text else self._focus)
        application: Application[None] = Application(
            Layout(window, focused_element=prompt),
            DynamicStyle(lambda: _style_of(self._snapshot.preferences.theme)),
            key_bindings=self.bindings(),
            full_screen=True,
            mouse_support=True,
            max_render_postpone_time=0,
        )
        self.run(application, buffer, half_typed)
        self.call(self._watch)

    def show(self, line: str) -> None:
        """The captions come with the scene."""
        self._page = 0

    def update(self, scene: Scene) -> None:
        super().update(scene)
        self.application.invalidate()

    def close(self) -> str:
        """The board goes with the alternate screen, so its last words are printed."""
        half_typed = super().close()
        for caption in self._snapshot.captions[-1:]:
            print_line(caption)
        return half_typed

    def unused_keys(self) -> set[Keys]:
        return super().unused_keys() - {Keys.PageDown, Keys.PageUp}

    def bindings(self) -> KeyBindings:
        keys = super().bindings()

        @keys.add("pagedown")
        @keys.add("pageup")
        def _turn_page(event: KeyPressEvent) -> None:
            self._page += 1 if event.key_sequence[0].key == "pagedown" else -1

        return keys

    @property
    def _snapshot(self) -> Snapshot:
        assert self.scene.board
        return self.scene.board

    def _watch(self) -> None:
        share = (self.scene.level() - _FAINTEST_DB) / (_LOUDEST_DB - _FAINTEST_DB)
        level = round(METER_STEPS * min(max(share, 0), 1))
        rows, columns = self.application.output.get_size()
        # Off the main thread, prompt_toolkit gets no signal of a resize.
        if level != self._level or (rows, columns) != self._size:
            self._size = rows, columns
            self._level = level
            self.application.invalidate()
        asyncio.get_running_loop().call_later(_METER_SECONDS, self._watch)

    def _fragments(self) -> StyleAndTextTuples:
        rows, columns = self.application.output.get_size()
        size = max(columns, LEAST_COLUMNS), max(rows, LEAST_ROWS)
        frame = Frame(self._snapshot, *size, self._level, self._page)
        if self._drawn is None or self._drawn[0] != frame:
            fragments: StyleAndTextTuples = []
            lines = frame.lines()
            self._focus = _focus_in(lines)
            for line in lines:
                fragments += [
                    (style, text, self._on_click(click)) if click else (style, text)
                    for text, style, click, _ in line
                ]
                fragments.append(("", "\n"))
            self._drawn = frame, fragments[:-1]
        return self._drawn[1]

    def _on_click(self, click: Input) -> Callable[[MouseEvent], None]:
        return partial(self._clicked, click)

    def _clicked(self, click: Input, event: MouseEvent) -> None:
        if (event.event_type, event.button) == (MouseEventType.MOUSE_DOWN, MouseButton.LEFT):
            self.post(click)
