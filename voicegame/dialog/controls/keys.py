"""Single keys, and changing them."""

from collections.abc import Mapping

from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command, Cost, When
from voicegame.dialog.station import Station
from voicegame.situation import Situation
from voicegame.understanding.candidate import Candidate

# A slow typist's first letter fires its key, so no key that begins a word makes a move.
DEFAULT_KEYS = {
    "turn": "t",
    "score": "s",
    "chains": "S",
    "my-chains": "m",
    "need": "w",
    "face-up": "u",
    "left": "p",
    "last-turn": "l",
    "since": "L",
    "repeat": "r",
    "help": "?",
    "earlier": ",",
    "later": ".",
    "stop": "x",
    "talk": " ",
    "take": "+",
    "undo": "z",
}
_NAMES = {" ": "space", ",": "comma", ".": "full-stop", "?": "question-mark", "+": "plus"}


def key_map(station: Station) -> dict[str, Command]:
    """The player's own choices win over the usual keys."""
    chosen: Mapping[str, str] = station.preferences.keys
    usual = {name: key for name, key in DEFAULT_KEYS.items() if name not in chosen}
    commands = _commands(station)
    return {key: commands[name] for name, key in (usual | dict(chosen)).items() if name in commands}


def key_name(key: str) -> Part:
    if key in _NAMES:
        return part(f"key-{_NAMES[key]}")
    return part("key-capital" if key.isupper() else "key-letter", letter=key.upper())


def listed(station: Station) -> list[Part]:
    keys = key_map(station).items()
    return [*(part("key-for", key=key_name(k), command=c) for k, c in keys), part("keys-fixed")]


class Binding:
    """Asks for a command and then for its key. An empty line gives up."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._command: Command | None = None
        self.remind()

    def remind(self) -> None:
        if self._command is None:
            self._station.say(part("bind-which-command"))
        else:
            self._station.say(part("bind-which-key", command=self._command))

    def read(self, line: str) -> bool:
        """Take a typed line; true when no more are wanted."""
        station = self._station
        if not line:
            station.say(part("bind-cancelled"))
            return True
        if self._command is None:
            commands = self._meaning(line).commands
            if str(commands[0]) not in _commands(station):
                station.refuse(part("bind-not-this-command"), part("bind-cancelled"))
                return True
            self._command = commands[0]
            self.remind()
            return False
        key = line.strip() or " "
        if len(key) > 1:
            station.refuse(part("bind-not-this-key"), part("bind-cancelled"))
            return True
        if not key.isprintable() or self._is_taken(key):
            station.refuse(part("bind-not-this-key"))
            return False
        others = {name: old for name, old in station.preferences.keys.items() if old != key}
        station.prefer(keys=others | {str(self._command): key})
        told = part("key-for", key=key_name(key), command=self._command)
        station.say(told.sounding(Earcon.CHANGED))
        return True

    def _is_taken(self, key: str) -> bool:
        found = self._meaning(key)
        return found.is_proven and (found.is_request or found.action is Action.ROW)

    def _meaning(self, line: str) -> Candidate:
        return self._station.interpreter.read(line, Situation(), typed=True)[0]


def _commands(station: Station) -> dict[str, Command]:
    """The commands that can have a key, by name: those with no slot to fill."""
    commands = station.vocabulary.plain_commands.items()
    wanted = ((name, each) for name, each in commands if each.action.when is not When.SET_UP)
    return {name: each for name, each in wanted if each.action.cost is not Cost.NOTHING}
