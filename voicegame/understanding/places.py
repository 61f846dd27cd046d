"""Places that are said at length, and moves that are corrected in the same breath."""

from dataclasses import replace

from engine import Place
from voicegame.commands import MOVES, Action, Commands, flip
from voicegame.understanding.candidate import Candidate, plain
from voicegame.understanding.matching import Matching
from voicegame.understanding.sentences import Kind
from voicegame.understanding.words import Phrases, Words

_MOVES_AND_THEIR_PARTS = (Kind.EXACT_EXPLICIT, Kind.EXPLICIT, Kind.EVERYDAY, Kind.CORRECTION)


def with_short_places(words: Words, matching: Matching) -> Words:
    """Makes "bravo two" of "row bravo, column two"."""
    for template in matching.vocabulary.long_places:
        for at in range(len(words)):
            ends = template.ends(words, at, matching.slot_ends)
            if found := max(ends, key=lambda each: each[0], default=None):
                end, slots = found[0], dict(found[1])
                row = slots.get("row_word") or slots.get("row") or slots.get("letter", ())
                words = (*words[:at], *row, *slots.get("column", ()), *words[end:])
    return words


def read_correction(words: Words, matching: Matching) -> Candidate | None:
    """As in "bravo three, no, four". A move that is only taken back leaves nothing to do."""
    first, *later = _attempts(words, matching.vocabulary.words["corrections"])
    result = matching.whole(first, _MOVES_AND_THEIR_PARTS) if later else None
    if result is None or result.action not in (*MOVES, Action.ROW):
        return None
    for attempt in later:
        found = matching.whole(attempt, _MOVES_AND_THEIR_PARTS)
        commands = _corrected(result.commands, found.commands) if found else ()
        if not found or not commands:
            # Whatever else followed, the first move is no longer wanted.
            return plain(Action.REFRAIN) if result.action in MOVES else None
        lettered = result.lettered if found.action is Action.NUMBER else found.lettered
        explicit = result.explicit or found.explicit
        result = replace(found, commands=commands, explicit=explicit, lettered=lettered)
    return result


def _attempts(words: Words, corrections: Phrases) -> list[Words]:
    """The stretches between the words of correction. Only the last one can be empty."""
    attempts: list[Words] = [()]
    at = 0
    while at < len(words):
        length = corrections.length_at(words, at)
        if not length:
            attempts[-1] += (words[at],)
        elif attempts[-1] or len(attempts) == 1:
            attempts.append(())
        at += length or 1
    return attempts


def _corrected(old: Commands, new: Commands) -> Commands:
    *kept, last = old
    match last.arguments, new[0].action, new[0].arguments:
        case (Place(row=row),) | (str(row),), Action.NUMBER, (int(column),):
            return (*kept, flip(Place(row, column)))
        case (Place(column=column),), Action.ROW, (str(row),):
            return (*kept, flip(Place(row, column)))
    return (*kept, *new) if new[0].action in (*MOVES, Action.ROW) else ()
