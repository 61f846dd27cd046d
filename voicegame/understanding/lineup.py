"""A set-up in one sentence: who plays, against which bots, with which deck, in any order."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from voicegame.commands import Action, Command, Commands
from voicegame.situation import Topic
from voicegame.understanding.candidate import Candidate
from voicegame.understanding.lineup_items import Items, Person, items_of
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import Likeness
from voicegame.understanding.words import Words, as_written


def read_lineup(words: Words, matching: Matching) -> Candidate | None:
    if not (items := items_of(words, matching)):
        return None
    commands = items.commands
    people = _distinct_people(words, items, matching)
    named = [each for each in people if each.words]
    number = commands.pop(Action.NUMBER, None)
    if number and named and number.arguments != (len(people),):
        # "Lily, six" is an age.
        return None
    # Beside other words, a bare "me" or number is seldom a head count.
    is_bare = not commands and _is_stray(words, items, matching)
    if number:
        commands[Action.PEOPLE] = replace(number, action=Action.PEOPLE)
    if not named:
        if people and (not commands or commands.keys() & {Action.BOTS, Action.LEVEL}):
            commands.setdefault(Action.PEOPLE, Command(Action.PEOPLE, (1,)))
        found = Candidate(_in_order(commands))
        return found.doubted(is_bare or items.is_at_odds) if commands else None
    has_more = bool(commands) or len(people) > len(named)
    is_clear = _are_clear(named, items, matching, has_more=has_more)
    if is_clear is None:
        return None
    names = Command(Action.NAMES, tuple(as_written(each.words) for each in people))
    count = commands.get(Action.PEOPLE)
    if count and int(str(count.arguments[0])) <= len(people):
        del commands[Action.PEOPLE]
    # Beside "two teams", the names may be telling who goes with whom.
    is_clear &= Action.TEAMS not in commands and not _may_be_misheard(named, matching)
    found = Candidate((names, *_teams(people), *_in_order(commands)))
    return found.doubted(not is_clear or items.has_loose_words or items.is_at_odds)


def _distinct_people(words: Words, items: Items, matching: Matching) -> list[Person]:
    people = items.people
    if _begins_with_greeting(people):
        people, items.has_loose_words = people[1:], True
    named = [each for each in people if each.words]
    has_and = matching.vocabulary.words["and"].occur_in(words)
    is_me_and_my_name = len(people) == 2 and len(named) == 1 and not has_and
    if is_me_and_my_name or any(each.is_speaker for each in named):
        # "Just me, Ruth" is one person.
        return [replace(each, is_introduced=True) for each in named]
    return people


def _may_be_misheard(people: list[Person], matching: Matching) -> bool:
    """Odd names would replace a good list, and a recogniser makes them of any unclear words."""
    given = matching.vocabulary.words["given_names"]
    are_usual = all(given.occur_in(e.words) or matching.known_name(e.words) for e in people)
    return not (matching.typed or matching.are_names_wanted or are_usual)


def _is_stray(words: Words, items: Items, matching: Matching) -> bool:
    is_asked_for = matching.situation.topic is Topic.PLAYERS
    only_sounds_like_one = any(map(matching.is_doubtful_number, words))
    return not is_asked_for or only_sounds_like_one or items.has_loose_words


def _begins_with_greeting(people: list[Person]) -> bool:
    """As "Wotcher, it's Ann" does, though its first word could be a name."""
    if len(people) < 2 or people[0].is_introduced or people[0].likeness is Likeness.CLEAR:
        return False
    return people[1].is_introduced and bool(people[1].words)


def _in_order(commands: dict[Action, Command]) -> Commands:
    """People come first, because their number decides how many bots there are."""
    return tuple(commands[action] for action in Action if action in commands)


def _teams(people: list[Person]) -> Iterator[Command]:
    sides = [list(side) for _, side in groupby(people, lambda person: person.side)]
    for side in sides if len(sides) > 1 else ():
        if len(side) > 1:
            yield Command(Action.TEAM, tuple(as_written(each.words) for each in side))


def _are_clear(
    people: list[Person], items: Items, matching: Matching, *, has_more: bool
) -> bool | None:
    """Whether they are surely who plays. None if they surely are not."""
    first, are_wanted = people[0], matching.are_names_wanted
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


def _is_word_in_list(people: list[Person], matching: Matching) -> bool:
    """As in "Red, Blue" and "Mini and Max", but not in "Wow, Tom"."""
    are_words = all(each.words[0].text in matching.vocabulary.ordinary_words for each in people)
    is_joined = not people[1].words[0].follows_pause
    return (are_words or is_joined) and len(people[0].words) == 1
