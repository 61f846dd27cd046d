"""The game's text: on the screen that suits the player, or sent to a screen reader."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from textwrap import wrap

from voicegame.announcement import Part, part
from voicegame.inputs import Notice
from voicegame.runtime.environment import Environment
from voicegame.runtime.scene_builder import SceneBuilder, Seat
from voicegame.settings import Preferences
from voicegame.speaking.screen_reader import ScreenReader
from voicegame.terminal.piped import Piped, print_line
from voicegame.terminal.screen import Post, Scene, Screen
from voicegame.terminal.snapshot import LEAST_COLUMNS, LEAST_ROWS

BRAILLE_CELLS = 40
_CANNOT_SEND = part("cannot-send-lines")


class Kind(Enum):
    BOARD = auto()
    PROMPT = auto()
    CRAMPED = auto()
    BARE = auto()


def has_board(preferences: Preferences) -> bool:
    with suppress(OSError):
        return has_terminal() and _kind_for(preferences) is Kind.BOARD
    return False


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _kind_for(preferences: Preferences) -> Kind:
    """Raises OSError when the terminal has gone."""
    if preferences.screen_reader or os.environ.get("TERM") in ("dumb", "unknown"):
        return Kind.BARE
    if preferences.plain or preferences.braille:
        return Kind.PROMPT
    columns, rows = os.get_terminal_size()
    # A terminal that does not know its size says zero, and is taken to be the usual one.
    fits = (columns or LEAST_COLUMNS) >= LEAST_COLUMNS and (rows or LEAST_ROWS) >= LEAST_ROWS
    return Kind.BOARD if fits else Kind.CRAMPED


class Display:
    def __init__(
        self, seat: Seat, environment: Environment, post: Post, level: Callable[[], float]
    ) -> None:
        self._seat = seat
        self._environment = environment
        self._post = post
        self._scenes = SceneBuilder(seat, environment, level)
        self._screen_reader = ScreenReader()
        self.piped = None if has_terminal() else Piped(post)
        self._screen: Screen | None = self.piped
        self._kind: Kind | None = None

    def show(self, parts: Sequence[Part], picture: Sequence[str] = ()) -> str:
        """Returns the text."""
        style = self._seat.style
        if text := self._environment.narrator.line(parts, style):
            screen = self._suitable_screen()
            if not self.piped:
                self._scenes.caption(text, picture)
            for line in picture if self._kind in (Kind.PROMPT, Kind.CRAMPED) else ():
                screen.show(line)
            self._print_unsent()
            for line in wrap(text, BRAILLE_CELLS) if style.compact else [text]:
                if not self._send(line):
                    screen.show(line)
        return text

    def clear_picture(self) -> None:
        self._scenes.clear_picture()

    def interrupt(self) -> None:
        """A screen reader cannot tell a face from a prompt, so only "stop" cuts it short."""
        self._screen_reader.interrupt()

    def refresh(self) -> None:
        if not self.piped:
            self._suitable_screen().update(self._scene())

    def keep_up(self) -> None:
        """Notice what changes without an input: the window's size, and the screen reader."""
        self._print_unsent()
        if not self.piped and self._kind != self._suitable_kind():
            self.refresh()

    def close(self) -> None:
        screen, self._screen = self._screen, None
        unsent = self._screen_reader.close()
        if screen:
            screen.close()
        if unsent:
            for line in (*unsent, self._environment.narrator.text(_CANNOT_SEND)):
                print_line(line)

    def _scene(self) -> Scene:
        return self._scenes.scene(with_board=self._kind is Kind.BOARD)

    def _suitable_kind(self) -> Kind:
        try:
            return _kind_for(self._seat.preferences)
        except OSError:
            return self._kind or Kind.PROMPT

    def _suitable_screen(self) -> Screen:
        if self.piped:
            return self.piped
        kind = self._suitable_kind()
        if self._screen is None or kind != self._kind:
            from voicegame.terminal.board.board import Board
            from voicegame.terminal.lines import BarePrompt, Prompt

            half_typed = self._screen.close() if self._screen else ""
            self._kind = kind
            screens: dict[Kind, Callable[[Post, Scene, str], Screen]]
            screens = {Kind.BOARD: Board, Kind.BARE: BarePrompt}
            screen = screens.get(kind, Prompt)
            self._screen = screen(self._post, self._scene(), half_typed)
            if kind is Kind.CRAMPED:
                self._post(Notice(part("window-too-small", columns=LEAST_COLUMNS, rows=LEAST_ROWS)))
        return self._screen

    def _send(self, line: str) -> bool:
        preferences = self._seat.preferences
        return (
            preferences.screen_reader and preferences.send_lines and self._screen_reader.send(line)
        )

    def _print_unsent(self) -> None:
        if unsent := self._screen_reader.take_back():
            for line in unsent:
                self._suitable_screen().show(line)
            self._post(Notice(_CANNOT_SEND))
