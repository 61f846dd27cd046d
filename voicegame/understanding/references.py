"""What "her", "it" and "the one below" stand for.

The sentence is read again with the thing itself in their place. So whatever holds for "bravo three"
holds for "top left" too: advice flips nothing, and a correction corrects.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from voicegame.commands import Action, Command, Cost
from voicegame.situation import Situation, Topic
from voicegame.understanding import policy
from voicegame.understanding.candidate import Basis, Candidate
from voicegame.understanding.files import Pointing
from voicegame.understanding.matching import Matching
from voicegame.understanding.names import players_in, strangers_in
from voicegame.understanding.pointers import Pointer, with_places
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import Words, split

Read = Callable[[Words], list[Candidate]]
_LIKELY = 0.7


def with_person(
    words: Words, situation: Situation, vocabulary: Vocabulary, *, typed: bool
) -> Situation:
    """Somebody who is named before a "her" is likelier than whoever was last talked about."""
    before = tuple(takewhile(lambda word: not vocabulary.is_pronoun(word, "persons"), words))
    if len(before) == len(words):
        return situation
    # In "Omar's aunt Noor" it is Noor, and in "Mum's in the kitchen" it is Mum.
    plain = tuple(word for word in before if not word.written.endswith("'s"))
    found = (
        players_in(each, situation.names) or strangers_in(each, vocabulary, typed=typed)
        for each in (plain, before)
    )
    named = next(filter(None, found), None)
    if not named:
        return situation
    person = named[0] if len(named) == 1 else None
    return replace(situation, recent=replace(situation.recent, person=person))


def resolved(
    words: Words, found: list[Candidate], matching: Matching, read: Read
) -> list[Candidate]:
    """`found` is the reading of the words as they stand."""
    # "Fourth row, first one" is no head count, and "that one" is no yes if nothing was asked.
    stray = (Action.NUMBER,) if matching.has_question else (Action.NUMBER, Action.YES)
    is_settled = all(e.is_proven and e.is_request and e.action not in stray for e in found)
    # With nothing else in mind, "turn it up" is about the voice.
    if not is_settled or found[0].commands[0].setting == "speech_volume":
        found = _about_a_setting(words, matching, read) or found
    found = [_with_newcomer(each, words, matching) for each in found]
    if is_settled or matching.situation.setting_up:
        return found
    return _about_places(words, matching, read) or found


def _with_newcomer(found: Candidate, words: Words, matching: Matching) -> Candidate:
    """In "Mary is here and wants to play", the wish has its subject in the other clause."""
    if found.commands != (Command(Action.ADD),):
        return found
    named = strangers_in(words, matching.vocabulary, typed=matching.typed)
    added = replace(found, commands=(Command(Action.ADD, tuple(named)),)).doubted()
    return added if len(named) == 1 and named[0] not in matching.situation.names else found


def _about_a_setting(words: Words, matching: Matching, read: Read) -> list[Candidate]:
    setting, vocabulary = matching.situation.recent.setting, matching.vocabulary
    at = next((at for at, word in enumerate(words) if vocabulary.is_pronoun(word, "things")), None)
    fillers = (each for slot in ("scale", "option") for each in vocabulary.slots[slot])
    name = next((each.spellings[0] for each in fillers if each.value == setting), None)
    if at is None or name is None:
        return []
    found = read((*words[:at], *split(f" {name}"), *words[at + 1 :]))
    requests = [each for each in found if each.is_request]
    return found if {each.commands[0].setting for each in requests} == {setting} else []


def _about_places(words: Words, matching: Matching, read: Read) -> list[Candidate]:
    rewritten, pointers = with_places(words, matching)
    if not pointers:
        return []
    found = read(rewritten)
    # "It" is seldom a card, so it is one only after a verb that flips.
    if any(each.kind is Pointing.IT for each in pointers) and not _has_plain_flip(found):
        rewritten, pointers = with_places(words, matching, without=Pointing.IT)
        found = read(rewritten) if pointers else []
    is_advice = all(
        each.basis is Basis.TEMPLATE and each.action is Action.CHATTER for each in found
    )
    if is_advice and all(each.is_whole for each in found):
        return found
    is_about_them = any(
        _is_about(each, pointer, matching) for each in found for pointer in pointers
    )
    return [_as_pointed(each, pointers, matching) for each in found] if is_about_them else []


def _has_plain_flip(found: list[Candidate]) -> bool:
    return any(each.explicit and each.commands[0].place for each in found)


def _is_about(found: Candidate, pointer: Pointer, matching: Matching) -> bool:
    is_likely = policy.is_likely(found, matching.situation, typed=matching.typed)
    about = [each for each in found.commands if pointer.written in each.arguments]
    is_flip = any(each.place for each in about)
    if pointer.kind in (Pointing.SAME, Pointing.IT, Pointing.VAGUE):
        return is_flip and found.basis is not Basis.GUESS
    is_plain_question = found.chance >= _LIKELY and len(pointer.options) == 1
    return is_likely and bool(about) and (is_flip or is_plain_question)


def _as_pointed(found: Candidate, pointers: list[Pointer], matching: Matching) -> Candidate:
    """A flip needs one place that surely fits. People also point for each other."""
    is_overheard = matching.situation.in_company and not matching.typed and not found.explicit
    is_overheard &= matching.situation.topic is not Topic.EITHER
    commands: list[Command] = []
    is_sure = True
    for command in found.commands:
        meant = [each for each in pointers if each.written == command.place]
        unclear = next((each for each in meant if len(each.options) != 1), None)
        commands.append(Command(Action.WHICH, unclear.options) if unclear else command)
        is_sure &= all(each.is_sure and not is_overheard for each in meant)
    found = replace(found, commands=tuple(commands))
    return found.doubted(not is_sure and found.cost > Cost.WORDS)
