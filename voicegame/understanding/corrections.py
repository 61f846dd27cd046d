"""A move that is corrected in the same breath: the last word wins."""

from dataclasses import replace

from engine import Place
from voicegame.commands import MOVES, Action, Command, flip
from voicegame.understanding.reading import Reading
from voicegame.understanding.rules import RuleReader
from voicegame.understanding.words import Phrases, Sentence

_MOVES_AND_THEIR_PARTS = ("explicit", "always", "corrected")


def read_correction(words: Sentence, reader: RuleReader) -> Reading | None:
    """As in "bravo three, no, four". A move that is only taken back leaves nothing to do."""
    first, *later = _attempts(words, reader.everyday.words("corrections"))
    result = reader.read(first, _MOVES_AND_THEIR_PARTS) if later else None
    if result is None or result.action not in (*MOVES, Action.ROW):
        return None
    for attempt in later:
        reading = reader.read(attempt, _MOVES_AND_THEIR_PARTS)
        commands = _corrected(result.commands, reading.commands) if reading else ()
        if not reading or not commands:
            # Whatever else followed, the first move is no longer wanted.
            return Reading(for_game=1.0) if result.action in MOVES else None
        keeps_row = reading.action is Action.NUMBER
        result = replace(
            reading,
            commands=commands,
            explicit=result.explicit or reading.explicit,
            lettered=result.lettered if keeps_row else reading.lettered,
        )
    return result


def _attempts(words: Sentence, corrections: Phrases) -> list[Sentence]:
    """The stretches between the words of correction. Only the last one can be empty."""
    attempts: list[Sentence] = [()]
    at = 0
    while at < len(words):
        length = corrections.length_at(words, at)
        if not length:
            attempts[-1] += (words[at],)
        elif attempts[-1] or len(attempts) == 1:
            attempts.append(())
        at += length or 1
    return attempts


def _corrected(old: tuple[Command, ...], new: tuple[Command, ...]) -> tuple[Command, ...]:
    *kept, last = old
    match last.arguments, new[0].action, new[0].arguments:
        case (Place(row=row),) | (str(row),), Action.NUMBER, (int(column),):
            return (*kept, flip(Place(row, column)))
        case (Place(column=column),), Action.ROW, (str(row),):
            return (*kept, flip(Place(row, column)))
    return (*kept, *new) if new[0].action in (*MOVES, Action.ROW) else ()
