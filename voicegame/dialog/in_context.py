"""Commands that mean something only beside the open question, or the last move."""

from collections.abc import Sequence
from dataclasses import replace

from engine import Move, Place
from voicegame.commands import Action, Command, flip
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.situation import Topic


def completed(table: Table, station: Station, commands: Sequence[Command]) -> tuple[Command, ...]:
    first, question = commands[0], station.own_question
    asked = question.place if question else None
    match first.action, *first.arguments:
        case Action.ROW, str(row) if asked:
            return (flip(Place(row, asked.column)),)
        case Action.NUMBER, int(column) if asked:
            return (flip(Place(asked.row, column)),)
        case Action.NUMBER, int(column) if question and question.topic is Topic.COLUMN:
            return (flip(Place(str(question.commands[0].arguments[0]), column)),)
        case (Action.FLIP_AGAIN,) if table.is_held:
            return (Command(Action.CONTINUE),)
        case (Action.UNDO,) if len(commands) > 1:
            last = move_to_undo(table)
            if last is None:
                return tuple(commands[1:])
            if last == commands[1].place:
                return (Command(Action.REPEAT),)
    return tuple(_with_written_names(table, station, each) for each in commands)


def move_to_undo(table: Table) -> Move | None:
    return table.match.move_to_undo if table.match and table.match.can_undo else None


def _with_written_names(table: Table, station: Station, command: Command) -> Command:
    """A name can also be given as the voice says it."""
    names = table.stage.names
    written = {station.spoken_name(name): name for name in names} | {name: name for name in names}
    arguments = [written.get(a, a) if isinstance(a, str) else a for a in command.arguments]
    if command.action is Action.PRONOUNCE:
        arguments[-1] = command.arguments[-1]
    return replace(command, arguments=tuple(arguments))
