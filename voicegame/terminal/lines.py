"""The two line modes: a prompt with completion and history, and a bare one for screen readers."""

import sys
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.output import DummyOutput, create_output
from prompt_toolkit.utils import get_cwidth

from voicegame.terminal.keyboard import Keyboard
from voicegame.terminal.screen import Post, Scene
from voicegame.wording.plain_text import printable


class Prompt(Keyboard):
    def __init__(self, post: Post, scene: Scene, half_typed: str) -> None:
        super().__init__(post, scene)
        output = create_output()
        # Asking for the cursor's position only sizes a toolbar, and some terminals never answer.
        output.enable_cpr = False  # type: ignore[attr-defined]
        session: PromptSession[str] = PromptSession(
            scene.prompt,
            completer=self,
            complete_while_typing=False,
            reserve_space_for_menu=5,
            key_bindings=self.bindings(),
            erase_when_done=True,
            output=output,
        )
        self.run(session.app, session.default_buffer, half_typed)

    def show(self, line: str) -> None:
        self.call(lambda: self._print_above(line))

    def entered(self, line: str) -> None:
        if line:
            self._print_above(self.scene.prompt + printable(line))

    def recalls_history(self) -> bool:
        return not self.scene.is_walking and bool(self.buffer.history.get_strings())

    def _print_above(self, line: str) -> None:
        application = self.application
        with suppress(OSError):
            application.renderer.erase()
            application.output.write(f"{line}\r\n")
            application.output.flush()
        application.invalidate()


class BarePrompt(Keyboard):
    """Writes no escape code and never redraws: a screen reader would read all of it again."""

    def __init__(self, post: Post, scene: Scene, half_typed: str) -> None:
        super().__init__(post, scene)
        self._echoed = half_typed
        session: PromptSession[str] = PromptSession(
            completer=self,
            complete_while_typing=False,
            key_bindings=self.bindings(),
            output=DummyOutput(),
        )
        session.default_buffer.on_text_changed += self._echo
        self.run(session.app, session.default_buffer, half_typed)

    def show(self, line: str) -> None:
        self.call(lambda: _write(f"{self._line_end()}{line}\n{self._echoed}"))

    def entered(self, line: str) -> None:
        _write(self._line_end())
        self._echoed = ""

    def _line_end(self) -> str:
        return "\n" if self._echoed else ""

    def _echo(self, buffer: Buffer) -> None:
        text = "".join(filter(str.isprintable, buffer.text))
        kept = next(n for n in range(len(text), -1, -1) if self._echoed.startswith(text[:n]))
        _write("\b \b" * get_cwidth(self._echoed[kept:]) + text[kept:])
        self._echoed = text


def _write(text: str) -> None:
    with suppress(OSError):
        sys.stdout.write(text)
        sys.stdout.flush()
