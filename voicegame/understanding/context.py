"""What the situation makes of a reading, however that was found."""

from dataclasses import replace

from voicegame.commands import ASKED_FIRST, DECOYS, MOVES, YES_OR_NO, Action
from voicegame.situation import Situation, Topic
from voicegame.understanding.reading import Reading
from voicegame.understanding.rules import RuleReader


def with_care(reading: Reading, reader: RuleReader) -> Reading:
    """People tell each other "I'll take it", so in company such a form is asked about."""
    situation = reader.situation
    is_placeless = reading.action in MOVES and not reading.commands[0].place
    is_overheard = situation.in_company and not reader.typed
    is_expected = reading.explicit or situation.topic is Topic.TAKE_OR_FLIP
    if is_placeless and is_overheard and not is_expected:
        return replace(reading, is_sure=False)
    return reading


def in_context(reading: Reading, reader: RuleReader) -> Reading:
    if reading.action is Action.UNDO and len(reading.commands) > 1:
        reading = _correction(reading, reader.situation)
    if reader.typed:
        return replace(reading, for_game=1.0)
    return _as_heard(reading, reader.situation)


def _correction(reading: Reading, situation: Situation) -> Reading:
    """While the game still asks about a move, there is nothing to take back."""
    is_unmade = situation.asked is not None and situation.asked.action in MOVES
    if is_unmade or situation.topic is Topic.COLUMN:
        return replace(reading, commands=reading.commands[1:])
    return replace(reading, is_sure=False)


def _as_heard(reading: Reading, situation: Situation) -> Reading:
    action = reading.action
    if action is None or action in DECOYS:
        return reading
    wants_column = situation.topic is Topic.COLUMN or (situation.asked and situation.asked.place)
    if action not in situation.heeded and not (action is Action.NUMBER and wants_column):
        is_talk = action in (*YES_OR_NO, Action.NUMBER) or not situation.setting_up
        return Reading(for_game=0.0 if is_talk else reading.for_game)
    is_bare = action in MOVES and situation.party and not reading.explicit
    if (is_bare or action in ASKED_FIRST) and reading.commands[0] != situation.asked:
        return replace(reading, is_sure=False)
    return reading
