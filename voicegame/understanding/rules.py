"""Reading a whole sentence by the rules of `everyday.toml`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine import Card, Place
from voicegame.commands import ASKED_FIRST, Action, Argument, Command, flip
from voicegame.situation import Situation, Topic
from voicegame.understanding.everyday import Everyday, Rule, everyday_of
from voicegame.understanding.names import LONGEST_NAME, Likeness, known_name, likeness, spelled
from voicegame.understanding.patterns import Slots
from voicegame.understanding.reading import Reading, by_rule
from voicegame.understanding.tidying import cores
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Sentence, as_written

# In these a name is only one of the things that could follow, as after "I'm".
_LOOSE_NAMES = "introductions"
_DOUBTFUL = ("doubtful", "hedged")


@dataclass(frozen=True)
class RuleReader:
    """The rules, as they apply to one utterance."""

    vocabulary: Vocabulary
    situation: Situation
    typed: bool

    @property
    def everyday(self) -> Everyday:
        return everyday_of(self.vocabulary)

    @property
    def takes_yes_or_no(self) -> bool:
        situation = self.situation
        if situation.topic is Topic.YES_OR_NO or situation.asked:
            return True
        return situation.topic is None and (self.typed or Action.YES in situation.heeded)

    def read(self, words: Sentence, sections: Sequence[str] = ()) -> Reading | None:
        """By the first rule that fits, of these sections or else of all that apply now."""
        candidates = cores(words, self.everyday)
        for section in sections or list(self._sections()):
            for core in candidates:
                for rule in self.everyday.rules(section):
                    slots = rule.pattern.whole(core)
                    if slots is not None and (reading := self.filled(rule, slots, section)):
                        return reading
        return None

    def filled(self, rule: Rule, slots: Slots, section: str = "") -> Reading | None:
        """None when a slot holds no name that it could."""
        *earlier, last = rule.commands
        if last.action is Action.CHATTER:
            return by_rule(last)
        if "names" in slots:
            return self._team(slots["names"][0]) if last.action is Action.TEAM else None
        names = [
            known_name(each, self.situation.names, self.everyday) for each in slots.get("name", ())
        ]
        if None in names:
            return None
        arguments = [*last.arguments, *self._numbers_and_places(slots), *filter(None, names)]
        # A complaint is no order, so the game asks before it undoes anything.
        is_sure = section not in _DOUBTFUL and last.action not in ASKED_FIRST
        for words in (*slots.get("new", ()), *slots.get("letters", ())):
            name, how_like = self._new_name(words, last.action, section)
            if how_like is Likeness.NONE:
                return None
            arguments.append(name)
            is_sure &= how_like is Likeness.CLEAR
        commands = [replace(last, arguments=tuple(arguments))]
        if last.action is Action.FLIP:
            commands = [flip(each) for each in arguments if isinstance(each, Place)]
            is_sure &= not self._has_doubtful_place(slots)
        if not commands:
            return None
        rows = [self.everyday.maker.filler("row", words) for words in slots.get("row", ())]
        return by_rule(
            *earlier,
            *commands,
            is_sure=is_sure,
            explicit=section == "explicit",
            lettered=any(row.lettered for row in rows if row),
        )

    def _team(self, words: Sentence) -> Reading | None:
        """Two players or more, with "and" or commas between."""
        runs: list[Sentence] = [()]
        for word in words:
            is_and = word in self.everyday.words("and")
            if is_and or word.follows_pause:
                runs.append(())
            if not is_and:
                runs[-1] += (word,)
        names = [known_name(run, self.situation.names, self.everyday) for run in runs if run]
        if None in names or len(set(names)) < 2:
            return None
        return by_rule(Command(Action.TEAM, tuple(filter(None, dict.fromkeys(names)))))

    def _has_doubtful_place(self, slots: Slots) -> bool:
        rows = [*slots.get("row", ()), *slots.get("row_word", ())]
        return any(map(self.everyday.is_doubtful_place, rows, slots.get("column", ())))

    def _sections(self) -> Iterator[str]:
        situation = self.situation
        if situation.topic:
            yield situation.topic.name.lower()
        if situation.asked and situation.topic is not Topic.YES_OR_NO:
            yield Topic.YES_OR_NO.name.lower()
        if situation.asked and situation.asked.place:
            yield "asked_place"
        if situation.topic is None and Action.YES in situation.heeded:
            yield "denials"
        if situation.in_company and not self.typed:
            yield "hedged"
        yield from ("advice", "explicit", "always", "free", _LOOSE_NAMES)
        if self.takes_yes_or_no:
            yield "answers"
        if self.typed or not situation.in_company:
            yield "alone"
        yield "doubtful"

    def _numbers_and_places(self, slots: Slots) -> list[Argument]:
        def values(*kinds: str) -> list[int | str]:
            fillers = (
                self.everyday.maker.filler(kind, words)
                for kind in kinds
                for words in slots.get(kind, ())
            )
            return [filler.value for filler in fillers if filler]

        rows, columns = values("row", "row_word"), values("column")
        places = [Place(str(row), int(column)) for row, column in zip(rows, columns, strict=False)]
        faces = [Card(int(v), int(h)) for v, h in zip(values("v"), values("h"), strict=False)]
        return [*(places or rows or columns), *faces, *values("number")]

    def _new_name(self, words: Sentence, action: Action, section: str) -> tuple[str, Likeness]:
        if letters := spelled(words, self.everyday):
            return letters, Likeness.CLEAR
        is_first = " " not in words[0].gap
        how_like = likeness(words, self.everyday, typed=self.typed, is_first=is_first)
        is_typed_plainly = self.typed and section != _LOOSE_NAMES
        if action is Action.PRONOUNCE and len(words) <= 2 * LONGEST_NAME:
            # A spoken form is made of whatever words sound right.
            return as_written(words), Likeness.CLEAR
        if is_typed_plainly and how_like is Likeness.POSSIBLE:
            how_like = Likeness.CLEAR
        return as_written(words), how_like
