"""What a recogniser's opinion means: by the grammar, else by a free reading."""

from dataclasses import replace

from voicegame.commands import ASKED_FIRST, DECOYS, MOVES, Action
from voicegame.hearing.decision import ACT, decide, is_wanted
from voicegame.hearing.recognizer import Opinion
from voicegame.inputs import Heard
from voicegame.situation import Situation, Topic
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.interpreter import PROBABLY_FOR_GAME, Interpreter, Reading


def understand(
    opinion: Opinion, situation: Situation, grammar: Grammar, interpreter: Interpreter
) -> Heard:
    by_grammar = decide(opinion, situation)
    if by_grammar.commands and not by_grammar.doubtful:
        return replace(by_grammar, is_for_game=True)
    if situation.topic is Topic.SONG:
        return Heard(opinion.text, version=situation.version)
    texts = _texts(opinion, situation, grammar)
    readings = [interpreter.read(text, situation, typed=False) for text in texts]
    text, reading = _best(texts, readings)
    agreeing = [each for each in readings if each.commands == reading.commands]
    is_unanimous = len(agreeing) >= len(opinion.transcripts)
    is_wanted_request = _is_wanted(text, reading, situation, is_unanimous=is_unanimous)
    # The free reading garbles places, so a doubtful move of the grammar's is the better guess.
    overrules = is_wanted_request and is_unanimous and reading.is_sure and not _has_move(reading)
    if by_grammar.commands and not overrules:
        return replace(by_grammar, is_for_game=True)
    if not is_wanted_request:
        text = next(iter(opinion.transcripts), opinion.text)
        for_game = min((each.for_game for each in readings), default=0)
        is_for_game = is_unanimous and for_game >= PROBABLY_FOR_GAME
        return Heard(text, version=situation.version, is_for_game=is_for_game)
    settles = reading.commands[0] == situation.asked
    doubtful = _has_move(reading) and not _is_proven(reading, agreeing) and not settles
    ask = doubtful or not reading.is_sure or (reading.action in ASKED_FIRST and not settles)
    heard = Heard(text, reading.commands, ask, doubtful, reading.lettered, situation.version)
    return replace(heard, is_for_game=True)


def _is_wanted(text: str, reading: Reading, situation: Situation, *, is_unanimous: bool) -> bool:
    """One reading of two is too little for a single word, and for a guess made in company."""
    if not reading.commands:
        return False
    is_slight = len(text.split()) == 1 and situation.topic is None
    is_overheard_guess = situation.in_company and reading.chance < 1
    if not is_unanimous and (is_slight or is_overheard_guess):
        return False
    return is_wanted(reading.commands[0], situation, lettered=reading.lettered)


def _texts(opinion: Opinion, situation: Situation, grammar: Grammar) -> list[str]:
    """What is worth interpreting. A phrase that the grammar has weighed gets no second try."""
    texts = [text for text in opinion.transcripts if not _is_weighed(text, grammar)]
    if situation.topic in (Topic.PLAYERS, Topic.NAME):
        # The game's own words, which the first reading favours, are no help with a name.
        texts.reverse()
    if any(c[0].action in DECOYS and chance >= ACT for c, chance in opinion.by_commands.items()):
        # After some questions, "okay" or "it was bravo two" is an answer.
        return texts if opinion.text in texts[:1] else [opinion.text]
    return texts


def _is_weighed(text: str, grammar: Grammar) -> bool:
    phrase = grammar.parse(text)
    return phrase is not None and phrase.action not in (Action.CHATTER, Action.FACE)


def _best(texts: list[str], readings: list[Reading]) -> tuple[str, Reading]:
    """The surest reading, unless any of them is advice or a rehearsal."""
    pairs = list(zip(texts, readings, strict=True))
    for text, reading in pairs:
        if reading.action in DECOYS:
            return text, reading
    return max(pairs, key=lambda pair: _sureness(pair[1]), default=("", Reading()))


def _sureness(reading: Reading) -> tuple[bool, bool, float]:
    return reading.is_request, reading.is_sure, reading.chance


def _has_move(reading: Reading) -> bool:
    return any(command.action in MOVES for command in reading.commands)


def _is_proven(move: Reading, agreeing: list[Reading]) -> bool:
    """Two readings must be sure of it, and on more than a letter."""
    return sum(each.is_sure for each in agreeing) > 1 and not move.lettered
