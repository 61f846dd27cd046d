"""From a matcher's chances to a reading. A guess may answer a question, and never makes a move."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from engine import Card, Place
from voicegame.commands import (
    ASKED_FIRST,
    MOVES,
    SET_UP_ANSWERS,
    YES_OR_NO,
    Action,
    Argument,
    Command,
)
from voicegame.situation import Topic
from voicegame.understanding.everyday import STAND_INS
from voicegame.understanding.names import LONGEST_NAME, known_name
from voicegame.understanding.reading import Reading, by_rule
from voicegame.understanding.rules import RuleReader
from voicegame.understanding.tidying import gist
from voicegame.understanding.vocabulary import commands_of
from voicegame.understanding.words import Sentence


class Matcher(Protocol):
    def chances(self, text: str) -> Mapping[str, float]:
        """For each key of `examples.toml`. What they lack of one is the chance of none of them."""

    def warm_up(self) -> None:
        """Do now what would delay the first answer."""


# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_CONFIRM = 0.85
_ACT = 0.7
_ASK_IF_TYPED = 0.12
_ASK = 0.2
_ASK_IF_GRAVE = 0.5
_ASK_ABOUT_CARDS = 0.55
_ASK_IN_COMPANY = 0.78
_TYPED_TALK_DISCOUNT = 0.9
_SERIOUS_RIVALS = 3

GRAVE = MOVES | ASKED_FIRST
# These change the game, or could leave a blind player with nothing to hear or be heard by.
_NEVER_SURE = GRAVE | {
    Action.AWAY,
    Action.ADD,
    Action.LEAVE,
    Action.HAND,
    Action.TEAMS,
    Action.DAILY,
    Action.LADDER,
    Action.INVITE,
    Action.JOIN,
    Action.SAME_ROOM,
    Action.REMATCH,
    Action.START,
    Action.TUTORIAL,
    Action.STOP_LISTENING,
    Action.LANGUAGE,
    Action.SET,
    Action.AIDS,
}
# People seldom ask these of each other, as they do "wait a minute" or "what did you say?"
_ABOUT_CARDS = {
    Action.SCORE,
    Action.TURN,
    Action.FACE_UP,
    Action.NEED,
    Action.MY_CHAINS,
    Action.CHAINS,
    Action.STEALS,
    Action.LEFT,
    Action.THERE,
    Action.COUNT,
    Action.WHO_HAS,
    Action.WHERE,
    Action.WHAT_WAS,
    Action.RULES,
}
_TALK = Command(Action.CHATTER)
_WAYS_TO_STOP = (Command(Action.END), Command(Action.QUIT))


@dataclass
class _Mentions:
    """The places, faces, rows and players of a sentence, and its text with stand-ins for them."""

    found: dict[str, list[Argument]] = field(default_factory=dict)
    text: str = ""
    lettered: bool = False


def guess(words: Sentence, reader: RuleReader, matcher: Matcher, *, is_question: bool) -> Reading:
    mentions = _mentions(words, reader)
    views = {mentions.text, _mentions(gist(words, reader.everyday), reader).text}
    chances: dict[Command, float] = defaultdict(float)
    for view in sorted(views):
        for key, chance in matcher.chances(view).items():
            if command := _in_context(commands_of(key)[0], mentions, reader):
                chances[command] += chance / len(views)
    if is_question or reader.everyday.words("negatives").occur_in(words):
        chances.pop(Command(Action.YES), None)
    # Either way the player wants to stop, and is asked first. Split, neither would be likely.
    if stops := [each for each in _WAYS_TO_STOP if each in chances]:
        likelier = max(stops, key=chances.__getitem__)
        chances[likelier] = sum(chances.pop(each) for each in stops)
    talk = chances.pop(_TALK, 0.0)
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    if not ranked:
        return Reading()
    best = ranked[0]
    # The crumbs that every other command gets say nothing of who was spoken to.
    for_game = sum(chances[each] for each in ranked[:_SERIOUS_RIVALS])
    # What is typed is no table talk, however much it looks like some.
    chance = chances[best] / (1 - talk * _TYPED_TALK_DISCOUNT) if reader.typed else chances[best]
    if chance < _least_chance(best, reader):
        return Reading(for_game=for_game)
    if best.action in MOVES and reader.everyday.words("advice").occur_in(words):
        return by_rule(_TALK)
    is_sure = chances[best] >= _ACT and best.action not in _NEVER_SURE
    return Reading((best,), is_sure, chance, for_game, lettered=mentions.lettered)


def _least_chance(command: Command, reader: RuleReader) -> float:
    # This yes would make the move that was asked about, so there is no asking about it in turn.
    if command.action is Action.YES and reader.situation.asked:
        return _CONFIRM
    if reader.situation.in_company and not reader.typed:
        if command.action in YES_OR_NO:
            return _ASK_IF_GRAVE
        is_about_cards = command.action in _ABOUT_CARDS or command.place
        return _ASK_ABOUT_CARDS if is_about_cards else _ASK_IN_COMPANY
    # A flip is no weak guess, since its place was said.
    if command in _WAYS_TO_STOP and reader.typed:
        return _ASK
    if command.action in GRAVE and not command.place:
        return _ASK_IF_GRAVE
    return _ASK_IF_TYPED if reader.typed else _ASK


def _in_context(command: Command, mentions: _Mentions, reader: RuleReader) -> Command | None:
    """The command with its arguments, or talk, or None if the sentence cannot mean it."""
    action, situation = command.action, reader.situation
    if action is Action.CHATTER or (action in YES_OR_NO and not reader.takes_yes_or_no):
        return _TALK
    if action in SET_UP_ANSWERS and not (situation.setting_up or action in situation.heeded):
        return None
    is_open = situation.topic is Topic.YES_OR_NO and situation.asked != command
    if action is Action.UNDO and is_open:
        return Command(Action.NO)
    if action is Action.END and situation.setting_up:
        return Command(Action.QUIT)
    if action is Action.CONTINUE and situation.topic is Topic.TAKE_OR_FLIP:
        return Command(Action.FLIP_AGAIN)
    if action in MOVES and "face" in mentions.found:
        return _TALK
    fitting = [
        slots
        for slots in reader.everyday.slots_for(command)
        if all(len(mentions.found.get(slot, ())) == 1 for slot in slots)
        if "place" in slots or "place" not in mentions.found or action is Action.UNDO
    ]
    if not fitting:
        return None
    arguments = [mentions.found[slot][0] for slot in max(fitting, key=len)]
    return replace(command, arguments=(*command.arguments, *arguments))


def _mentions(words: Sentence, reader: RuleReader) -> _Mentions:
    mentions = _Mentions()
    shown = []
    at = 0
    while at < len(words):
        slot, value, length = _mention(words[at:], reader)
        if slot:
            mentions.found.setdefault(slot, []).append(value)
            row = reader.everyday.maker.filler("row", words[at : at + 1])
            mentions.lettered |= slot == "place" and bool(row and row.lettered)
        shown.append(STAND_INS[slot] if slot else words[at].written.lower())
        at += length
    mentions.text = " ".join(shown)
    return mentions


def _mention(words: Sentence, reader: RuleReader) -> tuple[str, Argument, int]:
    """What the first words name, and how many they are. With no slot, it is an ordinary word."""
    everyday = reader.everyday
    row = everyday.maker.filler("row", words[:1])
    first = everyday.maker.filler("column", words[:1])
    second = everyday.maker.filler("column", words[1:2])
    if row and second and not everyday.is_doubtful_place(words[:1], words[1:2]):
        return "place", Place(str(row.value), int(second.value)), 2
    if first and second and not any(map(everyday.is_doubtful_number, words[:2])):
        return "face", Card(int(first.value), int(second.value)), 2
    digits = words[0].text
    if len(digits) == 2 and digits.isascii() and digits.isdigit() and "0" not in digits:
        return "face", Card(int(digits[0]), int(digits[1])), 1
    if row and words[0] not in everyday.words("also_words"):
        return "row", row.value, 1
    for length in range(1, min(LONGEST_NAME, len(words)) + 1):
        if name := known_name(words[:length], reader.situation.names, everyday):
            whole = len(name.split())
            is_whole = known_name(words[:whole], [name], everyday)
            return "name", name, max(length, whole) if is_whole else length
    return "", "", 1
