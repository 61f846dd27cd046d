"""Act, ask or ignore, by the grammar's chances. A wrong flip cannot be unheard, so doubt asks."""

from dataclasses import replace

from voicegame.commands import ASKED_FIRST, DECOYS, MOVES, YES_OR_NO, Action, Command, Phrase
from voicegame.hearing.recognizer import Commands, Opinion
from voicegame.inputs import Heard
from voicegame.situation import Situation, Topic

ACT = 0.75
_ASK = 0.3
_ASK_ABOUT_A_PLACE = 0.2
_ILLEGAL_PLACE = 0.3
_PROMPTED = 4.0


def decide(opinion: Opinion, situation: Situation) -> Heard:
    ignored = Heard(opinion.text, version=situation.version)
    by_sound = opinion.by_commands
    if not by_sound:
        return ignored
    clearest = max(by_sound, key=by_sound.__getitem__)
    chances = by_sound if by_sound[clearest] >= ACT else _in_context(by_sound, situation)
    best = _best(chances)
    wordings = {phrase: p for phrase, p in opinion.chances.items() if phrase.commands == best}
    phrase = max(wordings, key=wordings.__getitem__)
    action = phrase.action
    if chances[best] < _least(best) or not is_wanted(best[0], situation, lettered=phrase.lettered):
        return ignored
    settles = situation.asked is not None and (best[0] == situation.asked or action in YES_OR_NO)
    # Context may break a tie, but what sounded less likely is only ever asked about.
    is_sure = chances[best] >= ACT and best == clearest and phrase not in opinion.unproven
    doubtful = not (settles or is_sure)
    if doubtful and action is Action.ROW:
        return ignored
    ask = doubtful or (not settles and (action in ASKED_FIRST or _may_be_talk(phrase, situation)))
    return Heard(opinion.text, best, ask, doubtful, phrase.lettered, situation.version)


def is_wanted(command: Command, situation: Situation, *, lettered: bool) -> bool:
    """Half a place is wanted where it answers a question, or the game can ask for the rest."""
    is_place_asked = bool(situation.asked and situation.asked.place)
    completes_place = is_place_asked or situation.topic is Topic.COLUMN
    if command.action is Action.ROW:
        # "See" and "a" are too common to be worth a question.
        is_meant = not lettered or completes_place or situation.topic is Topic.PLACE
        return is_meant and Action.FLIP in situation.heeded
    if command.action is Action.NUMBER and completes_place:
        return True
    return command.action in situation.heeded and command.action not in DECOYS


def with_caution(heard: Heard, second: Opinion) -> Heard:
    """A second recogniser that is sure of other places turns a flip into a question."""
    disagrees = any(
        commands[0].place and commands != heard.commands and chance >= ACT
        for commands, chance in second.by_commands.items()
    )
    return replace(heard, ask=True, doubtful=True) if disagrees else heard


def _may_be_talk(phrase: Phrase, situation: Situation) -> bool:
    if phrase.action not in MOVES or phrase.explicit:
        return False
    # People tell each other "I'll take it". Only after "Take, or flip?" is it surely a move.
    is_idiom = phrase.loose and not phrase.commands[0].place
    is_overheard = situation.in_company and situation.topic is not Topic.TAKE_OR_FLIP
    return situation.party or (is_idiom and is_overheard)


def _best(chances: dict[Commands, float]) -> Commands:
    """A face that is not certain gives way to a place: "eight seven" sounds just like A7."""
    best = max(chances, key=chances.__getitem__)
    if best[0].action is not Action.FACE:
        return best
    places = (each for each in chances if each[0].place and chances[each] >= _least(each))
    return max(places, key=chances.__getitem__, default=best)


def _least(commands: Commands) -> float:
    """A place that goes unanswered costs more than a question about one that was not said."""
    return _ASK_ABOUT_A_PLACE if commands[0].place else _ASK


def _in_context(chances: dict[Commands, float], situation: Situation) -> dict[Commands, float]:
    """What is legal, and what the game has just asked for, is likelier."""

    def weight(commands: Commands) -> float:
        first, legal = commands[0], situation.open_places
        if first.place and legal is not None and first.place not in legal:
            return _ILLEGAL_PLACE
        return _PROMPTED if _is_prompted(first, situation) else 1.0

    total = 1 - sum(chance * (1 - weight(commands)) for commands, chance in chances.items())
    return {commands: chance * weight(commands) / total for commands, chance in chances.items()}


def _is_prompted(command: Command, situation: Situation) -> bool:
    if command.action is Action.YES and situation.asked:
        # Such a yes already counts at a low chance, and may show a card.
        return False
    is_answer = command.action in YES_OR_NO and situation.topic is Topic.YES_OR_NO
    return is_answer or command in situation.prompted
