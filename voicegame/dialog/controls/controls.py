"""What typed lines and single keys do."""

from voicegame.announcement import part
from voicegame.commands import ASKED_FIRST, Action, Command
from voicegame.dialog.controls.cursor import ARROWS, Walker
from voicegame.dialog.controls.keys import key_map
from voicegame.dialog.controls.line_parser import LONGEST_LINE, Reader
from voicegame.dialog.dispatch import Commander
from voicegame.dialog.effects import Interrupt
from voicegame.dialog.table import Context

_LONGEST_SPENT = 8
_NEXT = Command(Action.NEXT)


class Typist:
    def __init__(
        self, context: Context, commander: Commander, reader: Reader, walker: Walker
    ) -> None:
        self._context, self._commander = context, commander
        self._reader, self._walker = reader, walker
        self._spent_keys = ""

    @property
    def hot_keys(self) -> dict[str, Command]:
        """The keys that act on an empty line. In the set-up, a letter may begin a name."""
        if self._commander.binding:
            return {}
        setting_up = self._context.mode.setting_up
        return {k: c for k, c in key_map(self._context).items() if not (setting_up and k.isalpha())}

    @property
    def _space_moves_on(self) -> bool:
        """In the ceremony or a bot's turn, unless it is wanted for talking."""
        settings = self._context.settings
        return settings.scanning or (self._can_hurry and not settings.tap_to_talk)

    @property
    def _can_hurry(self) -> bool:
        return _NEXT in self._context.mode.choices()

    def read(self, typed: str) -> None:
        context, commander, line = self._context, self._commander, typed.strip()
        spent, self._spent_keys = self._spent_keys, ""
        if not line and not commander.binding:
            self.enter()
            return
        context.do(Interrupt())
        self._walker.is_walking = False
        if len(line) > LONGEST_LINE:
            context.refuse(part("line-too-long", limit=LONGEST_LINE))
        elif commander.binding:
            commander.binding = None if commander.binding.read(typed) else commander.binding
        elif line in (keys := key_map(context)):
            self.use_key(keys[line])
        elif not (line.isdigit() and context.mode.read(line)):
            # A slow typist's first letters have already been taken for single keys.
            lines = (spent[len(spent) - count :] + line for count in range(len(spent) + 1))
            if commands := next(filter(None, map(self._reader.commands, lines)), ()):
                commander.run(commands, "keyboard")
            elif not context.mode.read(line):
                context.refuse(self._reader.complaint(line))

    def enter(self) -> None:
        if command := self._walker.choose() or (_NEXT if self._can_hurry else None):
            self._context.do(Interrupt())
            self._commander.run([command], "keyboard")

    def press(self, key: str) -> None:
        self._context.do(Interrupt())
        if key == "escape" and self._commander.binding:
            self.read("")
        elif key == "escape":
            self._walker.toggle_menu()
        elif key in ARROWS:
            self._walker.press(key)
        elif key == " " and self._space_moves_on:
            self.enter()
        elif command := self.hot_keys.get(key):
            self._spent_keys = (self._spent_keys + key)[-_LONGEST_SPENT:]
            self.use_key(command)

    def use_key(self, command: Command) -> None:
        commander = self._commander
        if command.action in ASKED_FIRST and command not in commander.pending:
            commander.ask([command], "keyboard")
        else:
            commander.run([command], "keyboard")
