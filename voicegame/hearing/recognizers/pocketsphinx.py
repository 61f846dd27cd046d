"""PocketSphinx, whose English model comes with it.

A grammar turns any sound into a command. So the best command is judged by how far it falls short
of the best-fitting sound at each moment, and is then decoded against its nearest rivals. Places
and short commands are judged together with the small model.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import chdir
from math import log
from typing import NamedTuple

import numpy as np
from pocketsphinx import Decoder, get_model_path

from voicegame.audio.samples import Samples, at_peak, at_speed, to_pcm16
from voicegame.commands import MOVES, YES_OR_NO, Command, Cost, Phrase
from voicegame.hearing import joining, weights
from voicegame.hearing.kinds import Kind, kind_of
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.trained import SMALL, TrainedModel, is_learnt, spectrogram
from voicegame.hearing.utterance import Utterance
from voicegame.hearing.word_graph import END, START, Wording, Wordings, arcs
from voicegame.language import Language
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.speech import Opinion

_LEAD_SECONDS = 0.2
_HISS = 1e-4
# A heavy cost for each word, or a breath after a place becomes a second place.
_WORD_PROBABILITY = 1e-12
_FILES = {"hmm": "en-us", "dict": "cmudict-en-us.dict", "lm": None}
_BEAMS = {"beam": 1e-64, "wbeam": 1e-46, "pbeam": 1e-64}
_SCORE_UNIT = log(1.0001)


class Signs(NamedTuple):
    """Shortfalls are in hundreds of the decoder's units, for each 10 ms."""

    bias: float
    shortfall: float
    worst_gap: float
    uncovered_seconds: float
    uncovered_syllable: float
    log_seconds: float
    is_place: float
    is_lettered: float
    log_margin: float
    is_move: float
    is_short_move: float
    """One syllable of anything can pass for "take" or "pass"."""
    words: float
    is_answer: float
    shortfall_of_one_word: float


_WIDEST_MARGIN = 600.0
# With no model to check it, it is too often sure and wrong in noise and of places. So it only asks.
_ONLY_ASKS = 0.7
_QUIET_ROOM_DB = 23.0
_SURE = 0.88
# What the game has just asked for may fall this far short of the best, and still be preferred.
_HEAD_START = 250.0
_OTHER_SPEEDS = (1.08, 0.92)


class _Path(NamedTuple):
    words: list[str]
    spans: list[slice]
    scores: Samples

    @property
    def score(self) -> float:
        return float(self.scores.sum())


def load(folder: None, language: Language) -> Recognizer:
    return SphinxRecognizer(language)


class SphinxRecognizer(Recognizer):
    name = "pocketsphinx"
    reads_freely = False
    longest_seconds = 3.5

    def __init__(self, language: Language) -> None:
        if is_learnt(language):
            self.model = TrainedModel(SMALL, language, spectrogram)
        # On Windows, it cannot open a path with an accent, so it gets relative ones.
        with chdir(get_model_path("en-us")):
            # Scores of separate passes compare only when every pass scores all senones.
            self._decoder = Decoder(
                **_FILES, compallsen=True, topn=2, bestpath=False, **_BEAMS, loglevel="FATAL"
            )
        self._decoder.add_fsg("idle", self._decoder.create_fsg("idle", START, END, [(0, 1, 1.0)]))

    def prepare(self, grammar: Grammar) -> None:
        for word, pronunciations in grammar.vocabulary.pronunciations.items():
            for number, phones in enumerate(pronunciations, 1):
                entry = f"{word}_" + (f"({number})" if number > 1 else "")
                if not self._decoder.lookup_word(entry):
                    self._decoder.add_word(entry, phones, update=False)
        self._wordings = Wordings(grammar, self._offer)
        self._add_search("commands", self._wordings.all)

    def hear(self, utterance: Utterance, expected: frozenset[Command] = frozenset()) -> Opinion:
        text, phrase, signs = self._best(utterance, expected)
        grammar, belief = self._wordings.grammar, self.believe(utterance)
        search = self.weighed({phrase: signs} if phrase and signs else {}, weights.POCKETSPHINX)
        chances = joining.chances(search, belief, grammar, weights.POCKETSPHINX_AND_SMALL)
        if phrase and chances[phrase] > _ONLY_ASKS:
            is_checked = belief and kind_of(phrase) not in (Kind.OTHER, Kind.TWO_PLACES)
            if not (is_checked or self._is_trusted(phrase, chances[phrase], utterance)):
                chances[phrase] = _ONLY_ASKS
        return Opinion(joining.unsearched_words(chances, search, grammar) or text, chances)

    def signs(self, utterance: Utterance) -> dict[Phrase, Signs]:
        """What the weights are fitted on."""
        _, phrase, signs = self._best(utterance, frozenset())
        return {phrase: signs} if phrase and signs else {}

    @staticmethod
    def weighed(signs: Mapping[Phrase, Signs], by: Mapping[str, float]) -> joining.Search:
        return joining.Search({p: float(np.dot(Signs(**by), each)) for p, each in signs.items()})

    def _best(
        self, utterance: Utterance, expected: frozenset[Command]
    ) -> tuple[str, Phrase | None, Signs | None]:
        sound = _prepared(utterance.with_lead(_LEAD_SECONDS))
        best = self._decode("commands", sound)
        head_start = 0.0
        if wanted := self._wordings.of(expected):
            other = self._decode_among(wanted, sound)
            if self._parse(other) and best.score - other.score < _HEAD_START:
                best, head_start = other, _HEAD_START
        text, phrase = " ".join(best.words), self._parse(best)
        if phrase is None:
            return text, None, None
        margin = _WIDEST_MARGIN
        if rivals := list(self._wordings.rivals(best.words, phrase)):
            second = self._decode_among(rivals, sound)
            if self._parse(second):
                margin = float(np.clip(best.score + head_start - second.score, 0, margin))
        return text, phrase, _signs(best, margin, phrase, utterance)

    def _parse(self, path: _Path) -> Phrase | None:
        return self._wordings.grammar.parse(" ".join(path.words))

    def _decode_among(self, wordings: Iterable[Wording], sound: bytes) -> _Path:
        self._add_search("few", wordings)
        return self._decode("few", sound)

    def _is_trusted(self, phrase: Phrase, fit: float, utterance: Utterance) -> bool:
        """A narrow result must come again when the sound is played faster or slower."""
        if phrase.commands[0].place or utterance.height < _QUIET_ROOM_DB:
            return False
        if fit >= _SURE or phrase.action.cost is Cost.NOTHING:
            return True
        samples = utterance.with_lead(_LEAD_SECONDS)
        sounds = (_prepared(at_speed(samples, by)) for by in _OTHER_SPEEDS)
        phrases = filter(None, (self._parse(self._decode("commands", each)) for each in sounds))
        return any(again.commands == phrase.commands for again in phrases)

    def _offer(self, spellings: Sequence[str]) -> list[str]:
        """Only the first, since the locale gives its other ways of being said."""
        word = spellings[0].lower()
        return [word] if self._entry(word) else []

    def _entry(self, word: str) -> str | None:
        """The dictionary's entry for a word. Ours end in an underscore, and come first."""
        return next(filter(self._decoder.lookup_word, (f"{word}_", word)), None)

    def _add_search(self, name: str, wordings: Iterable[Wording]) -> None:
        graph = [(a, b, _WORD_PROBABILITY, self._entry(word)) for a, b, word in arcs(wordings)]
        # The search that is being replaced must not be the active one.
        self._decoder.activate_search("idle")
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, START, END, graph))

    def _decode(self, search: str, sound: bytes) -> _Path:
        decoder = self._decoder
        decoder.activate_search(search)
        decoder.reinit_feat()
        decoder.start_utt()
        decoder.process_raw(sound, full_utt=True)
        decoder.end_utt()
        path = _Path([], [], np.zeros(decoder.n_frames(), np.float32))
        for segment in decoder.seg() or ():
            span = slice(segment.start_frame, segment.end_frame + 1)
            score = log(max(segment.ascore, 1e-300)) / _SCORE_UNIT
            path.scores[span] = score / max(1, span.stop - span.start)
            if segment.word[0] not in "<[(+" and segment.word != "SIL":
                path.words.append(segment.word.partition("(")[0].rstrip("_"))
                path.spans.append(span)
        return path


def _prepared(samples: Samples) -> bytes:
    """The model has never heard perfect silence."""
    hiss = np.random.default_rng(0).normal(0, _HISS, len(samples)).astype(np.float32)
    return to_pcm16(at_peak(samples, 0.5) + hiss)


def _signs(best: _Path, margin: float, phrase: Phrase, utterance: Utterance) -> Signs:
    shortfalls = -best.scores / 100
    in_word = np.zeros(len(shortfalls), bool)
    for span in best.spans:
        in_word[span] = True
    seconds = float(in_word.sum()) / 100
    # Noise lengthens an utterance, so there only the plainly sounding part must be covered.
    heard = utterance.sounding if utterance.height < _QUIET_ROOM_DB else utterance.seconds
    uncovered = max(0.0, heard - seconds)
    shortfall = float(shortfalls[in_word].mean())
    return Signs(
        bias=1,
        shortfall=shortfall,
        worst_gap=float(shortfalls[~in_word].max(initial=0)),
        uncovered_seconds=uncovered,
        uncovered_syllable=min(max(0, uncovered - 0.15), 0.25),
        log_seconds=log(seconds),
        is_place=bool(phrase.commands[0].place) / len(phrase.commands),
        is_lettered=phrase.lettered,
        log_margin=log(1 + margin / 50),
        is_move=phrase.action in MOVES,
        is_short_move=phrase.action in MOVES and len(best.words) == 1,
        words=len(best.words),
        is_answer=phrase.action in YES_OR_NO,
        shortfall_of_one_word=shortfall * (len(best.words) == 1),
    )
