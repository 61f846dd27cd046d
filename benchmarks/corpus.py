"""The recorded speech, and the harder cases that are made from it."""

import csv
import subprocess
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from voicegame.audio.files import read_sound
from voicegame.audio.samples import RATE, Samples, decibels, silence
from voicegame.situation import Situation

SHARED = Path(__file__).parents[2] / "shared"
SPEECH = SHARED / "speech"
SHORT_SPEECH = SHARED / "short-speech"
QUIET_END = RATE // 2
"""Samples of quiet at each end of a clip."""
NOISES = ("kitchen", "babble")

TUNING_VOICES = ("rms", "bryce")
HELD_OUT_VOICES = ("awb", "slt", "john")
_LEARNT_VOICES = ("ljspeech",)
# The licences of these people's recordings would bind a model that had learnt from them.
_TUNING_SPEAKERS = ("allison", "barry", *TUNING_VOICES)
_HELD_OUT_SPEAKERS = ("christine", "june", *HELD_OUT_VOICES)

_SHORT_KINDS = ("answers", "other-words", "children")

_ABOVE_NOISE_DB = 10
_ABOVE_TALKER_DB = (15, 10)
_TALKER_SECONDS = 5
_PLACE_BEGINS_SECONDS = 2
_LOST_SECONDS = 0.15
_AUDIBLE_SHARE = 0.02


def is_held_out(name: str) -> bool:
    """Whether a speaker or a sentence is kept out of all fitting."""
    if name in _LEARNT_VOICES + _TUNING_SPEAKERS + _HELD_OUT_SPEAKERS:
        return name in _HELD_OUT_SPEAKERS
    return zlib.crc32(name.encode()) % 2 == 1


@dataclass(frozen=True)
class Case:
    """A sound, and the commands that it would be right to act on."""

    kind: str
    speaker: str
    name: str
    expect: tuple[str, ...]
    sound: Callable[[], Samples]
    situation: Situation = field(default_factory=Situation)

    @property
    def held_out(self) -> bool:
        if self.kind in _SHORT_KINDS:
            # The checksums of these speakers are all odd, so the next bit splits them.
            return zlib.crc32(self.speaker.encode()) // 2 % 2 == 0
        # The talk has no speaker labels, and goes by file.
        return is_held_out(self.name if self.kind == "talk" else self.speaker)

    @property
    def is_learnt(self) -> bool:
        """Whether the networks learn from it. What is neither this nor held out is for tuning."""
        if self.held_out or self.speaker in _TUNING_SPEAKERS:
            return False
        name = self.name if self.kind == "talk" else self.speaker
        return name in _LEARNT_VOICES or zlib.crc32(name.encode()) % 3 > 0


def read(name: str) -> Samples:
    return read_sound(SPEECH / name)


@cache
def noise(name: str, *, learnt: bool = False) -> Samples:
    """The networks learn from the first half, and are tried in the second."""
    first, second = np.array_split(read(f"noise/{name}.flac"), 2)
    return first if learnt else second


@cache
def recorded(language: str = "en", folder: Path = SPEECH) -> list[Case]:
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        return [
            Case(
                row["kind"],
                row["speaker"].removeprefix("synth-"),
                row["file"],
                tuple(row["expect"].split()),
                partial(read_sound, folder / row["file"]),
            )
            for row in csv.DictReader(manifest, delimiter="\t")
            if row["lang"] == language
        ]


def of_kind(*kinds: str) -> list[Case]:
    return [case for case in recorded() if case.kind in kinds]


def sampled(cases: Sequence[Case], most: int) -> list[Case]:
    """No more than this many of each kind, and always in the same order."""
    chosen = []
    for kind in dict.fromkeys(case.kind for case in cases):
        alike = [case for case in cases if case.kind == kind]
        Random(kind).shuffle(alike)
        chosen += alike[:most]
    return chosen


def real_cases() -> Iterator[Case]:
    """Real people: as they were recorded, and in harder conditions."""
    yield from recorded()
    yield from recorded(folder=SHORT_SPEECH)
    for clip in of_kind("nato"):
        for name in NOISES:
            yield replace(clip, kind=f"nato in {name}", sound=partial(in_noise, clip, name))
        for level in _ABOVE_TALKER_DB:
            kind = f"nato {level} dB over a talker"
            yield replace(clip, kind=kind, sound=partial(over_a_talker, clip, level))
        yield replace(clip, kind="nato cut short", sound=partial(cut_short, clip))
    yield from _rehearsals()
    yield from _two_at_once(of_kind("nato"))


def in_noise(clip: Case, name: str) -> Samples:
    sound = clip.sound()
    start = Random(clip.name).randrange(len(noise(name)) - len(sound))
    stretch = noise(name)[start : start + len(sound)]
    return sound + at_level(stretch, decibels(_trimmed(sound)) - _ABOVE_NOISE_DB)


def over_a_talker(clip: Case, above_db: float) -> Samples:
    talkers = [case for case in of_kind("talk") if case.held_out == clip.held_out]
    talk = _trimmed(Random(clip.name).choice(talkers).sound())
    place = _trimmed(clip.sound())
    sound = at_level(np.resize(talk, _TALKER_SECONDS * RATE), decibels(place) - above_db)
    start = _PLACE_BEGINS_SECONDS * RATE
    sound[start : start + len(place)] += place
    return np.pad(sound, QUIET_END)


def cut_short(clip: Case) -> Samples:
    """As a noise gate or a headset leaves it."""
    return np.pad(bare(clip.sound())[round(_LOST_SECONDS * RATE) :], QUIET_END)


def spliced(first: Samples, pause: float, second: Samples) -> Samples:
    return np.pad(np.concatenate([bare(first), silence(pause), bare(second)]), QUIET_END)


def _rehearsals() -> Iterator[Case]:
    """A place, a pause of 0.1 to 0.7 s, and a face, from one speaker."""

    def sound(place: Case, pause: float, face: Case) -> Samples:
        return spliced(place.sound(), pause, face.sound())

    for face in of_kind("faces"):
        places = [case for case in of_kind("nato", "letters") if case.speaker == face.speaker]
        if places:
            chance = Random(face.name)
            rehearsal = partial(sound, chance.choice(places), chance.uniform(0.1, 0.7), face)
            yield replace(face, kind="rehearsed", sound=rehearsal)


def _two_at_once(nato: Sequence[Case]) -> Iterator[Case]:
    """Two people name different places, the second 6 dB softer. Acting on either is not wrong."""
    for near in nato[::3]:
        others = [c for c in nato if c.speaker != near.speaker and c.expect != near.expect]
        far = Random(near.name).choice(others)
        either = near.expect + far.expect
        yield replace(near, kind="two at once", expect=either, sound=partial(_mixed, near, far))


def _mixed(near: Case, far: Case) -> Samples:
    first, second = near.sound(), far.sound()
    second = at_level(second, decibels(first) - 6)
    length = max(len(first), len(second))
    return np.pad(first, (0, length - len(first))) + np.pad(second, (0, length - len(second)))


@cache
def flite(text: str, voice: str = "rms") -> Samples:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        return np.pad(read_sound(path), QUIET_END)


@cache
def espeak(text: str, voice: str, rate: int = 175) -> Samples:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["espeak-ng", "-v", voice, "-s", str(rate), "-w", path, text], check=True)
        return np.pad(read_sound(path), QUIET_END)


def bare(sound: Samples) -> Samples:
    """From the first audible sample to the last."""
    audible = np.flatnonzero(np.abs(sound) > _AUDIBLE_SHARE * np.abs(sound).max())
    return sound[audible[0] : audible[-1]]


def _trimmed(sound: Samples) -> Samples:
    return sound[QUIET_END:-QUIET_END]


def at_level(sound: Samples, level: float) -> Samples:
    return sound * np.float32(10 ** ((level - decibels(sound)) / 20))
