"""A set-up in one sentence: who plays, against which bots, with which deck, in any order.

Every word must be a part of a set-up, a name, or a word that is known to stand around those.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from engine import MAX_SEATS
from voicegame.commands import Action, Command, Commands
from voicegame.situation import Topic
from voicegame.understanding.candidate import Candidate, plain
from voicegame.understanding.clauses import Mood, mood_of
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import Likeness, likeness, names_in, spelled
from voicegame.understanding.sentences import Kind
from voicegame.understanding.words import Words, as_written

_COUNTS = (Action.PEOPLE, Action.BOTS, Action.MIN_CHAIN)


@dataclass
class _Person:
    words: Words
    """Empty for "me"."""
    side: int
    is_introduced: bool
    is_speaker: bool
    likeness: Likeness = Likeness.CLEAR


@dataclass
class _Items:
    commands: dict[Action, Command] = field(default_factory=dict)
    people: list[_Person] = field(default_factory=list)
    has_loose_words: bool = False
    is_trimmed: bool = False
    """A name stood between openers or closers, which may have been a sentence with it."""
    is_at_odds: bool = False
    """Two parts disagree, and neither was a correction."""


def read_lineup(words: Words, matching: Matching) -> Candidate | None:
    if not (items := _items(words, matching)):
        return None
    commands, people = items.commands, items.people
    if _begins_with_greeting(people):
        people, items.has_loose_words = people[1:], True
    named = [each for each in people if each.words]
    is_pair = len(people) == 2 * len(named) == 2 and not matching.vocabulary.words["and"].occur_in(
        words
    )
    if named and (is_pair or any(each.is_speaker for each in named)):
        # "Just me, Ruth" is one person.
        people = named = [replace(each, is_introduced=True) for each in named]
    bare = commands.pop(Action.NUMBER, None)
    if bare and named and bare.arguments != (len(people),):
        # "Lily, six" is an age.
        return None
    if bare:
        commands[Action.PEOPLE] = replace(bare, action=Action.PEOPLE)
    if not named:
        # Beside other words, a bare "me" or number is seldom a head count.
        is_bare = commands.keys() <= {Action.PEOPLE} and bool(bare or not commands)
        is_stray = items.has_loose_words or matching.situation.topic is not Topic.PLAYERS
        is_stray |= any(map(matching.is_doubtful_number, words))
        is_doubtful = items.is_at_odds or (is_bare and is_stray)
        if people and (not commands or commands.keys() & {Action.BOTS, Action.LEVEL}):
            commands.setdefault(Action.PEOPLE, Command(Action.PEOPLE, (1,)))
        return Candidate(_in_order(commands)).doubted(is_doubtful) if commands else None
    is_clear = _are_clear(
        named, items, matching, has_more=bool(commands) or len(people) > len(named)
    )
    if is_clear is None:
        return None
    names = Command(Action.NAMES, tuple(as_written(each.words) for each in people))
    count = commands.get(Action.PEOPLE)
    if count and int(str(count.arguments[0])) <= len(people):
        del commands[Action.PEOPLE]
    found = Candidate((names, *_teams(people), *_in_order(commands)))
    return found.doubted(not is_clear or items.has_loose_words or items.is_at_odds)


def read_bare_name(words: Words, matching: Matching) -> Candidate | None:
    """Bare letters, or one bare name, where the game has asked for a name."""
    topic, vocabulary = matching.situation.topic, matching.vocabulary
    is_run_of_letters = len(words) > 2 and all(len(word.text) == 1 for word in words)
    was_asked = topic in (Topic.NAME, Topic.PLAYERS)
    if not was_asked and not (is_run_of_letters and matching.situation.setting_up):
        return None
    for core in reversed(matching.cores(words)):
        # When the question is who plays, "Mike, Oscar" are two people, and so is a typed "A, B".
        are_people = all(word in vocabulary.words["given_names"] for word in core)
        are_people |= matching.typed and any("," in word.gap for word in core)
        letters = spelled(core, vocabulary)
        is_spelling = len(core) > 2 or all(len(e.text) == 1 for e in core)
        if letters and (topic is Topic.NAME or (is_spelling and not are_people)):
            return plain(Action.SPELL, letters)
        how_like = likeness(core, vocabulary, typed=matching.typed)
        is_one = not any(word.follows_pause for word in core[1:])
        if topic is Topic.NAME and is_one and how_like >= Likeness.POSSIBLE:
            is_clear = matching.typed or how_like is Likeness.CLEAR
            return plain(Action.CALL_ME, as_written(core)).doubted(not is_clear)
    return None


def with_every_name(found: list[Candidate], words: Words, matching: Matching) -> list[Candidate]:
    """If an answer to "who plays?" names somebody whom its reading leaves out, ask about all."""
    if not _are_names_wanted(matching):
        return found
    naming = [each for each in found if each.action in (Action.NAMES, Action.I_AM, Action.ADD)]
    given = [str(name) for each in naming for c in each.commands for name in c.arguments]
    names = names_in(words, given, matching.vocabulary, typed=matching.typed)
    names = [name for name in names if name not in matching.situation.names]
    is_complete = set(" ".join(names).split()) <= set(" ".join(given).split())
    # A later list would replace what came before it.
    is_complete &= all(each.action is not Action.NAMES for each in naming[1:])
    is_unread = all(each.action is Action.UNKNOWN for each in found) and len(names) > 1
    is_unread &= mood_of(words, matching) is not Mood.QUESTION
    if is_complete or not (naming or is_unread) or not 0 < len(names) <= MAX_SEATS:
        return found
    rest = [each for each in found if each.is_request and each not in naming]
    return [plain(Action.NAMES, *names).doubted(), *rest]


def _are_names_wanted(matching: Matching) -> bool:
    situation = matching.situation
    has_spare_seat = not set(situation.names).isdisjoint(matching.vocabulary.names.seats)
    return situation.topic is Topic.PLAYERS or (situation.setting_up and has_spare_seat)


def _begins_with_greeting(people: list[_Person]) -> bool:
    """As "Wotcher, it's Ann" does, though its first word could be a name."""
    if len(people) < 2 or people[0].is_introduced or people[0].likeness is Likeness.CLEAR:
        return False
    return people[1].is_introduced and bool(people[1].words)


def _in_order(commands: dict[Action, Command]) -> Commands:
    """People come first, because their number decides how many bots there are."""
    return tuple(commands[action] for action in Action if action in commands)


def _teams(people: list[_Person]) -> Iterator[Command]:
    sides = [list(side) for _, side in groupby(people, lambda person: person.side)]
    for side in sides if len(sides) > 1 else ():
        if len(side) > 1:
            yield Command(Action.TEAM, tuple(as_written(each.words) for each in side))


def _are_clear(
    people: list[_Person], items: _Items, matching: Matching, *, has_more: bool
) -> bool | None:
    """Whether they are surely who plays. None if they surely are not."""
    first, are_wanted = people[0], _are_names_wanted(matching)
    least, most = min(each.likeness for each in people), max(each.likeness for each in people)
    are_capitals = all(not each.words[0].written[0].islower() for each in people)
    is_offered = are_wanted or are_capitals or first.is_introduced
    if most < Likeness.CLEAR and (least is Likeness.WORD or not is_offered):
        return None
    if least is Likeness.WORD and not _is_word_in_list(people, matching):
        return None
    unlikely = [e.words for e in people if e.likeness < Likeness.CLEAR]
    # Whoever gives one name its capital gives them all one.
    has_capitals = any(e.words[0].written[0].isupper() for e in people if e.words[0].gap)
    if has_capitals and any(words[0].written.islower() for words in unlikely):
        return None
    is_uneven = any(len({word.written[0].isupper() for word in e}) > 1 for e in unlikely)
    is_uneven |= not are_capitals and any(words[0].written[0].isupper() for words in unlikely)
    if len(people) == 1 and not has_more:
        # "Thanks, Tom" is said to Tom, and so is "Tom!" once he has a seat.
        if matching.known_name(first.words) and not first.is_introduced:
            return None
        is_expected = are_wanted and (first.is_introduced or not first.words[0].gap)
        is_written = matching.typed and are_capitals and not is_uneven
        return is_expected and (least is Likeness.CLEAR or is_written)
    if most is Likeness.CLEAR:
        is_uneven = is_uneven and (has_capitals or any(len(words) > 1 for words in unlikely))
    elif items.is_trimmed or not are_wanted:
        return False
    are_short = are_capitals or all(len(e) == 1 or not e[1].gap.isspace() for e in unlikely)
    return are_short and not is_uneven


def _is_word_in_list(people: list[_Person], matching: Matching) -> bool:
    """As in "Red, Blue" and "Mini and Max", but not in "Wow, Tom"."""
    are_words = all(each.words[0].text in matching.vocabulary.ordinary_words for each in people)
    is_joined = not people[1].words[0].follows_pause
    return (are_words or is_joined) and len(people[0].words) == 1


def _items(words: Words, matching: Matching) -> _Items | None:
    lists, items = matching.vocabulary.words, _Items()
    at = side = 0
    counted: Action | None = None
    while at < len(words):
        is_against = bool(lists["against"].length_at(words, at))
        parts = _parts(words, at, matching)
        end, commands = max(parts, key=lambda each: (each[0], -len(each[1])), default=(at, ()))
        if commands and not _is_name_in_list(words, at, end, matching):
            if (
                commands[0].action is Action.NUMBER
                and counted
                and _is_corrected(words, at, matching)
            ):
                # In "two bots, no, one" the bare number counts bots.
                commands = (replace(commands[0], action=counted),)
            counted = commands[-1].action if commands[-1].action in _COUNTS else None
            is_at_odds = any(items.commands.get(each.action, each) != each for each in commands)
            items.is_at_odds |= is_at_odds and not _is_corrected(words, at, matching)
            items.commands |= {command.action: command for command in commands}
        elif length := lists["against"].length_at(words, at) or lists["and"].length_at(words, at):
            end, side = at + length, side + is_against
        else:
            end = next(n for n in range(at + 1, len(words) + 1) if _is_boundary(words, n, matching))
            is_aside = counted and _is_corrected(words, end, matching)
            if not is_aside and not _take_people(words[at:end], side, items, matching):
                return None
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
        glued = (
            ()
            if _is_boundary(words, at + length, matching)
            else _parts(words, at + length, matching)
        )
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
    return (
        is_capital
        and is_in_list
        and any(others)
        and not matching.vocabulary.filler("number", words[at:end])
    )


def _take_people(words: Words, side: int, items: _Items, matching: Matching) -> bool:
    """False if these words, between two boundaries, are something else."""
    lists, vocabulary = matching.vocabulary.words, matching.vocabulary
    is_whole_name = likeness(words, vocabulary, typed=matching.typed) is Likeness.CLEAR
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
        is_introduced |= 0 < start == max(me, introducer)
        if 0 < start == max(me, introducer):
            awaits_name = me == introducer
        else:
            is_trimmed = True
        words = words[start:] if start else words[:-end]
    if not words and awaits_name:
        # As in "I'm okay".
        return False
    items.is_trimmed |= is_trimmed and bool(words)
    if not words:
        if is_me and not any(not each.words for each in items.people):
            items.people.append(_Person((), side, is_introduced=True, is_speaker=True))
        return True
    for run in _unlisted(words, matching):
        how_like = likeness(run, vocabulary, typed=matching.typed)
        if how_like is Likeness.NONE:
            # As in "let's play with Tom", which leaves open who else does.
            items.has_loose_words = True
            return _is_glue(words, matching)
        items.people.append(_Person(run, side, is_introduced, is_me, how_like))
    return True


def _is_glue(words: Words, matching: Matching) -> bool:
    length = matching.vocabulary.words["glue"].length_at(words)
    return not words or (length > 0 and _is_glue(words[length:], matching))


def _unlisted(words: Words, matching: Matching) -> list[Words]:
    """A recogniser may leave out the comma of "Maria, Tom and David"."""
    lists = matching.vocabulary.words
    runs: list[Words] = [words[:1]]
    for word in words[1:]:
        is_next = word in lists["given_names"] and runs[-1][-1] not in lists["before_names"]
        # A typist's capitals tell a double name, as in "Mary Jane and Tom".
        is_next &= likeness(runs[-1], matching.vocabulary, typed=matching.typed) > Likeness.WORD
        if is_next and " " in word.gap and word.written[0].isupper() != matching.typed:
            runs.append(())
        runs[-1] += (word,)
    return runs
