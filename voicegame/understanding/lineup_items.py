"""A sentence cut into the parts of a set-up and the people that it names.

Every word must be such a part, a name, or a word that is known to stand around those.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from voicegame.commands import Action, Command, Commands
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import Likeness, likeness, spelled
from voicegame.understanding.sentences import Kind
from voicegame.understanding.words import Words

_COUNTS = (Action.PEOPLE, Action.BOTS, Action.MIN_CHAIN)


@dataclass
class Person:
    words: Words
    """Empty for "me"."""
    side: int
    is_introduced: bool
    is_speaker: bool
    likeness: Likeness = Likeness.CLEAR


@dataclass
class Items:
    commands: dict[Action, Command] = field(default_factory=dict)
    people: list[Person] = field(default_factory=list)
    has_loose_words: bool = False
    is_trimmed: bool = False
    """A name stood between openers or closers, which may have been a sentence with it."""
    is_at_odds: bool = False
    """Two parts disagree, and neither was a correction."""


def items_of(words: Words, matching: Matching) -> Items | None:
    lists, items = matching.vocabulary.words, Items()
    at = side = 0
    counted: Action | None = None
    while at < len(words):
        is_against = bool(lists["against"].length_at(words, at))
        parts = _parts(words, at, matching)
        end, commands = max(parts, key=lambda each: (each[0], -len(each[1])), default=(at, ()))
        if commands and not _is_name_in_list(words, at, end, matching):
            is_corrected = _is_corrected(words, at, matching)
            if commands[0].action is Action.NUMBER and counted and is_corrected:
                # In "two bots, no, one" the bare number counts bots.
                commands = (replace(commands[0], action=counted),)
            counted = commands[-1].action if commands[-1].action in _COUNTS else None
            is_at_odds = any(items.commands.get(each.action, each) != each for each in commands)
            items.is_at_odds |= is_at_odds and not is_corrected
            items.commands |= {command.action: command for command in commands}
        elif length := lists["against"].length_at(words, at) or lists["and"].length_at(words, at):
            end, side = at + length, side + is_against
        else:
            end = next(n for n in range(at + 1, len(words) + 1) if _is_boundary(words, n, matching))
            is_aside = counted and _is_corrected(words, end, matching)
            if not is_aside and not _take_people(words[at:end], side, items, matching):
                return None
            if items.people and end < len(words) and ":" in words[end].gap:
                # As in "Couples: Ann and Tom", where the first word is a heading.
                items.people.pop()
                items.has_loose_words = True
        at = end
    return items


def _is_corrected(words: Words, at: int, matching: Matching) -> bool:
    return bool(matching.vocabulary.words["corrections"].length_before(words, at))


def _is_boundary(words: Words, at: int, matching: Matching) -> bool:
    lists = matching.vocabulary.words
    if at == len(words) or words[at].follows_pause:
        return True
    return bool(lists["and"].length_at(words, at) or lists["against"].length_at(words, at))


def _parts(words: Words, at: int, matching: Matching) -> Iterator[tuple[int, Commands]]:
    """The parts of a set-up from here to a boundary, with the glue around them."""
    for length, found in matching.beginnings(words[at:], Kind.SET_UP):
        # A comma parts "no, bots" and "three, easy bots".
        if length and not any(word.follows_pause for word in words[at + 1 : at + length]):
            for end, more in _rest(words, at + length, matching):
                # A bare number is a head count only by itself: "one hard bot" holds none.
                if not more or Action.NUMBER not in (found.action, more[0].action):
                    yield end, found.commands + more
    for length in _lengths(words, at, ("glue", "openers"), matching):
        if _is_boundary(words, at + length, matching):
            continue
        glued = _parts(words, at + length, matching)
        # Nor does "the one".
        is_opener = length == matching.vocabulary.words["openers"].length_at(words, at)
        yield from (each for each in glued if is_opener or each[1][0].action is not Action.NUMBER)


def _rest(words: Words, at: int, matching: Matching) -> Iterator[tuple[int, Commands]]:
    if _is_boundary(words, at, matching):
        yield at, ()
        return
    yield from _parts(words, at, matching)
    for length in _lengths(words, at, ("glue", "closers"), matching):
        yield from (each for each in _rest(words, at + length, matching) if not each[1])


def _lengths(words: Words, at: int, lists: tuple[str, ...], matching: Matching) -> list[int]:
    longest = max(matching.vocabulary.words[name].length_at(words, at) for name in lists)
    return [longest] if longest else []


def _is_name_in_list(words: Words, at: int, end: int, matching: Matching) -> bool:
    """As in "Max and Mini", where the capital tells it from the deck."""
    is_capital = end == at + 1 and words[at].written.istitle() and not words[at].text.isdigit()
    others = (word for word in words if word is not words[at] and word.written.istitle())
    is_in_list = bool(words[at].gap) or (end < len(words) and not words[end].follows_pause)
    is_number = matching.vocabulary.filler("number", words[at:end])
    return is_capital and is_in_list and any(others) and not is_number


def _take_people(words: Words, side: int, items: Items, matching: Matching) -> bool:
    """False if these words, between two boundaries, are something else."""
    lists, vocabulary = matching.vocabulary.words, matching.vocabulary
    is_whole_name = likeness(words, vocabulary, typed=matching.typed) is Likeness.CLEAR
    is_phrase = len(words) > 1
    is_me = is_introduced = awaits_name = is_trimmed = False
    while words and not is_whole_name:
        me, introducer = lists["me"].length_at(words), lists["introducers"].length_at(words)
        start = max(me, introducer, lists["openers"].length_at(words))
        end = max(
            lists[name].length_before(words, len(words)) for name in ("after_people", "closers")
        )
        if not (start or end):
            break
        is_me |= 0 < start == me
        if 0 < start == max(me, introducer):
            is_introduced, awaits_name = True, me == introducer
        else:
            is_trimmed = True
        words = words[start:] if start else words[:-end]
    if not words and awaits_name:
        # As in "I'm okay".
        return False
    items.is_trimmed |= is_trimmed and bool(words)
    if not words:
        if is_me and is_phrase and any(each.is_introduced for each in items.people):
            # In "this is Ann, and I am playing with Tom" it is Ann again.
            items.has_loose_words = True
        elif is_me and all(each.words for each in items.people):
            items.people.append(Person((), side, is_introduced=True, is_speaker=True))
        return True
    items.has_loose_words |= _may_begin_with_a_verb(words, matching)
    for run in _unlisted(words, matching):
        if _is_spelling(run, matching):
            return False
        how_like = likeness(run, vocabulary, typed=matching.typed)
        if how_like is Likeness.NONE:
            # As in "let's play with Tom", which leaves open who else does.
            items.has_loose_words = True
            return _is_glue(words, matching)
        items.people.append(Person(run, side, is_introduced, is_me, how_like))
    return True


def _may_begin_with_a_verb(words: Words, matching: Matching) -> bool:
    """As "Enrol Peter" does, whose first capital is only the sentence's."""
    given = matching.vocabulary.words["given_names"]
    is_two = len(words) > 1 and " " in words[1].gap and words[1] in given
    return is_two and words[0].written.istitle() and not words[0].gap and words[0] not in given


def _is_spelling(words: Words, matching: Matching) -> bool:
    """A recogniser gives "November Delta" the capitals of a name."""
    is_given = all(word in matching.vocabulary.words["given_names"] for word in words)
    are_words = all(len(word.text) > 1 for word in words)
    return are_words and not is_given and spelled(words, matching.vocabulary) is not None


def _is_glue(words: Words, matching: Matching) -> bool:
    length = matching.vocabulary.words["glue"].length_at(words)
    return not words or (length > 0 and _is_glue(words[length:], matching))


def _unlisted(words: Words, matching: Matching) -> list[Words]:
    """A recogniser may leave out the comma of "Maria, Tom and David"."""
    lists = matching.vocabulary.words
    runs: list[Words] = [words[:1]]
    for word in words[1:]:
        is_next = word in lists["given_names"] and runs[-1][-1] not in lists["before_names"]
        is_next &= likeness(runs[-1], matching.vocabulary, typed=matching.typed) > Likeness.WORD
        # A typist's capitals tell a double name, as in "Mary Jane and Tom".
        if is_next and " " in word.gap and word.written[0].isupper() != matching.typed:
            runs.append(())
        runs[-1] += (word,)
    return runs
