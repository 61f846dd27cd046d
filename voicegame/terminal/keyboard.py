"""Typing and single keys, the same on every screen that has a terminal."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from voicegame.inputs import InputEnded, Leaving, LineFilled, Pressed, Typed
from voicegame.terminal.screen import Post, Scene

# "t" may be the start of "take". It is a key of its own only when nothing follows it.
_LETTER_SECONDS = 0.45
_ESCAPE_SECONDS = 0.05
# prompt_toolkit's other keys start searches, selections and two-key sequences, all unannounced.
_EDITING_KEYS = frozenset(
    map(
        Keys,
        (
            *("up", "down", "left", "right", "home", "end", "c-left", "c-right", "c-a", "c-e"),
            *("delete", "c-h", "c-d", "c-u", "c-w", "c-i", "s-tab", "c-p", "c-n", "c-l"),
            *("escape", "c-m", "c-j", "c-c"),
        ),
    )
)


class Keyboard(Completer):
    """Runs a prompt_toolkit application on a thread of its own. Subclasses draw it."""

    def __init__(self, post: Post, scene: Scene) -> None:
        self.post = post
        self.scene = scene
        self._timer: asyncio.TimerHandle | None = None
        self._loop: Future[asyncio.AbstractEventLoop] = Future()

    def run(self, application: Application[Any], buffer: Buffer, half_typed: str) -> None:
        self.application = application
        self.buffer = buffer
        buffer.reset(Document(half_typed))
        self._line = half_typed
        application.ttimeoutlen = _ESCAPE_SECONDS
        buffer.on_text_changed += self._watch_for_key
        buffer.on_text_changed += self._tell_if_filled
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self._loop.result()

    def update(self, scene: Scene) -> None:
        self.scene = scene

    def close(self) -> str:
        self.call(lambda: self.application.exit())
        self._thread.join(timeout=2)
        return self._line

    def call(self, action: Callable[[], None]) -> None:
        """Do something on the application's thread."""
        with suppress(RuntimeError):
            self._loop.result().call_soon_threadsafe(action, context=self.application.context)

    def entered(self, line: str) -> None:
        """A line has been taken off the prompt."""

    def recalls_history(self) -> bool:
        """Whether Up on an empty line brings back the last command, in place of walking."""
        return False

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for phrase in dict.fromkeys(self.scene.completions()):
            if phrase.casefold().startswith(typed.lstrip().casefold()):
                yield Completion(phrase, -len(typed))

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        is_empty = Condition(lambda: not self.buffer.text)
        walks_up = Condition(lambda: not self.recalls_history())

        for arrow in ("up", "down", "left", "right"):
            applies = is_empty & walks_up if arrow == "up" else is_empty
            keys.add(arrow, filter=applies)(lambda _, key=arrow: self.post(Pressed(key)))

        @keys.add("escape", eager=True)
        def _escape(_event: KeyPressEvent) -> None:
            if self.buffer.text:
                self._line = ""
                self.buffer.text = ""
                self.post(LineFilled(""))
            else:
                self.post(Pressed("escape"))

        @keys.add("enter")
        @keys.add("c-j")
        def _enter(_event: KeyPressEvent) -> None:
            line = self.buffer.text
            self._line = ""
            self.buffer.reset(append_to_history=True)
            self.entered(line)
            self.post(Typed(line))

        @keys.add("<bracketed-paste>")
        def _paste(event: KeyPressEvent) -> None:
            self.buffer.insert_text(" ".join(event.data.split()))

        for key in self.unused_keys():
            keys.add(key, eager=True)(lambda _, name=key.value: self.post(Pressed(name)))

        keys.add("c-c")(lambda _: self.post(Leaving(at_once=True)))
        keys.add("c-d", filter=is_empty)(lambda _: self.post(Leaving()))
        return keys

    def unused_keys(self) -> set[Keys]:
        """Names in angle brackets stand for what is not a key, such as a paste or a click."""
        return {key for key in Keys if not key.value.startswith("<")} - _EDITING_KEYS

    def _tell_if_filled(self, buffer: Buffer) -> None:
        """A player who cannot see the line knows only the letters that they typed themselves."""
        before, self._line = self._line, buffer.text
        if before != buffer.text and not _differ_by_one_letter(before, buffer.text):
            self.post(LineFilled(buffer.text))

    def _run(self) -> None:
        def started() -> None:
            self._loop.set_result(asyncio.get_running_loop())

        try:
            self.application.run(started, set_exception_handler=False, handle_sigint=False)
        except (EOFError, OSError):
            self.post(InputEnded())
        finally:
            if not self._loop.done():
                self._loop.set_exception(OSError())

    def _watch_for_key(self, buffer: Buffer) -> None:
        if self._timer:
            self._timer.cancel()
        key = buffer.text

        def press() -> None:
            if buffer.text == key:
                buffer.text = ""
                self.post(Pressed(key))

        if key in self.scene.hot_keys:
            delay = _LETTER_SECONDS if key.isalnum() else 0
            self._timer = asyncio.get_running_loop().call_later(delay, press)


def _differ_by_one_letter(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    return any(longer[:at] + longer[at + 1 :] == shorter for at in reversed(range(len(longer))))
