"""The clauses of a sentence, and whether each asks, tells, forbids or only remarks."""

from enum import Enum

from voicegame.understanding.matching import Matching
from voicegame.understanding.words import Words


class Mood(Enum):
    """Each but the last is the name of the list of its first words."""

    QUESTION = "questions"
    REQUEST = "requests"
    PROHIBITION = "prohibitions"
    STATEMENT = "statements"
    ORDER = ""


def clauses(words: Words, matching: Matching) -> list[Words]:
    """A clause begins after a pause or a first "yes", and at a word such as "and"."""
    lists = matching.vocabulary.words
    found: list[Words] = []
    for at, word in enumerate(words):
        is_joined = word in lists["joiners"] and words[at - 1] not in lists["joiners"]
        follows_yes = (
            at == 1 and words[0] in lists["answers"] and words[0] not in lists["conditions"]
        )
        # An "if" reaches over an "and".
        is_apart = bool(found) and is_joined and not lists["conditions"].occur_in(found[-1])
        if not found or word.follows_pause or is_apart or follows_yes:
            found.append(())
        found[-1] += (word,)
    return found


def without_joiners(words: Words, matching: Matching) -> Words:
    while words and words[0] in matching.vocabulary.words["joiners"]:
        words = words[1:]
    return words


def mood_of(words: Words, matching: Matching) -> Mood:
    """The longest opening decides: "can you" is a request, though "can" begins a question."""
    lists = matching.vocabulary.words
    cores = [core for core in reversed(matching.cores(words)) if core[-1] is words[-1]]
    openings = ((lists[mood.value].length_at(core), mood) for core in cores for mood in Mood)
    length, mood = max(openings, key=lambda each: each[0], default=(0, Mood.ORDER))
    if not length:
        has_subject = matching.known_name(words[:1]) or lists["given_names"].length_at(words)
        mood = Mood.STATEMENT if has_subject else Mood.ORDER
    is_marked = bool(words) and words[-1].ends_question
    has_please = lists["please"].occur_in(words)
    return Mood.QUESTION if is_marked and mood is not Mood.REQUEST and not has_please else mood


def is_filler(words: Words, matching: Matching) -> bool:
    """Whether it is all openers and closers, as "okay then" is."""
    lists = matching.vocabulary.words
    length = max(lists[name].length_at(words) for name in ("openers", "closers", "joiners"))
    return not words or (length > 0 and is_filler(words[length:], matching))
