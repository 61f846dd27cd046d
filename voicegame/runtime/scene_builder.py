"""What a screen is told of the dialog."""

from collections.abc import Callable

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.dialog import Dialog
from voicegame.language.narration import narrate
from voicegame.language.narrator import Narrator, Style
from voicegame.terminal.board.snapshot import Tableau
from voicegame.terminal.screen import Scene

_KEPT_CAPTIONS = 4
_KEPT_MOVES = 20
_SHOWN_KEYS = (Action.TAKE, Action.UNDO, Action.REPEAT, Action.HELP, Action.SCORE)


class Scenery:
    def __init__(self, dialog: Dialog, narrator: Narrator, level: Callable[[], float]) -> None:
        self._dialog, self._narrator, self._level = dialog, narrator, level
        self._captions: list[str] = []
        self._commands = self._moves = self._moves_before = 0

    @property
    def style(self) -> Style:
        context = self._dialog.context
        settings = context.settings
        return Style(settings.detail, settings.letters, settings.braille, not context.microphone)

    def caption(self, text: str) -> None:
        """Captions last until the next command: only moves can be reviewed, as they can by ear."""
        context = self._dialog.context
        if context.command_count != self._commands:
            self._commands, self._captions, self._moves_before = (
                context.command_count,
                [],
                self._moves,
            )
        self._moves = len(context.mode.match.steps) if context.mode.match else 0
        self._captions = [*self._captions, text][-_KEPT_CAPTIONS:]

    def scene(self, *, with_table: bool) -> Scene:
        dialog = self._dialog
        # Completion runs on the screen's thread, which must not look into the dialog.
        choices, phrases = dialog.choices, dialog.phrases

        def completions() -> list[str]:
            places = (str(choice).lower() for choice in choices if choice.place)
            return [*map(self._worded, choices), *places, *phrases]

        return Scene(
            prompt=self._narrator.text(part("prompt")) + " ",
            hot_keys=set(dialog.typist.hot_keys),
            completions=completions,
            is_walking=dialog.walker.is_walking,
            level=self._level,
            tableau=self._tableau() if with_table else None,
        )

    def _worded(self, command: Command) -> str:
        return self._narrator.text(part("item-as-is", item=command)).lower()

    def _tableau(self) -> Tableau:
        dialog, narrator, style = self._dialog, self._narrator, self.style
        context, walker, game = dialog.context, dialog.walker, dialog.context.mode.match
        keys = {command: key for key, command in dialog.typist.hot_keys.items()}
        shown = [(keys[c], self._worded(c)) for c in map(Command, _SHOWN_KEYS) if c in keys]
        reviewable = game.reviewable(before=self._moves_before)[-_KEPT_MOVES:] if game else []
        cursor = [walker.cursor] if walker.cursor and walker.is_walking else []
        return Tableau(
            settings=context.settings,
            label=narrator.text,
            view=game.view if game else None,
            names=[narrator.text(part("item-as-is", item=n)) for n in game.names] if game else (),
            shown=dict(game.view.face_up or game.missed) if game else None,
            marked=dialog.scanner.marked or frozenset(cursor),
            earlier=[narrator.line(narrate(s, game.names), style) for s in reviewable if game],
            captions=self._captions,
            menu=[self._worded(command) for command in walker.menu],
            item=walker.item,
            heard=dialog.last_heard,
            microphone=dialog.microphone_state,
            keys=[
                *shown,
                ("escape", self._worded(Command(Action.MENU))),
                ("enter", narrator.text(part("board-enter-does")).lower()),
            ],
        )
