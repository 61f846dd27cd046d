"""Endless labelled utterances: clips as they are, spliced into the hard cases, and put in rooms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from training.clips import Clip
from training.rooms import Room
from training.texts import WORDS, Label, Role, Writer
from training.voices import ESPEAK, FLITE, phonemes
from voicegame.audio.samples import RATE, Samples, decibels, silence
from voicegame.hearing.kinds import LANGUAGES, Kind
from voicegame.hearing.trained import LONGEST_SECONDS

_LANGUAGE_SHARES = (0.8, 0.1, 0.1)
_REAL, _TALK, _PIPER = "real", "talk", "piper"
_SOURCE_SHARES = {_PIPER: 0.53, ESPEAK: 0.19, FLITE: 0.07, _REAL: 0.14, _TALK: 0.07}
_FOREIGN_SHARES = {_PIPER: 0.4, ESPEAK: 0.6}
_PIPER_VOICES = ("ljspeech", "kristin", "norman", "cori")
_BARE_PLACES = (Kind.PLACE_IN_WORDS, Kind.PLACE_IN_LETTERS)
_EMPHASIS = {Kind.PLACE_IN_WORDS: 2, Kind.TAKE: 4, Kind.PASS: 3, Kind.STOP: 2}
_BADLY_CUT_SHARE = 0.07
_NOT_SOUNDS = str.maketrans("", "", " ˈˌː-ʲ")


class Scene(NamedTuple):
    sound: Samples
    code: str
    label: Label
    phonemes: str
    """Empty where they are not known."""


class Scenes:
    def __init__(self, clips: Sequence[Clip], seed: Sequence[int]) -> None:
        self._chance = np.random.default_rng(seed)
        self._shelves: dict[tuple[object, ...], list[Clip]] = defaultdict(list)
        for clip in clips:
            self._shelves[clip.code, _source(clip), clip.role] += [clip] * _emphasis(clip)
            self._shelves[clip.code, clip.voice, clip.role, "alone"].append(clip)
            if " " not in clip.words and _label(clip.words, clip.code).kind == Kind.NO:
                self._shelves[clip.code, Kind.NO].append(clip)
        talk = [c.sound for c in clips if _source(c) == _TALK or _is_background(c)]
        self._room = Room(talk, self._chance)

    def __iter__(self) -> Iterator[Scene]:
        while True:
            code = str(self._chance.choice(LANGUAGES, p=_LANGUAGE_SHARES))
            clip = self._speech(code)
            if may_be_a_place(clip.words, code):
                continue
            label = _label(clip.words, code)
            sound = self._room.heard(self._badly_cut(self._damaged(clip.sound, label), clip))
            if sound is not None and RATE // 4 < len(sound) < (LONGEST_SECONDS + 0.5) * RATE:
                yield Scene(sound, code, label, _phonemes(clip.words, code))

    def _speech(self, code: str) -> Clip:
        chance = self._chance
        clip = self._short(code)
        if _label(clip.words, code).kind not in _BARE_PLACES or chance.random() > 0.14:
            return clip
        # A place that goes on: into its face, another place, a correction or other talk.
        more = self._beside(clip, Role.SECOND_WORD)
        match chance.integers(6):
            case 0 | 1:
                more = self._joined(more, self._beside(clip, Role.SECOND_WORD), 0.1)
            case 2 | 3:
                more = self._beside(clip, Role.WHOLE)
            case 4:
                row = self._beside(clip, Role.FIRST_WORD, real_share=0)
                other = self._joined(row, more, 0.1) if chance.random() < 0.7 else more
                more = self._joined(self._any(code, Kind.NO), other, 0.3)
        return self._joined(clip, more, 0.5)

    def _short(self, code: str) -> Clip:
        chance = self._chance
        shares = _SOURCE_SHARES if code == "en" else _FOREIGN_SHARES
        source = str(chance.choice(list(shares), p=list(shares.values())))
        way = chance.random()
        if source == _TALK or way < (0.4 if source == _REAL else 0.68):
            return self._any(code, source, Role.WHOLE)
        if way > 0.96:
            return self._any(code, source, chance.choice(np.array(Role)[1:]))
        first = self._any(code, source, Role.SECOND_WORD if way > 0.9 else Role.FIRST_WORD)
        return self._joined(first, self._beside(first, Role.SECOND_WORD), 0.3)

    def _any(self, *shelf: object) -> Clip:
        clips = self._shelves[shelf]
        return clips[self._chance.integers(len(clips))]

    def _beside(self, clip: Clip, role: Role, real_share: float = 0.35) -> Clip:
        """Often a real person's, or real voices would be heard with no NATO word at all."""
        own = clip.code, clip.voice, role, "alone"
        if clip.code == "en" and (self._chance.random() < real_share or not self._shelves[own]):
            return self._any("en", _REAL, role)
        return self._any(*own)

    def _joined(self, first: Clip, second: Clip, longest_pause: float) -> Clip:
        change = decibels(first.sound) - decibels(second.sound) + self._chance.normal(0, 3)
        pause = silence(longest_pause * self._chance.random() ** 2)
        sound = np.concatenate([first.sound, pause, second.sound * np.float32(10 ** (change / 20))])
        words = f"{first.words} {second.words}" if second.words else ""
        return first._replace(sound=sound, words=words)

    def _damaged(self, sound: Samples, label: Label) -> Samples:
        """A noise gate loses the beginning. A letter has too little to lose."""
        chance = self._chance
        most = 0.2 if label.kind == Kind.PLACE_IN_WORDS or len(sound) > RATE else 0.03
        start = round(most * RATE * chance.random()) if chance.random() < 0.15 else 0
        end = chance.integers(RATE // 20) if chance.random() < 0.2 else 0
        return sound[start : len(sound) - end] if len(sound) > start + end + RATE // 10 else sound

    def _badly_cut(self, sound: Samples, clip: Clip) -> Samples:
        """In flowing speech, a cut may keep a little of the word before."""
        if self._chance.random() > _BADLY_CUT_SHARE:
            return sound
        ending = self._beside(clip, Role.SECOND_WORD, real_share=0).sound[-RATE // 8 :]
        return np.concatenate([ending[: self._chance.integers(RATE // 20)], sound])


def may_be_a_place(words: str, code: str) -> bool:
    row, _, last = words.rpartition(" ")
    is_like_a_number = last in WORDS[code]["in_an_accent"]
    return is_like_a_number and _label(f"{row} 1", code).kind == Kind.PLACE_IN_WORDS


def _source(clip: Clip) -> str:
    if clip.voice in (ESPEAK, FLITE):
        return clip.voice
    if clip.voice in _PIPER_VOICES:
        return _PIPER
    return _TALK if clip.voice.startswith("talk/") else _REAL


def _emphasis(clip: Clip) -> int:
    """The voices said these too seldom for what a game needs of them."""
    words = f"{clip.words} 1" if clip.role is Role.FIRST_WORD else clip.words
    return _EMPHASIS.get(_label(words, clip.code).kind, 1)


def _is_background(clip: Clip) -> bool:
    return len(clip.sound) > RATE and _label(clip.words, clip.code).kind == Kind.OTHER


@cache
def _writer(code: str) -> Writer:
    return Writer(code)


@cache
def _label(words: str, code: str) -> Label:
    return _writer(code).label(words)


@cache
def _phonemes(words: str, code: str) -> str:
    said = _writer(code).as_said(words)
    return phonemes(said, WORDS[code]["accents"][0]).translate(_NOT_SOUNDS)
