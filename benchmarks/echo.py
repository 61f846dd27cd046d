"""The game's own voice in a simulated reverberant room, alone and with a player speaking over it.

The baseline is the same pipeline, not told what the speaker plays.
"""

import argparse
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random

import numpy as np
import pyroomacoustics
import soxr

from benchmarks.corpus import QUIET_END, bare, espeak, recorded
from benchmarks.setups import NO_DOWNLOAD, WHISPER, listener
from engine import Rules
from engine.table import places_for
from voicegame.announcement import Earcon, Part, part
from voicegame.audio.samples import PLAY_RATE, RATE, Samples, decibels, silence
from voicegame.language import Language
from voicegame.settings import Preferences
from voicegame.speaking.clips import clips_of, sound_of
from voicegame.wording.narrator import Narrator, Style

_REVERBERATION_SECONDS = 0.5
_DEVICE_DELAY_SECONDS = 0.12
_HISS = 4e-4
_SECONDS_BETWEEN_COMMANDS = 6


def _announcements() -> Iterator[list[Part]]:
    """The ones that sound most like commands."""
    chance, places, cards = Random(0), places_for(Rules()), sorted(Rules().cards)
    for page in cycle(range(1, 8)):
        place, other = chance.sample(places, 2)
        yield [part("flipped", place=place, face=chance.choice(cards)).sounding(Earcon.FLIP)]
        yield [part("confirm", commands=[other]).sounding(Earcon.UNSURE)]
        yield [part("chain", length=2), part("take-or-flip")]
        yield [part("cursor", place=place)]
        yield [part(f"help-page-{page}"), part("yes-or-no")]


def own_voice(seconds: float, pause: float) -> Samples:
    """By espeak's own program, since its library does not always say a text the same way."""
    narrator, settings, pieces = Narrator(Language()), Preferences(), list[Samples]()

    def render(text: str) -> Samples:
        speech = bare(espeak(text, "en-us", settings.rate))
        return np.asarray(soxr.resample(speech, RATE, PLAY_RATE))

    for announcement in _announcements():
        for each in announcement:
            for clip in clips_of(each, narrator.text(each, Style(spoken=True)), settings):
                pieces.append(soxr.resample(sound_of(clip, render).mean(axis=1), PLAY_RATE, RATE))
        pieces.append(silence(pause))
        if sum(map(len, pieces)) > seconds * RATE:
            break
    return np.concatenate(pieces)[: round(seconds * RATE)]


@cache
def _response(distance: float) -> Samples:
    size = [5, 4, 2.6]
    absorption, order = pyroomacoustics.inverse_sabine(_REVERBERATION_SECONDS, size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=RATE, materials=walls, max_order=order)
    room.add_source([2 + distance, 1.7, 1.0])
    room.add_microphone([2, 1.6, 1.05])
    room.compute_rir()
    return np.asarray(room.rir[0][0], np.float32)


def in_room(sound: Samples, distance: float) -> Samples:
    """As loud as it was, with the room's reverberation."""
    response = _response(distance)
    size = 1 << (len(sound) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]
    return np.asarray(wet * np.std(sound) / np.std(wet), np.float32)


def echo_of(played: Samples, drive: float = 2.0) -> Samples:
    """Through a small speaker that distorts, 30 cm from the microphone."""
    late = np.concatenate([silence(_DEVICE_DELAY_SECONDS), played])[: len(played)]
    hiss = np.random.default_rng(0).normal(0, _HISS, len(played)).astype(np.float32)
    return (
        in_room(np.asarray(np.tanh(drive * late) / drive, np.float32), 0.3) * np.float32(0.5) + hiss
    )


def alone(setup: str, minutes: float) -> None:
    played = own_voice(minutes * 60, pause=1.5)
    for name, reference in (("cancelled", played), ("baseline", None)):
        found = [
            h for h in listener(setup).hear_recording(echo_of(played), reference) if h.commands
        ]
        asked = sum(heard.ask for heard in found)
        print(
            f"{setup}, own voice, {name}: {len(found) - asked} acted on, {asked} asked about",
            flush=True,
        )


def spoken_over(setup: str, above_db: float) -> None:
    """A player one metre away names a place every few seconds, while the game talks on."""
    clips = [case for case in recorded() if case.kind == "nato"][::4]
    played = own_voice(_SECONDS_BETWEEN_COMMANDS * (len(clips) + 2), pause=0.1)
    microphone = echo_of(played)
    level = decibels(microphone) + above_db
    for number, case in enumerate(clips, 1):
        sound, at = in_room(case.sound(), 1.0), number * _SECONDS_BETWEEN_COMMANDS * RATE
        gain = 10 ** ((level - decibels(sound[QUIET_END:-QUIET_END])) / 20)
        microphone[at : at + len(sound)] += sound * gain
    expected = {case.expect[0] for case in clips}
    for name, reference in (("cancelled", played), ("baseline", None)):
        found = listener(setup).hear_recording(microphone, reference)
        acted = [str(c) for heard in found for c in heard.acts]
        asked = [str(c) for heard in found for c in heard.asks]
        right, rightly_asked = (sum(c in expected for c in each) for each in (acted, asked))
        print(
            f"{setup}, {above_db:+.0f} dB over the echo, {name}: {len(clips)} commands:"
            f" {right} right, {rightly_asked} asked, {len(acted) - right} wrong",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", default=[NO_DOWNLOAD, WHISPER])
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    for setup in options.setups:
        alone(setup, options.minutes)
        for above_db in (0, 10):
            spoken_over(setup, above_db)


if __name__ == "__main__":
    main()
