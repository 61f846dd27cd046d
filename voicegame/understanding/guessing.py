"""What a clause that fits no template most likely means, by its likeness to the examples."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from engine import Card, Place
from voicegame.commands import MOVES, YES_OR_NO, Action, Argument, Command, Cost, When
from voicegame.situation import Topic
from voicegame.understanding.candidate import Basis, Candidate, plain
from voicegame.understanding.clauses import Mood, mood_of
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import LONGEST_NAME, strangers_in
from voicegame.understanding.vocabulary import STAND_INS
from voicegame.understanding.words import Words, as_written, split


class Matcher(Protocol):
    def chances(self, text: str) -> Mapping[Command, float]:
        """For each command that has examples. What they lack of one is the chance of none."""

    def nearest(self, text: str, *, negated: bool) -> Mapping[Command, float]:
        """How like each command's nearest example it is, of those with a "not" or without."""

    def is_usual(self, word: str, command: Command) -> bool:
        """Whether the examples of that command, or of many, have this word or one like it."""

    def warm_up(self) -> None:
        """Do now what would delay the first answer."""


# Chosen on the tuning half of `python -m benchmarks.wordings --tuning`.
_TYPED_TALK_DISCOUNT = 0.9
_SERIOUS_RIVALS = 3
_LIKE_AN_ORDER = 0.4
_LIKELY_REMARK = 0.5
_ABOUT_A_TOPIC = 0.5
_BETTER_THAN_A_TOPIC = 0.35
_SURELY_TALK = 0.1
_SLIGHT = 0.7
"""Overheard, one word says little, and so does a statement in company."""

_LONGEST_NUMBER = 3
_NO_VALUES = ("on", 1, 2)
"""These are as often "go on" and "a notch or two"."""

_SELDOM_SAID = {"music_volume", "effects_volume", "party", "card_tones", "reminders", "pictures"}
"""A clause that names one of these is about no other setting, as one with "voice" may be."""

_TALK = Command(Action.CHATTER)
_YES, _NO = Command(Action.YES), Command(Action.NO)
_STEPS = (Action.RAISE, Action.LOWER)
_WAYS_TO_STOP = (Command(Action.END), Command(Action.QUIT))


@dataclass
class _Mentions:
    """The places, faces, rows and players of a clause, and its text with stand-ins for them."""

    found: dict[str, list[Argument]] = field(default_factory=dict)
    text: str = ""
    lettered: bool = False


def guess(words: Words, matching: Matching, matcher: Matcher) -> Candidate:
    """A question with one of the game's own words in it gets at least that word's meaning."""
    found, topic = _likeliest(words, matching, matcher), _topic_in(words, matching)
    is_question = mood_of(words, matching) is Mood.QUESTION
    if is_question and matching.vocabulary.words["of_the_game"].occur_in(words):
        # It is for the game in company too, so it is never met with silence.
        found = replace(found, for_game=1.0, explicit=found.cost is Cost.WORDS)
    is_answered = found.is_request and found.chance >= _BETTER_THAN_A_TOPIC
    # "Could somebody pass the salt?" has such a word too.
    is_talk = not matching.typed and found.for_game < _SURELY_TALK
    if not (topic and is_question) or is_talk or (is_answered and found.action is not Action.HOW):
        return found
    explained = (Command(Action.RULES, (topic,)),)
    return replace(found, commands=explained, basis=Basis.GUESS, chance=_ABOUT_A_TOPIC).doubted()


def _likeliest(words: Words, matching: Matching, matcher: Matcher) -> Candidate:
    mentions, mood = _mentions(words, matching), mood_of(words, matching)
    lists = matching.vocabulary.words
    core = next((each for each in matching.cores(words) if len(each) > 1), words)
    views = sorted({mentions.text, _mentions(core, matching).text})
    chances: dict[Command, float] = defaultdict(float)
    keys = {_NO: _NO}
    for key, chance in (each for view in views for each in matcher.chances(view).items()):
        if command := _completed(key, mentions, matching):
            chances[command] += chance / len(views)
            keys.setdefault(command, key)
    if mood is Mood.QUESTION:
        chances.pop(_YES, None)
        chances.pop(_NO, None)
    elif _YES in chances and lists["negatives"].occur_in(words):
        # "That is not right" looks much like "that is right".
        chances[_NO] += chances.pop(_YES)
    # Either way the player wants to stop, and is asked first. Split, neither would be likely.
    if stops := [each for each in _WAYS_TO_STOP if each in chances]:
        likelier = max(stops, key=chances.__getitem__)
        chances[likelier] = sum(chances.pop(each) for each in stops)
    talk = chances.pop(_TALK, 0.0)
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    if not ranked:
        return unknown(words)
    best = ranked[0]
    # What is typed is no table talk, however much it looks like some.
    is_objection = best == _NO and matching.situation.asked is not None
    is_for_game = matching.typed and (mood is not Mood.STATEMENT or is_objection)
    discount = _TYPED_TALK_DISCOUNT * is_for_game
    # The crumbs that every other command gets say nothing of who was spoken to.
    for_game = sum(chances[each] for each in ranked[:_SERIOUS_RIVALS])
    found = Candidate((best,), Basis.GUESS, chances[best] / (1 - talk * discount))
    is_remark = mood is Mood.STATEMENT or (mood is Mood.ORDER and talk >= _LIKELY_REMARK)
    otherwise = plain(Action.CHATTER) if is_remark else unknown(words)
    if mood is Mood.PROHIBITION:
        otherwise = plain(Action.REFRAIN)
    is_advice = best.action in MOVES and lists["advice"].occur_in(words)
    if is_advice or _drops_a_not(best, keys[best], mentions.text, mood, matching, matcher):
        return replace(otherwise, is_whole=is_advice, for_game=0.0 if is_advice else for_game)
    if mood is Mood.QUESTION and found.cost > Cost.WORDS and best.action not in MOVES:
        found = replace(found, commands=(question_about(keys[best]),))
    elif best.action in _STEPS and (value := _value_in(words, matching)) is not None:
        found = replace(found, commands=(Command(Action.SET, (*best.arguments, value)),))
    usual = [matcher.is_usual(word.text, keys[best]) for word in split(mentions.text)]
    is_negated = lists["not"].occur_in(words)
    names_its_setting = settings_in(words, matching) == {best.setting} and not is_negated
    names_its_topic = mood is Mood.QUESTION and [*best.arguments] == mentions.found.get("topic")
    is_plain = best.action in YES_OR_NO or names_its_setting or names_its_topic
    share = 1.0 if is_plain else sum(usual) / len(usual)
    is_slight = len(usual) == 1 or (mood is Mood.STATEMENT and matching.situation.in_company)
    if is_slight and not matching.typed and best.action not in YES_OR_NO:
        share *= _SLIGHT
    return replace(
        found,
        chance=found.chance * share,
        is_proven=False,
        is_whole=share == 1,
        lettered=mentions.lettered,
        for_game=for_game,
        otherwise=otherwise.commands[0],
    )


def unknown(words: Words) -> Candidate:
    return replace(plain(Action.UNKNOWN, as_written(words)), is_whole=False)


def question_about(order: Command) -> Command:
    """A question is never an order: "is party mode on?" asks for its value."""
    if order.setting:
        return Command(Action.VALUE, (order.setting,))
    return Command(Action.HOW, (str(order),))


def has_place(words: Words, matching: Matching) -> bool:
    return "place" in _mentions(words, matching).found


def settings_in(words: Words, matching: Matching) -> set[str]:
    return set(map(str, _listed_in("scale", words, matching)))


def _topic_in(words: Words, matching: Matching) -> Argument | None:
    found = _listed_in("topic", words, matching)
    return next((e.value for e in matching.vocabulary.slots["topic"] if e.value in found), None)


def _listed_in(slot: str, words: Words, matching: Matching) -> set[Argument]:
    """The longest phrase counts, so "sound effects" does not name the sound."""
    found, at = set(), 0
    while at < len(words):
        end = next(matching.slot_ends(slot, words, at), at)
        found.add(matching.value(slot, words[at:end]))
        at = max(end, at + 1)
    return {each for each in found if each is not None}


def _value_in(words: Words, matching: Matching) -> Argument | None:
    """With "to 5" or "all the way", a single step is not what was meant."""
    for at, word in enumerate(words):
        if word.text.isdecimal() and len(word.text) <= _LONGEST_NUMBER:
            return int(word.text)
        slots = () if matching.is_doubtful_number(word) else ("value", "amount")
        values = (each for slot in slots for each in _values_at(slot, words, at, matching))
        if (value := next((each for each in values if each not in _NO_VALUES), None)) is not None:
            return value
    return None


def _values_at(slot: str, words: Words, at: int, matching: Matching) -> list[Argument]:
    """Those of the slot's list whose words begin here, the longest first."""
    ends = matching.slot_ends(slot, words, at)
    fillers = (matching.vocabulary.filler(slot, words[at:end]) for end in ends)
    return [each.value for each in fillers if each]


def _drops_a_not(
    command: Command, key: Command, text: str, mood: Mood, matching: Matching, matcher: Matcher
) -> bool:
    """A clause with a "not" must be more like the command's examples that have one than the
    rest of it is like any plain example. So "don't talk so fast" counts, and "don't speak faster"
    does not.
    """
    words, nots = split(text), matching.vocabulary.words["not"]
    rest = [word for word in words if word not in nots]
    is_harmless = command.action.cost is Cost.WORDS and mood is not Mood.PROHIBITION
    if len(rest) == len(words) or is_harmless or command.action is Action.NO:
        return False
    plainly = matcher.nearest(as_written(rest), negated=False)
    as_order = max(each for key, each in plainly.items() if key != _TALK)
    return matcher.nearest(text, negated=True).get(key, 0) < max(as_order, _LIKE_AN_ORDER)


def _completed(command: Command, mentions: _Mentions, matching: Matching) -> Command | None:
    """The command with its arguments, or talk, or None if the clause cannot mean it."""
    action, situation = command.action, matching.situation
    if action.cost is Cost.NOTHING or (action in YES_OR_NO and not matching.takes_yes_or_no):
        return _TALK
    if action.when is When.SET_UP and not (situation.setting_up or action in situation.heeded):
        return None
    if action is Action.UNDO and situation.asked not in (None, command):
        return _NO
    if action is Action.END and situation.setting_up:
        return Command(Action.QUIT)
    if action is Action.CONTINUE and situation.topic is Topic.TAKE_OR_FLIP:
        return Command(Action.FLIP_AGAIN)
    named = set(mentions.found["setting"]) & _SELDOM_SAID
    if command.setting and named and command.setting not in named:
        return None
    if action in MOVES and "face" in mentions.found:
        return _TALK
    wanted = [each.removesuffix("?") for each in command.lacking]
    if "place" in mentions.found and "place" not in wanted and action is not Action.UNDO:
        return None
    given = [each[0] for kind in wanted if len(each := mentions.found.get(kind, [])) == 1]
    if action is Action.TEAM and len(given := mentions.found.get("name", [])) < 2:
        return None
    found = replace(command, arguments=(*command.arguments, *given))
    return found if found.is_well_formed else None


def _mentions(words: Words, matching: Matching) -> _Mentions:
    mentions = _Mentions()
    shown = []
    at = 0
    while at < len(words):
        slot, value, length = _mention(words[at:], matching)
        if slot:
            mentions.found.setdefault(slot, []).append(value)
            is_letter = matching.vocabulary.filler("letter", words[at : at + 1])
            mentions.lettered |= slot == "place" and bool(is_letter)
        shown.append(STAND_INS[slot] if slot else words[at].written.lower())
        at += length
    mentions.text = " ".join(shown)
    strangers = strangers_in(words, matching.vocabulary, typed=matching.typed)
    for person in filter(None, (*(matching.person_meant((word,)) for word in words), *strangers)):
        mentions.found.setdefault("name" if person in matching.situation.names else "new", [person])
    settings = (_listed_in(slot, words, matching) for slot in ("scale", "option"))
    mentions.found["setting"] = [each for listed in settings for each in listed]
    if topic := _topic_in(words, matching):
        mentions.found["topic"] = [topic]
    return mentions


def _mention(words: Words, matching: Matching) -> tuple[str, Argument, int]:
    """What the first words name, and how many they are. With no slot, it is an ordinary word."""
    vocabulary = matching.vocabulary
    row = vocabulary.filler("row", words[:1])
    first, second = (vocabulary.filler("column", words[at : at + 1]) for at in (0, 1))
    if row and second and not matching.is_doubtful_place(*words[:2]):
        return "place", Place(str(row.value), int(second.value)), 2
    h = matching.value("h", words[1:2])
    if first and isinstance(h, int) and not any(map(matching.is_doubtful_number, words[:2])):
        return "face", Card(int(first.value), h), 2
    digits = words[0].text
    if len(digits) == 2 and digits.isascii() and digits.isdigit() and "0" not in digits:
        return "face", Card(int(digits[0]), int(digits[1])), 1
    # Only its accent tells the French letter "cé" from the word "ce".
    is_spelt_so = row and (
        not row.lettered or words[0].written.lower() in map(str.lower, row.spellings)
    )
    if row and is_spelt_so and words[0] not in vocabulary.words["also_words"]:
        return "row", row.value, 1
    for length in range(min(LONGEST_NAME, len(words)), 0, -1):
        name = matching.known_name(words[:length])
        if name and len(split(name)) >= length:
            return "name", name, length
    return "", "", 1
