"""Any text to commands: by the exact grammar, else by the rules, else by a guess at its meaning."""

import re
from dataclasses import replace
from functools import lru_cache

from engine import Place
from voicegame.commands import (
    ASKED_FIRST,
    LONGEST_CHAT,
    MOVES,
    SET_UP_ANSWERS,
    YES_OR_NO,
    Action,
    Command,
    flip,
)
from voicegame.situation import Situation, Topic
from voicegame.understanding.context import in_context, with_care
from voicegame.understanding.corrections import read_correction
from voicegame.understanding.everyday import Everyday, everyday_of
from voicegame.understanding.grammar import Grammar, squash
from voicegame.understanding.guessing import GRAVE, Matcher, guess
from voicegame.understanding.lineup import read_bare_name, read_lineup
from voicegame.understanding.names import known_name
from voicegame.understanding.reading import PROBABLY_FOR_GAME, Reading, by_rule
from voicegame.understanding.rules import RuleReader
from voicegame.understanding.tidying import cores, mended, respelled, tidied
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Sentence, as_written, folded, split

__all__ = ["PROBABLY_FOR_GAME", "Interpreter", "Matcher", "Reading"]

_MOST_WORDS = 40
_BEATS_A_DOUBT = 0.45
_HEAD_COUNT = re.compile(r"[0-9]{1,4}")
_TYPED_PLACE = re.compile(r"([A-Za-z])[ -]?([0-9]{1,2})[ ,.]*")
_TYPED_PLACES = re.compile(f"(?:{_TYPED_PLACE.pattern})+")


class Interpreter:
    def __init__(self, vocabulary: Vocabulary, matcher: Matcher | None = None) -> None:
        self._vocabulary = vocabulary
        self._matcher = matcher

    def read(self, text: str, situation: Situation, *, typed: bool) -> Reading:
        if chat := self._chat(text):
            return chat if typed or Action.CHAT in situation.heeded else Reading()
        reader = RuleReader(self._vocabulary, situation, typed)
        words = split(text)
        reading = self._exact(text, words, reader)
        if not (reading and reading.is_request) and 0 < len(words) <= _MOST_WORDS:
            free = (
                self._beyond_decoy(words, reader) if reading else self._freely(text, words, reader)
            )
            reading = with_care(free, reader) if free else reading
        return in_context(reading or Reading(), reader)

    @property
    def _everyday(self) -> Everyday:
        return everyday_of(self._vocabulary)

    def _chat(self, text: str) -> Reading | None:
        """What follows the command's own word is passed on as it was written."""
        first, _, rest = text.strip().partition(" ")
        words = (each.parts for each in self._vocabulary.templates if each.action is Action.CHAT)
        if rest.strip() and any(squash(first) == squash("".join(parts)) for parts in words):
            return by_rule(Command(Action.CHAT, (rest.strip()[:LONGEST_CHAT],)))
        return None

    def _exact(self, text: str, words: Sentence, reader: RuleReader) -> Reading | None:
        names = reader.situation.names
        phrase = _grammar(self._vocabulary, names, reader.typed).parse(text)
        if reader.typed and reader.situation.setting_up and _HEAD_COUNT.fullmatch(text.strip()):
            return by_rule(Command(Action.NUMBER, (int(text),)))
        if phrase is None:
            # Longer runs of places, and places beyond any table, which the rules then explain.
            if reader.typed and _TYPED_PLACES.fullmatch(text.strip()):
                found = _TYPED_PLACE.findall(text)
                places = (Place(row.upper(), int(column)) for row, column in found)
                return by_rule(*map(flip, places), lettered=True)
            return None
        # The grammar ignores spaces, so it finds D1 in "done".
        is_wordy = phrase.lettered and not any(map(str.isdigit, text))
        if is_wordy and self._everyday.words("not_places").occur_in(words):
            return None
        # It also ignores accents and symbols, so it cannot tell José from Jose, or see an emoji.
        if any(not squash(word.text) and word.written in names for word in words):
            return reader.read(words)
        commands = (self._with_exact_name(each, words, names) for each in phrase.commands)
        reading = by_rule(*commands, explicit=phrase.explicit, lettered=phrase.lettered)
        if reader.typed or len(words) == 1:
            return reading
        # In a transcript of table talk, "A four" and "Take it" are ordinary words.
        is_doubtful = (
            phrase.lettered
            and len(words) == 2
            and self._everyday.is_doubtful_place(words[:1], words[1:])
        )
        if is_doubtful and reader.situation.in_company:
            return replace(reading, is_sure=False)
        return with_care(reading, reader)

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

    def _beyond_decoy(self, words: Sentence, reader: RuleReader) -> Reading | None:
        """A decoy stays one, unless a rule says what it means just now."""
        ruled = reader.read(tidied(words, self._everyday))
        return ruled if ruled and ruled.is_request else None

    def _freely(self, text: str, words: Sentence, reader: RuleReader) -> Reading | None:
        if name := read_bare_name(words, reader):
            return name
        tidy = tidied(words, self._everyday)
        ruled = self._by_rules(words, tidy, reader)
        if ruled and (ruled.is_sure or not ruled.commands or ruled.commands[-1].action in GRAVE):
            return ruled
        if reader.situation.topic is Topic.SONG and not reader.typed:
            return None
        if not ruled and (repaired := self._repaired(tidy, reader)):
            return repaired
        if not self._matcher or not tidy:
            return ruled
        guessed = guess(tidy, reader, self._matcher, is_question=text.rstrip().endswith("?"))
        is_better = guessed.chance >= _BEATS_A_DOUBT and guessed.action not in SET_UP_ANSWERS
        return guessed if not ruled or is_better else ruled

    def _repaired(self, words: Sentence, reader: RuleReader) -> Reading | None:
        """A garbled place or a typing slip, which is only ever asked about."""
        found = None
        if folded(repaired := mended(words, self._everyday)) != folded(words):
            ruled = self._by_rules(repaired, repaired, reader)
            is_wanted = reader.situation.topic is Topic.COLUMN
            if ruled and ruled.is_request and (ruled.commands[-1].place or is_wanted):
                found = ruled
        if not found and reader.typed and (repaired := respelled(words, self._everyday)) != words:
            found = self._exact(as_written(repaired), repaired, reader)
        if found and found.is_request:
            return by_rule(*found.commands, is_sure=False, lettered=found.lettered)
        return None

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


@lru_cache(maxsize=8)
def _grammar(vocabulary: Vocabulary, names: tuple[str, ...], typed: bool) -> Grammar:
    return Grammar(vocabulary, names, typed=typed)
