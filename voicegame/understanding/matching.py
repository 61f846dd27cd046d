"""Reading words by a language's templates, in one situation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from voicegame.commands import Action, Argument, Command
from voicegame.situation import Situation, Topic
from voicegame.understanding.candidate import Candidate
from voicegame.understanding.names import (
    LONGEST_NAME,
    Likeness,
    known_name,
    likeness,
    listed,
    spelled,
)
from voicegame.understanding.sentences import FREE_SLOTS, Kind, Sentence
from voicegame.understanding.templates import ANYTHING, Filled
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Word, Words, as_written, folded, split, squash

_MOST_TRIMMINGS = 6
_LONGEST_FILLER = 5
_ALWAYS = {Kind.ADVICE, Kind.EXACT_EXPLICIT, Kind.EXPLICIT, Kind.EXACT, Kind.LISTED}
_ALWAYS |= {Kind.EVERYDAY, Kind.INTRODUCTION, Kind.DOUBTFUL, Kind.DECOY}


@dataclass(frozen=True)
class Matching:
    vocabulary: Vocabulary
    situation: Situation
    typed: bool

    @property
    def has_question(self) -> bool:
        return self.situation.topic is Topic.YES_OR_NO or self.situation.asked is not None

    @property
    def takes_yes_or_no(self) -> bool:
        situation = self.situation
        if self.has_question:
            return True
        return situation.topic is None and (self.typed or Action.YES in situation.heeded)

    @property
    def is_answer_awaited(self) -> bool:
        """A typist may always write yes, but is then more often just agreeing."""
        return self.has_question or (self.takes_yes_or_no and not self.typed)

    @property
    def are_names_wanted(self) -> bool:
        situation = self.situation
        has_spare_seat = not set(situation.names).isdisjoint(self.vocabulary.names.seats)
        return situation.topic is Topic.PLAYERS or (situation.setting_up and has_spare_seat)

    @cached_property
    def _kinds(self) -> list[Kind]:
        situation, asked = self.situation, self.situation.asked
        is_overheard = situation.in_company and not self.typed
        applies = {
            Kind.AFTER_NAME: situation.topic is Topic.NAME,
            Kind.AFTER_COLUMN: situation.topic in (Topic.COLUMN, Topic.EITHER),
            Kind.AFTER_PLACE: situation.topic in (Topic.PLACE, Topic.EITHER),
            Kind.AFTER_TAKE_OR_FLIP: situation.topic is Topic.TAKE_OR_FLIP,
            Kind.AFTER_YES_OR_NO: self.has_question,
            Kind.AFTER_ASKED_PLACE: asked and asked.place,
            Kind.DENIAL: not (situation.topic or self.typed) and self.takes_yes_or_no,
            Kind.HEDGED: is_overheard,
            Kind.TYPED: self.typed,
            Kind.ANSWER: self.takes_yes_or_no,
            Kind.ALONE: not is_overheard,
        }
        kinds = [kind for kind in Kind if kind in _ALWAYS or applies.get(kind)]
        # Advice is seldom typed.
        return sorted(kinds, key=lambda kind: self.typed and kind in (Kind.ADVICE, Kind.DECOY))

    def whole(self, words: Words, kinds: Sequence[Kind] = ()) -> Candidate | None:
        """By the first sentence that fits all but the openers and closers."""
        key = (words, tuple(kinds or self._kinds))
        if key not in self._found:
            self._found[key] = self._first_fit(*key)
        return self._found[key]

    @cached_property
    def _found(self) -> dict[tuple[Words, tuple[Kind, ...]], Candidate | None]:
        """The same words are tried as a sentence, as a clause and as a correction."""
        return {}

    def _first_fit(self, words: Words, kinds: Sequence[Kind]) -> Candidate | None:
        cores = self.cores(words)
        for kind in kinds:
            sentences = self._possible(kind, words)
            if kind is Kind.TYPED:
                # "Later" and "full" are commands only on a line of their own.
                sentences = [each for each in sentences if each.slots & FREE_SLOTS]
            for core in cores:
                fits = self._fits(sentences, core)
                if found := next((each for end, each in fits if end == len(core)), None):
                    return found
        return None

    def beginnings(self, words: Words, kind: Kind) -> Iterator[tuple[int, Candidate]]:
        return self._fits(self._possible(kind, words), words)

    def cores(self, words: Words) -> list[Words]:
        """The words with more or fewer of their openers and closers, the shortest first."""
        starts, ends = [0], [len(words)]
        for _ in range(_MOST_TRIMMINGS):
            starts.append(
                starts[-1] + self.vocabulary.words["openers"].length_at(words, starts[-1])
            )
            ends.append(ends[-1] - self.vocabulary.words["closers"].length_before(words, ends[-1]))
        found = [words[start:end] for start in sorted({*starts}) for end in sorted({*ends})]
        return sorted(filter(None, found), key=len)

    def slot_ends(self, slot: str, words: Words, at: int) -> Iterator[int]:
        rest = range(at + 1, len(words) + 1)
        if slot == ANYTHING:
            yield at
            yield from takewhile(lambda end: not words[end - 1].follows_pause, rest)
        elif slot in FREE_SLOTS:
            yield from rest
        elif slot in ("word", "name"):
            yield from rest[: 1 if slot == "word" else 2 * LONGEST_NAME]
        else:
            ends = reversed(rest[:_LONGEST_FILLER])
            yield from (end for end in ends if self.value(slot, words[at:end]) is not None)

    def is_doubtful_place(self, row: Word, column: Word) -> bool:
        """Whether it may be ordinary words: "a two" and "golf too", but not "A2"."""
        is_word = row in self.vocabulary.words["also_words"] or self.is_doubtful_number(column)
        return bool(column.gap) and is_word and not (self.typed and column.text.isdigit())

    def is_doubtful_number(self, word: Word) -> bool:
        """Whether it only sounds like one, as "for" does."""
        number = self.vocabulary.filler("number", (word,))
        is_proper = number and squash(number.spellings[0]) == word.text
        return word in self.vocabulary.words["also_words"] and not is_proper

    def known_name(self, words: Words) -> str | None:
        return known_name(words, self.situation.names, self.vocabulary)

    def person_meant(self, words: Words) -> str | None:
        """By a "her" or a "him"."""
        is_pronoun = len(words) == 1 and self.vocabulary.is_pronoun(words[0], "persons")
        return self.situation.recent.person if is_pronoun else None

    def _possible(self, kind: Kind, words: Words) -> list[Sentence]:
        present = set(folded(words))
        sentences = self.vocabulary.sentences[kind]
        return [each for each in sentences if not any(map(present.isdisjoint, each.template.needs))]

    def _fits(self, sentences: Sequence[Sentence], words: Words) -> Iterator[tuple[int, Candidate]]:
        for sentence in sentences:
            for end, filled in sentence.template.ends(words, 0, self.slot_ends):
                if found := self._candidate(sentence, filled):
                    yield end, found

    def value(self, slot: str, words: Words) -> Argument | None:
        if filler := self.vocabulary.filler(slot, words):
            return filler.value
        if slot == "h" and self.situation.pictures:
            return self.value("animal", words)
        digits = words[0].text if slot == "amount" and len(words) == 1 else ""
        return int(digits) if digits.isdecimal() and len(digits) < 5 else None

    def _candidate(self, sentence: Sentence, filled: Filled) -> Candidate | None:
        """None when a slot holds no name that it could."""
        values: list[tuple[str, Argument]] = []
        is_clear = sentence.kind not in (Kind.DOUBTFUL, Kind.HEDGED)
        for slot, words in filled:
            if slot in FREE_SLOTS or slot == "name":
                runs = listed(words, self.vocabulary) if slot == "names" else [words]
                names = [self._name(slot, run, sentence) for run in runs]
                least = min((how_like for _, how_like in names), default=Likeness.NONE)
                if least < Likeness.POSSIBLE:
                    return None
                is_clear &= least is Likeness.CLEAR
                values += dict.fromkeys((slot, name) for name, _ in names)
            elif slot not in (ANYTHING, "word") and (value := self.value(slot, words)) is not None:
                values.append((slot, value))
        commands = sentence.meaning(values)
        if not all(map(_is_whole, commands)):
            return None
        rows = [words for slot, words in filled if slot in ("row", "row_word")]
        columns = [words[0] for slot, words in filled if slot == "column"]
        if commands[-1].place:
            is_clear &= not any(map(self.is_doubtful_place, (row[-1] for row in rows), columns))
        lettered = any(self.vocabulary.filler("letter", row) for row in rows)
        explicit = sentence.kind in (Kind.EXPLICIT, Kind.EXACT_EXPLICIT)
        return Candidate(commands, explicit=explicit, lettered=lettered).doubted(not is_clear)

    def _name(self, slot: str, words: Words, sentence: Sentence) -> tuple[str, Likeness]:
        action = sentence.commands[-1].action
        person = self.person_meant(words)
        if slot == "name" or (slot == "names" and action not in (Action.ADD, Action.NAMES)):
            name = self.known_name(split(person) if person else words)
            return name or "", Likeness.CLEAR if name else Likeness.NONE
        if person and action is Action.ADD:
            return person, Likeness.CLEAR
        if letters := spelled(words, self.vocabulary):
            return letters, Likeness.CLEAR
        how_like = likeness(words, self.vocabulary, typed=self.typed)
        # After "I'm" a name is only one of the things that could follow.
        is_announced = self.typed and sentence.kind is not Kind.INTRODUCTION and slot != "names"
        if action is Action.PRONOUNCE and len(words) <= 2 * LONGEST_NAME:
            # A spoken form is made of whatever words sound right.
            is_everyday = sentence.kind is Kind.EVERYDAY
            how_like = max(how_like, Likeness.POSSIBLE) if is_everyday else Likeness.CLEAR
        elif slot == "letters" and not self.typed:
            # A recogniser has run the letters together, and seldom rightly.
            how_like = min(how_like, Likeness.POSSIBLE)
        elif action is Action.I_AM and not (self.typed or self.situation.setting_up):
            # In play, "I'm stumped" is likelier than a name that a recogniser has made up.
            is_known = words[0] in self.vocabulary.words["given_names"]
            how_like = how_like if is_known else min(how_like, Likeness.POSSIBLE)
        elif is_announced and how_like is Likeness.POSSIBLE:
            how_like = Likeness.CLEAR
        elif is_announced and action is Action.I_AM and len(words) == 1:
            how_like = max(how_like, Likeness.POSSIBLE)
        return as_written(words), how_like


def _is_whole(command: Command) -> bool:
    is_lone_team = command.action is Action.TEAM and len(command.arguments) < 2
    return command.is_well_formed and not is_lone_team
