"""Answers to a question about names which are no whole line-up."""

from engine import MAX_SEATS
from voicegame.commands import Action
from voicegame.situation import Topic
from voicegame.understanding.candidate import Candidate, plain
from voicegame.understanding.clauses import Mood, mood_of
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import Likeness, likeness, names_in, spelled
from voicegame.understanding.words import Words, as_written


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
    if not matching.are_names_wanted:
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
