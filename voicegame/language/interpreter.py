"""Any text to commands: by the exact grammar, else by the rules, else by a guess at its meaning."""

import re
from dataclasses import replace
from functools import cached_property

from engine import Place
from voicegame.commands import ASKED_FIRST, DECOYS, MOVES, YES_OR_NO, Action, Command, flip
from voicegame.language.corrections import read_correction
from voicegame.language.everyday import Everyday
from voicegame.language.grammar import Grammar, squash
from voicegame.language.guessing import GRAVE, Matcher, guess
from voicegame.language.lineup import read_lineup
from voicegame.language.names import Likeness, known_name, likeness, spelled
from voicegame.language.reading import PROBABLY_FOR_GAME, Reading, by_rule
from voicegame.language.rules import RuleReader
from voicegame.language.sentence import Sentence, as_written, folded, split
from voicegame.language.tidying import cores, mended, tidied
from voicegame.language.vocabulary import Vocabulary
from voicegame.situation import Situation, Topic

__all__ = ["PROBABLY_FOR_GAME", "Interpreter", "Matcher", "Reading"]

_MOST_WORDS = 40
_TYPED_PLACE = re.compile(r"([A-Za-z])[ -]?([0-9]{1,2})[ ,.]*")
_TYPED_PLACES = re.compile(f"(?:{_TYPED_PLACE.pattern})+")


class Interpreter:
    def __init__(self, vocabulary: Vocabulary, matcher: Matcher | None = None) -> None:
        self._vocabulary = vocabulary
        self._matcher = matcher
        self._grammars: dict[bool, tuple[tuple[str, ...], Grammar]] = {}

    def read(self, text: str, situation: Situation, *, typed: bool) -> Reading:
        reader = RuleReader(self._everyday, situation, typed)
        words = split(text)
        exact = self._exact(text, words, reader)
        is_final = exact and exact.is_request
        if is_final or not 0 < len(words) <= _MOST_WORDS:
            reading = exact
        elif exact:
            # A decoy stays one, unless a rule says what it means just now.
            ruled = reader.read(tidied(words, self._everyday))
            reading = ruled if ruled and ruled.is_request else exact
        else:
            reading = self._freely(text, words, reader)
        reading = _in_context(reading or Reading(), reader)
        return replace(reading, for_game=1.0) if typed else reading

    @cached_property
    def _everyday(self) -> Everyday:
        return Everyday(self._vocabulary)

    def _grammar(self, names: tuple[str, ...], typed: bool) -> Grammar:
        if typed not in self._grammars or self._grammars[typed][0] != names:
            self._grammars[typed] = names, Grammar(self._vocabulary, names, typed=typed)
        return self._grammars[typed][1]

    def _exact(self, text: str, words: Sentence, reader: RuleReader) -> Reading | None:
        names = reader.situation.names
        phrase = self._grammar(names, reader.typed).parse(text)
        if phrase is None:
            # Longer runs of places, and places beyond any table, which the rules then explain.
            if reader.typed and _TYPED_PLACES.fullmatch(text.strip()):
                found = _TYPED_PLACE.findall(text)
                places = (Place(row.upper(), int(column)) for row, column in found)
                return by_rule(*map(flip, places), lettered=True)
            return None
        # The grammar ignores spaces, so it finds D1 in "done".
        if phrase.lettered and self._everyday.words("not_places").occur_in(words):
            return None
        # It also ignores accents and symbols, so it cannot tell José from Jose, or see an emoji.
        if any(not squash(word.text) and word.written in names for word in words):
            return reader.read(words)
        commands = (self._with_exact_name(each, words, names) for each in phrase.commands)
        return by_rule(*commands, explicit=phrase.explicit, lettered=phrase.lettered)

    def _with_exact_name(
        self, command: Command, words: Sentence, names: tuple[str, ...]
    ) -> Command:
        name = command.arguments[-1] if command.arguments else None
        if not isinstance(name, str) or name not in names:
            return command
        alike = [each for each in names if squash(each) == squash(name)]
        length = len(split(name))
        for at in range(len(words) if len(alike) > 1 else 0):
            run = words[at : at + length]
            if squash(name) in squash(folded(run)) and (
                meant := known_name(run, alike, self._everyday)
            ):
                return replace(command, arguments=(*command.arguments[:-1], meant))
        return command

    def _freely(self, text: str, words: Sentence, reader: RuleReader) -> Reading | None:
        if spelling := self._spelling(words, reader):
            return spelling
        tidy = tidied(words, self._everyday)
        ruled = self._by_rules(words, tidy, reader)
        if ruled and (ruled.is_sure or not ruled.commands or ruled.commands[-1].action in GRAVE):
            return ruled
        if reader.situation.topic is Topic.SONG and not reader.typed:
            return None
        repaired = mended(tidy, self._everyday)
        if not ruled and folded(repaired) != folded(tidy):
            second = self._by_rules(repaired, repaired, reader)
            if second and second.commands and second.commands[-1].place:
                return replace(by_rule(*second.commands, is_sure=False), lettered=second.lettered)
        guessed = None
        if self._matcher and tidy:
            guessed = guess(tidy, reader, self._matcher, is_question=text.rstrip().endswith("?"))
        if guessed and guessed.action in MOVES and self._everyday.words("advice").occur_in(tidy):
            return by_rule(Command(Action.CHATTER))
        return guessed if guessed and (guessed.is_sure or not ruled) else ruled

    def _by_rules(self, words: Sentence, tidy: Sentence, reader: RuleReader) -> Reading | None:
        situation = reader.situation
        # Tidying would take an N out of "A N N A", so the words are first tried as they are.
        ruled = reader.read(words)
        if tidy != words and not (ruled and ruled.is_sure):
            ruled = reader.read(tidy) or ruled
        if ruled and ruled.is_sure:
            return ruled
        found = read_correction(tidy, reader) or self._exact_core(tidy, reader)
        if not found and (situation.setting_up or Action.PEOPLE in situation.heeded):
            lineup = read_lineup(words if reader.typed else tidy, reader)
            found = lineup if lineup and (lineup.is_sure or not ruled) else None
        return found or ruled

    def _exact_core(self, words: Sentence, reader: RuleReader) -> Reading | None:
        """An exact phrase between openers and closers. Moves have their own, stricter rules."""
        for core in reversed(cores(words, self._everyday)):
            reading = self._exact(as_written(core), core, reader)
            if not reading or reading.action in (*MOVES, Action.CHATTER):
                continue
            # "Yes" is itself an opener, so "yes, but no" and "no problem" are left to the matcher.
            if reading.action not in YES_OR_NO or reader.takes_yes_or_no:
                return replace(reading, is_sure=reading.action not in ASKED_FIRST)
        return None

    def _spelling(self, words: Sentence, reader: RuleReader) -> Reading | None:
        """Bare letters, or one bare name, where the game has asked for a name."""
        topic = reader.situation.topic
        if topic not in (Topic.NAME, Topic.PLAYERS):
            return None
        for core in reversed(cores(words, self._everyday)):
            # "Mike, Oscar" are two people, when the question is who plays.
            are_people = all(word in self._everyday.words("given_names") for word in core)
            letters = spelled(core, self._everyday)
            if letters and (topic is Topic.NAME or not are_people):
                return by_rule(Command(Action.SPELL, (letters,)))
            how_like = likeness(core, self._everyday, typed=reader.typed, is_first=True)
            if topic is Topic.NAME and how_like:
                is_sure = reader.typed or how_like is Likeness.CLEAR
                return by_rule(Command(Action.CALL_ME, (as_written(core),)), is_sure=is_sure)
        return None


def _in_context(reading: Reading, reader: RuleReader) -> Reading:
    situation, commands = reader.situation, reading.commands
    if reading.action is Action.UNDO and len(commands) > 1:
        # While the game still asks about a move, there is nothing to take back.
        is_unmade = situation.asked is not None and situation.asked.action in MOVES
        if is_unmade or situation.topic is Topic.COLUMN:
            reading = replace(reading, commands=commands[1:])
        else:
            reading = replace(reading, is_sure=False)
    action = reading.action
    if reader.typed or action is None or action in DECOYS:
        return reading
    answers_place = situation.topic is Topic.COLUMN or (situation.asked and situation.asked.place)
    if action not in situation.heeded and not (action is Action.NUMBER and answers_place):
        is_talk = action in (*YES_OR_NO, Action.NUMBER) or not situation.setting_up
        return Reading(for_game=0.0 if is_talk else reading.for_game)
    if situation.asked == reading.commands[0]:
        return reading
    # People tell each other "I'll take it". Only after "Take, or flip?" is it surely a move.
    is_placeless = action in MOVES and not reading.commands[0].place and not reading.explicit
    may_be_talk = (
        is_placeless and situation.in_company and situation.topic is not Topic.TAKE_OR_FLIP
    )
    is_bare = action in MOVES and situation.party and not reading.explicit
    return (
        replace(reading, is_sure=False)
        if may_be_talk or is_bare or action in ASKED_FIRST
        else reading
    )
