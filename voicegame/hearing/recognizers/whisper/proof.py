"""A likely place is not yet a proven one: the free transcripts must bear it out."""

from collections.abc import Mapping

from voicegame.commands import Action, Phrase
from voicegame.hearing.recognizers.whisper.signs import are_alike, parse, words_of
from voicegame.hearing.recognizers.whisper.transcriber import Transcripts
from voicegame.understanding.grammar import Grammar

_NEARLY_SURE, _SURE = 0.85, 0.99
_SURE_WORDS_SCORE = -1.8
_PLAINLY_AHEAD = 3.0
_ABRUPT = 0.7
_POSSIBLE = 0.01


def unproven(
    chances: Mapping[Phrase, float], transcripts: Transcripts, grammar: Grammar, abruptness: float
) -> frozenset[Phrase]:
    def is_proven(phrase: Phrase) -> bool:
        if _writes(transcripts.plain.text, phrase, grammar):
            return True
        if _goes_on_with_a_number(transcripts.prompted.text, phrase, grammar):
            return False
        is_written = _writes(transcripts.prompted.text, phrase, grammar)
        if len(phrase.commands) > 1:
            # "Um" can sound like F1, and the prompt can make it skip the "no" between two places.
            is_correction = _may_be_correction(phrase, chances, transcripts, grammar)
            return is_written and not phrase.lettered and not is_correction
        word_chance = 0 if phrase.lettered else chances[phrase]
        if abruptness > _ABRUPT and _may_be_cut_short(phrase):
            return word_chance >= _SURE
        is_unopposed = not phrase.lettered and not _is_opposed(transcripts, grammar)
        is_backed = is_written or is_unopposed or word_chance >= _NEARLY_SURE
        return word_chance >= _SURE or (is_backed and not _is_plainly_other_words(transcripts))

    return frozenset(each for each in chances if each.commands[0].place and not is_proven(each))


def _writes(text: str, phrase: Phrase, grammar: Grammar) -> bool:
    written = parse(text, grammar)
    return written is not None and written.commands == phrase.commands


def _goes_on_with_a_number(text: str, phrase: Phrase, grammar: Grammar) -> bool:
    """That may begin a face that is too garbled to count as a rehearsal."""
    words = words_of(text)
    before_a_number = (words[:at] for at, word in enumerate(words) if at and word.isdigit())
    is_begun = any(_writes(" ".join(each), phrase, grammar) for each in before_a_number)
    return is_begun and not _writes(text, phrase, grammar)


def _may_be_cut_short(phrase: Phrase) -> bool:
    """After the prompt, any row's word without its beginning passes for "alpha"."""
    place = phrase.commands[0].place
    return place is not None and place.row == "A" and not phrase.lettered


def _is_opposed(transcripts: Transcripts, grammar: Grammar) -> bool:
    """A garbled place is garbled differently each time. Other words come out the same."""
    return bool(parse(transcripts.plain.text, grammar)) or are_alike(transcripts)


def _is_plainly_other_words(transcripts: Transcripts) -> bool:
    """Such as "before" for B4, or "all for one" for alpha one."""
    return transcripts.plain.score > max(
        _SURE_WORDS_SCORE, transcripts.plain_score + _PLAINLY_AHEAD
    )


def _may_be_correction(
    two_places: Phrase, chances: Mapping[Phrase, float], transcripts: Transcripts, grammar: Grammar
) -> bool:
    words = filter(None, map(grammar.parse, words_of(transcripts.plain.text)))
    last_alone = [p for each, p in chances.items() if each.commands == two_places.commands[1:]]
    return any(word.action is Action.NO for word in words) or sum(last_alone) > _POSSIBLE
