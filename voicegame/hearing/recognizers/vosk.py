"""Vosk, with a model that the player has installed.

Vosk treats a grammar as likely word pairs and is sure of wrong words. So its result is parsed
strictly, and is trusted as far as it covers the speech and a free decoding sounds like it.
"""

import json
from collections.abc import Iterable, Sequence
from contextlib import chdir
from functools import cached_property
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import vosk

from voicegame.announcement import TroubleError, part
from voicegame.audio.samples import RATE, at_peak, silence, to_pcm16
from voicegame.commands import Command
from voicegame.hearing.recognizer import Recognizer, chance
from voicegame.hearing.utterance import Utterance
from voicegame.hearing.word_graph import Wording, Wordings
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import similarity

_UNKNOWN_WORD = "[unk]"
_TRAILING_SILENCE = 0.3
_SLACK_SECONDS = 0.25
# Set by hand: there was no English model to fit them on.
_BIAS = -1.5
_LIKENESS_WEIGHT = 6.0
_UNCOVERED_WEIGHT = -12.0


def load(folder: Path, language: Language) -> Recognizer:
    return VoskRecognizer(folder, language.vocabulary)


class VoskRecognizer(Recognizer):
    name = "vosk"
    rank = 1

    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        """Raises TroubleError for a model that loads but cannot serve."""
        if not any(folder.glob("**/Gr.fst")) and any(folder.glob("**/HCLG.fst")):
            raise TroubleError("model-ignores-grammar", folder=folder)
        vosk.SetLogLevel(-2)
        # On Windows, Vosk cannot open a path with an accent, so it gets a relative one.
        with chdir(folder):
            self._model = vosk.Model(".")
        fillers = (*vocabulary.slots["row"], *vocabulary.slots["column"])
        offers = [self.offer(filler.spellings) for filler in fillers]
        known = [filler for filler, offer in zip(fillers, offers, strict=True) if offer]
        # Spellings that sound alike share Vosk's confidence between them.
        self._shares = {word: len(offer) for offer in offers for word in offer}
        words = [filler for filler in fillers if not filler.lettered]
        lacking = [filler.spellings[0] for filler in words if filler not in known]
        if len(lacking) > len(words) / 3:
            raise TroubleError("model-other-language", folder=folder)
        # A row whose word is lacking can still be heard by its letter.
        self.warning = part("model-lacks-words", folder=folder, words=lacking) if lacking else None
        if {filler.value for filler in known} != {filler.value for filler in fillers}:
            raise TroubleError("model-lacks-words", folder=folder, words=lacking)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def offer(self, spellings: Sequence[str]) -> list[str]:
        """Every spelling that the model knows. It may write two words with a hyphen."""
        ways = (way for each in spellings for way in (each.lower(), each.lower().replace(" ", "-")))
        return [way for way in dict.fromkeys(ways) if all(map(self.knows, way.split()))]

    def prepare(self, grammar: Grammar) -> None:
        self._grammar = grammar
        phrases = _covering_phrases(Wordings(grammar, self.offer).all)
        phrases += [_UNKNOWN_WORD] if self.knows(_UNKNOWN_WORD) else []
        self._bound = vosk.KaldiRecognizer(
            self._model, RATE, json.dumps(phrases, ensure_ascii=False)
        )
        self._bound.SetWords(True)

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        return self._opinion(utterance, _decode(self._free, utterance).get("text", ""))

    def second_opinion(self, utterance: Utterance) -> Opinion:
        """The free decoding is slow, and the first recogniser has rejected talk already."""
        return self._opinion(utterance, None)

    @cached_property
    def _free(self) -> vosk.KaldiRecognizer:
        return vosk.KaldiRecognizer(self._model, RATE)

    def _opinion(self, utterance: Utterance, freely: str | None) -> Opinion:
        result = _decode(self._bound, utterance)
        text, words = result.get("text", ""), result.get("result", [])
        transcripts = (freely,) if freely else ()
        phrase = self._grammar.parse(text)
        if phrase is None or not words:
            return Opinion(text, {}, transcripts, has_words=bool(freely))
        if freely is None or self._grammar.parse(freely) == phrase:
            likeness = 1.0
        else:
            likeness = similarity(text, freely)
        covered = words[-1]["end"] - words[0]["start"]
        uncovered = max(0.0, utterance.seconds - covered - _SLACK_SECONDS)
        fit = chance(_BIAS + _LIKENESS_WEIGHT * likeness + _UNCOVERED_WEIGHT * uncovered)
        confidences = (word["conf"] * self._shares.get(word["word"], 1) for word in words)
        chances = {phrase: fit * min(1, *confidences)}
        return Opinion(text, chances, transcripts, has_words=bool(freely))


def _decode(recognizer: vosk.KaldiRecognizer, utterance: Utterance) -> dict[str, Any]:
    sound = to_pcm16(at_peak(utterance.samples, 0.5)) + to_pcm16(silence(_TRAILING_SILENCE))
    recognizer.AcceptWaveform(sound)
    result: dict[str, Any] = json.loads(recognizer.FinalResult())
    return result


def _covering_phrases(wordings: Iterable[Wording]) -> list[str]:
    """Enough phrases to show every pair of neighbouring words."""
    phrases: dict[str, None] = {}
    for wording in wordings:
        if len(wording) == 1:
            phrases |= dict.fromkeys(wording[0])
        for at, choices in enumerate(pairwise(wording)):
            for turn, pair in enumerate(product(*choices)):
                words = [choice[turn % len(choice)] for choice in wording]
                words[at : at + 2] = pair
                phrases[" ".join(words)] = None
    return list(phrases)
