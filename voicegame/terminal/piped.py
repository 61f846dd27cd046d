"""Plain lines in and out, for when there is no terminal."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from threading import Semaphore, Thread

from voicegame.inputs import InputEnded, Typed
from voicegame.processes.workers import take_standard_input
from voicegame.terminal.screen import Post, Scene

_KEPT_OF_A_LINE = 10_000
_LINES_AHEAD = 100


def print_line(line: str) -> None:
    """The game goes on by sound when nobody reads its output any more."""
    try:
        print(f"{line}\n", end="", flush=True)
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Piped:
    def __init__(self, post: Post) -> None:
        self._room = Semaphore(_LINES_AHEAD)
        Thread(target=self._read, args=(post, _input()), daemon=True).start()

    def show(self, line: str) -> None:
        print_line(line)

    def update(self, scene: Scene) -> None:
        """There is nothing to draw."""

    def close(self) -> str:
        return ""

    def line_taken(self) -> None:
        self._room.release()

    def _read(self, post: Post, source: int) -> None:
        for line in _lines(source):
            self._room.acquire()
            post(Typed(line))
        post(InputEnded())


def _input() -> int:
    with suppress(OSError):
        if not os.isatty(0):
            return take_standard_input()
    return 0


def _lines(source: int) -> Iterator[str]:
    """Reads the descriptor itself: a thread that waits inside `sys.stdin` would block the exit."""
    with suppress(OSError), open(source, "rb", closefd=False) as stream:
        # PowerShell writes UTF-16, and Notepad a byte order mark.
        text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "replace")
        is_new_line = True
        while piece := text.readline(_KEPT_OF_A_LINE):
            if is_new_line:
                yield piece.removesuffix("\n")
            is_new_line = piece.endswith("\n")
