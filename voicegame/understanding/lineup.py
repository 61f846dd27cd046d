"""A set-up in one sentence: who plays, against which bots, with which deck, in any order."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from voicegame.commands import Action, Command
from voicegame.situation import Topic
from voicegame.understanding.names import LONGEST_NAME, Likeness, likeness, spelled
from voicegame.understanding.reading import Reading, by_rule
from voicegame.understanding.rules import RuleReader
from voicegame.understanding.tidying import cores
from voicegame.understanding.words import Sentence, as_written

# People come first, because their number decides how many bots there are unless that is said.
_ORDER = (
    Action.PEOPLE,
    Action.NAMES,
    Action.BOTS,
    Action.LEVEL,
    Action.DECK,
    Action.CORNERS,
    Action.MIN_CHAIN,
    Action.TEAMS,
    Action.START,
)
_COUNTS = (Action.PEOPLE, Action.BOTS, Action.MIN_CHAIN)
_MOST_STRAY_WORDS = 4


@dataclass
class _Pieces:
    commands: dict[Action, Command] = field(default_factory=dict)
    runs: list[Sentence] = field(default_factory=list)
    """The words that are left over, which may be names. An empty run is "me"."""


def read_lineup(words: Sentence, reader: RuleReader) -> Reading | None:
    if listed := _typed_list(words, reader):
        return listed
    pieces = _pieces(words, reader)
    commands = pieces.commands
    names: list[str] = []
    is_sure = True
    stray = 0
    for run in pieces.runs:
        how_like = _likeness(run, words, reader) if run else Likeness.CLEAR
        is_sure &= how_like is Likeness.CLEAR
        if how_like is Likeness.NONE:
            stray += len(run)
        elif run or "" not in names:
            names.append(as_written(run))
    if stray > (_MOST_STRAY_WORDS if commands else 0):
        return None
    if stray and not any(map(reader.everyday.words("given_names").occur_in, pieces.runs)):
        names = []
    if any(names):
        if len(names) == 1 and not commands and not reader.typed:
            # "Thanks, Tom" is said to Tom.
            is_alone = len(pieces.runs[0]) == len(words)
            is_sure &= is_alone and reader.situation.topic is Topic.PLAYERS
        commands[Action.NAMES] = Command(Action.NAMES, tuple(names))
        count = commands.pop(Action.PEOPLE, None)
        total = count.arguments[0] if count else 0
        if count and isinstance(total, int) and total > len(names):
            # The names first, and then seats for those who gave none.
            first, *rest = _in_order(commands)
            return by_rule(first, count, *rest, is_sure=is_sure)
    elif names and (Action.BOTS in commands or Action.LEVEL in commands or not commands):
        commands.setdefault(Action.PEOPLE, Command(Action.PEOPLE, (1,)))
    ordered = _in_order(commands)
    return by_rule(*ordered, is_sure=is_sure) if ordered else None


def _in_order(commands: dict[Action, Command]) -> list[Command]:
    return [commands[action] for action in _ORDER if action in commands]


def read_bare_name(words: Sentence, reader: RuleReader) -> Reading | None:
    """Bare letters, or one bare name, where the game has asked for a name."""
    topic, everyday = reader.situation.topic, reader.everyday
    is_run_of_letters = len(words) > 2 and all(len(word.text) == 1 for word in words)
    was_asked = topic in (Topic.NAME, Topic.PLAYERS)
    if not was_asked and not (is_run_of_letters and reader.situation.setting_up):
        return None
    for core in reversed(cores(words, everyday)):
        # When the question is who plays, "Mike, Oscar" are two people, and so is a typed "A, B".
        are_people = all(word in everyday.words("given_names") for word in core)
        are_people |= reader.typed and any("," in word.gap for word in core)
        letters = spelled(core, everyday)
        if letters and (topic is Topic.NAME or not are_people):
            return by_rule(Command(Action.SPELL, (letters,)))
        how_like = likeness(core, everyday, typed=reader.typed, is_first=True)
        if topic is Topic.NAME and how_like:
            is_sure = reader.typed or how_like is Likeness.CLEAR
            return by_rule(Command(Action.CALL_ME, (as_written(core),)), is_sure=is_sure)
    return None


def _typed_list(words: Sentence, reader: RuleReader) -> Reading | None:
    """Typed with commas and capitals, even ordinary words are names: "Red, Blue"."""
    if not reader.typed or any(word.written[0].islower() for word in words if word.gap):
        return None
    starts = [at for at, word in enumerate(words) if at == 0 or "," in word.gap]
    runs = [words[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    if len(runs) < 2 or max(map(len, runs)) > LONGEST_NAME:
        return None
    pieces = _pieces(words, reader)
    if pieces.commands or () in pieces.runs or reader.everyday.words("and").occur_in(words):
        return None
    return by_rule(Command(Action.NAMES, tuple(map(as_written, runs))))


def _likeness(run: Sentence, words: Sentence, reader: RuleReader) -> Likeness:
    found = likeness(run, reader.everyday, typed=reader.typed, is_first=run[0] is words[0])
    is_listed = any("," in word.gap for word in words)
    was_asked = reader.situation.topic is Topic.PLAYERS and len(run) == 1 < len(words)
    if reader.typed and found is Likeness.POSSIBLE and (is_listed or was_asked):
        return Likeness.CLEAR
    return found


def _pieces(words: Sentence, reader: RuleReader) -> _Pieces:
    pieces = _Pieces()
    at = 0
    run_goes_on = follows_me = False
    counted: Action | None = None
    while at < len(words):
        length, commands = max(_fragments(words[at:], reader), key=lambda f: f[0], default=(0, ()))
        me = reader.everyday.words("me").length_at(words, at)
        glue = _glue(words, at, reader)
        if (
            length == 1
            and counted
            and reader.everyday.words("corrections").length_before(words, at)
        ):
            # In "two bots, no, one" the bare number counts bots.
            commands = tuple(
                replace(each, action=counted) if each.action is Action.PEOPLE else each
                for each in commands
            )
        if length:
            counted = commands[-1].action if commands[-1].action in _COUNTS else None
            pieces.commands |= {command.action: command for command in commands}
        elif me and me >= glue:
            pieces.runs.append(())
        elif glue:
            pass
        elif run_goes_on and not _begins_a_name(words, at, reader):
            pieces.runs[-1] += (words[at],)
        elif follows_me and not words[at].follows_pause:
            # "It's me Zoe" is one person.
            pieces.runs[-1] = (words[at],)
        else:
            pieces.runs.append((words[at],))
        follows_me = not length and bool(me) and me >= glue
        skipped = length or max(me, glue)
        run_goes_on = not skipped
        at += skipped or 1
    return pieces


def _begins_a_name(words: Sentence, at: int, reader: RuleReader) -> bool:
    """A recogniser may leave out the comma of "Maria, Tom and David"."""
    if words[at].follows_pause:
        return True
    everyday = reader.everyday
    if reader.typed or words[at - 1] in everyday.words("before_names"):
        return False
    return words[at] in everyday.words("given_names") and words[at].written[0].isupper()


def _fragments(words: Sentence, reader: RuleReader) -> Iterator[tuple[int, tuple[Command, ...]]]:
    for rule in reader.everyday.rules("set_up"):
        length, slots = rule.pattern.start_of(words)
        # A comma parts "no, bots" and "three, easy bots".
        is_unbroken = not any(word.follows_pause for word in words[1:length])
        if length and is_unbroken and (reading := reader.filled(rule, slots)):
            yield length, reading.commands


def _glue(words: Sentence, at: int, reader: RuleReader) -> int:
    everyday = reader.everyday
    is_name = words[at] in everyday.words("given_names") and words[at].written[0].isupper()
    # "Will and Grace", but not "Will you start?"
    following = words[at + 1 : at + 2]
    is_name &= all(word.follows_pause or word in everyday.words("and") for word in following)
    kinds = ("glue", "and", "openers", "closers")
    length = max(everyday.words(kind).length_at(words, at) for kind in kinds)
    correction = everyday.words("corrections").length_at(words, at)
    after = words[at + correction : at + correction + 1]
    if correction and after and (after[0].follows_pause or everyday.maker.filler("number", after)):
        length = max(length, correction)
    return 0 if is_name and length == 1 else length
