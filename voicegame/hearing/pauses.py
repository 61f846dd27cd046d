"""How long a speaker must be quiet before each step of hearing them, in seconds."""

from voicegame.commands import Action
from voicegame.inputs import Heard
from voicegame.understanding.speech import Opinion

GLANCE = 0.06
"""Before a quick look for a place. It only ever makes the game say that place."""

_DECODE_IN_QUIET, _END_IN_QUIET = 0.15, 0.35
# Noise hides the soft ends of words, so pauses seem longer than they are.
_DECODE_IN_NOISE, _END_IN_NOISE = 0.31, 0.54
_CLEAR_HEIGHT_DB = 25.0
# A pause of 0.7 s, with the soft sounds on either side of it. The place is being said meanwhile.
HOLD = 0.89
_BEFORE_A_QUESTION = 0.5
_FOR_A_COLUMN = 1.2
_AFTER_A_FILLER = 0.8
PATIENCE = 2.5


def to_decode(height: float) -> float:
    """Decoding starts early, so that its result is ready when the end is certain."""
    return _DECODE_IN_NOISE if height < _CLEAR_HEIGHT_DB else _DECODE_IN_QUIET


def to_end(height: float) -> float:
    return _END_IN_NOISE if height < _CLEAR_HEIGHT_DB else _END_IN_QUIET


def for_more(opinion: Opinion, heard: Heard, *, is_filler: bool) -> float:
    """A row may yet get its column, and a place its correction or its face."""
    if heard.commands and heard.commands[-1].place:
        return _BEFORE_A_QUESTION if heard.ask else HOLD
    actions = [each.action for each in (*heard.commands, opinion.likeliest) if each]
    if actions[:1] == [Action.ROW]:
        return _FOR_A_COLUMN
    return _AFTER_A_FILLER if is_filler and not heard.commands else 0
