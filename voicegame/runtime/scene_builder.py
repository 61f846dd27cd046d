"""What a screen is told of the dialog."""

from collections.abc import Callable

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.dialog import Dialog
from voicegame.language.narration import narrate
from voicegame.language.narrator import Style
from voicegame.runtime.environment import Environment
from voicegame.terminal.screen import Scene
from voicegame.terminal.snapshot import Snapshot

_KEPT_CAPTIONS = 4
_KEPT_MOVES = 20
_KEYS_IF_OFFERED = tuple(map(Command, (Action.TAKE, Action.UNDO, Action.SCORE)))
_KEYS_ALWAYS = tuple(map(Command, (Action.REPEAT, Action.HELP)))


class SceneBuilder:
    def __init__(
        self, dialog: Dialog, environment: Environment, level: Callable[[], float]
    ) -> None:
        self._table = dialog.table
        self._station = dialog.table.host
        self._attendant = dialog.attendant(self._station)
        self._environment = environment
        self._level = level
        self._captions: list[str] = []
        self._commands = 0
        self._moves = 0
        self._moves_before_captions = 0

    @property
    def style(self) -> Style:
        return Style.of(self._station.preferences, typing=not self._station.microphone.works)

    def caption(self, text: str) -> None:
        """Captions last until the next command: only moves can be reviewed, as they can by ear."""
        if self._table.command_count != self._commands:
            self._commands = self._table.command_count
            self._captions = []
            self._moves_before_captions = self._moves
        match = self._table.match
        self._moves = len(match.steps) if match else 0
        self._captions = [*self._captions, text][-_KEPT_CAPTIONS:]

    def scene(self, *, with_board: bool) -> Scene:
        keyboard = self._attendant.keyboard
        # Completion runs on the screen's thread, which must not look into the dialog.
        choices, phrases = self._attendant.choices, keyboard.parser.phrases

        def completions() -> list[str]:
            places = (str(choice).lower() for choice in choices if choice.place)
            return [*map(self._worded, choices), *places, *phrases]

        return Scene(
            prompt=self._environment.narrator.text(part("prompt")) + " ",
            hot_keys=set(keyboard.hot_keys),
            completions=completions,
            is_walking=keyboard.is_walking,
            level=self._level,
            board=self._snapshot() if with_board else None,
        )

    def _as_text(self, item: object) -> str:
        return self._environment.narrator.text(part("item-as-is", item=item))

    def _worded(self, command: Command) -> str:
        return self._as_text(command).lower()

    def _snapshot(self) -> Snapshot:
        keyboard, match = self._attendant.keyboard, self._table.match
        cursor = keyboard.cursor.place if keyboard.is_walking else None
        return Snapshot(
            preferences=self._station.preferences,
            label=self._environment.narrator.text,
            view=match.view if match else None,
            names=list(map(self._as_text, match.names)) if match else (),
            shown=dict(match.view.face_up or match.missed) if match else None,
            marked=keyboard.switch.marked or frozenset([cursor] if cursor else ()),
            earlier=self._earlier_moves(),
            captions=self._captions,
            menu=[self._worded(command) for command in keyboard.menu.items],
            item=keyboard.menu.focus,
            heard=self._attendant.speech.last_heard,
            microphone=self._microphone_state(),
            keys=self._keys(),
        )

    def _earlier_moves(self) -> list[str]:
        match = self._table.match
        if not match:
            return []
        asker = self._table.asker(self._station, match)
        steps = match.reviewable(asker, before=self._moves_before_captions)[-_KEPT_MOVES:]
        if not self._station.preferences.long_captions:
            steps = [step for step in steps if step.turn >= match.turn_number - 1]
        return [
            self._environment.narrator.line(narrate(step, match.names), self.style)
            for step in steps
        ]

    def _microphone_state(self) -> str:
        station = self._station
        if not station.microphone.works:
            return "off"
        if station.hears_freely or station.microphone.is_tapped:
            return "on"
        return "tap" if station.preferences.tap_to_talk else "deaf"

    def _keys(self) -> list[tuple[str, str]]:
        """Only those that have a use now."""
        keyboard, choices = self._attendant.keyboard, self._attendant.choices
        key_of = {command: key for key, command in keyboard.hot_keys.items()}
        useful = [*(each for each in _KEYS_IF_OFFERED if each in choices), *_KEYS_ALWAYS]
        keys = [(key_of[each], self._worded(each)) for each in useful if each in key_of]
        keys.append(("escape", self._worded(Command(Action.MENU))))
        if command := keyboard.enter_command:
            keys.append(("enter", self._worded(command)))
        return keys
