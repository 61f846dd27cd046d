"""An announcement as clips of sound, a sentence each, so that speech can start and stop at once."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine import Card
from voicegame.announcement import Earcon, Part, Sound, Tune
from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.settings import FULL_VOLUME, SCALES, Detail, Preferences
from voicegame.speaking.earcons import CARD_TONE_SECONDS, card_tone, earcon
from voicegame.speaking.notes import mixed
from voicegame.speaking.tunes import tune

_DECIBELS_A_STEP = 3
_PAUSE_IN_WORDS = 0.7
_BRIEF_PAUSE_IN_WORDS = 0.35
_BRIEF_HASTE = 1.4
_EARCON_LEAD = 0.07
_EARCON_OVERLAP = 0.2


@dataclass(frozen=True)
class Clip:
    text: str
    sounds: tuple[Sound, ...]
    vital: bool
    preferences: Preferences

    @property
    def rate(self) -> int:
        """Brief announcements are also quicker."""
        is_brief = self.preferences.detail is Detail.BRIEF
        return min(
            round(self.preferences.rate * (_BRIEF_HASTE if is_brief else 1)), SCALES["rate"][-1]
        )


def clips_of(part: Part, text: str, preferences: Preferences) -> Iterator[Clip]:
    sounds = tuple(s for s in part.sounds if preferences.card_tones or not isinstance(s, Card))
    sentences = [each for each in re.split(r"(?<=[.!?]) ", text) if any(map(str.isalnum, each))]
    if sounds and not sentences:
        sentences = [""]
    for number, sentence in enumerate(sentences):
        # A card's tone goes with its face, which comes last.
        is_first, is_last = number == 0, number >= len(sentences) - 1
        own = tuple(s for s in sounds if (is_last if isinstance(s, Card) else is_first))
        yield Clip(sentence, own, part.vital, preferences)


def without_first(clips: Sequence[Clip]) -> list[Clip]:
    """For when the first one's words have just been said. Its sounds go to the next."""
    first, *rest = clips
    if not rest:
        return [replace(first, text="")]
    return [replace(rest[0], sounds=first.sounds + rest[0].sounds), *rest[1:]]


def sound_of(clip: Clip, speak: Callable[[str], Samples]) -> Samples:
    preferences = clip.preferences
    layers: list[tuple[float, Samples]] = []
    start = 0.0
    for sound in clip.sounds:
        volume = preferences.music_volume if isinstance(sound, Tune) else preferences.effects_volume
        if volume:
            samples = _effect(sound) * _gain(volume)
            layers.append((start, samples))
            if not isinstance(sound, Card):
                start += max(_EARCON_LEAD, len(samples) / PLAY_RATE - _EARCON_OVERLAP)
    end = start + CARD_TONE_SECONDS * bool(layers)
    if clip.text and len(speech := speak(clip.text)):
        layers.append((start, np.outer(speech, [1, 1]) * _gain(preferences.speech_volume)))
        words = _BRIEF_PAUSE_IN_WORDS if preferences.detail is Detail.BRIEF else _PAUSE_IN_WORDS
        end = start + len(speech) / PLAY_RATE + words * 60 / preferences.rate
    whole = mixed(layers, end)
    return whole / np.float32(max(1, np.abs(whole).max(initial=0)))


def _effect(sound: Sound) -> Samples:
    if isinstance(sound, Earcon):
        return earcon(sound)
    return tune(sound) if isinstance(sound, Tune) else card_tone(sound)


def _gain(volume: int) -> np.float32:
    return np.float32(10 ** ((volume - FULL_VOLUME) * _DECIBELS_A_STEP / 20))
