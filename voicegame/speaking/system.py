"""The system's own voices, through pyttsx3.

Its `say` could be neither interrupted nor cancelled from the microphone, so it writes a file.
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import numpy as np
import pyttsx3

from voicegame.announcement import TroubleError
from voicegame.audio.files import read_sound
from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.speaking import sapi

_ATTEMPTS = 4
_LOOKS = 20
_SETTLING_SECONDS = 0.2
_PREFERRED_REGIONS = ("en-us", "fr-fr")
_ESPEAK_VARIANTS = ("+f3", "+m3", "+klatt")
# Apple's everyday voices, the best first. The rest are robots and jokes, which it lists first.
_APPLE_FAMILIES = (".premium.", ".enhanced.", ".compact.", ".super-compact.", ".voice.Alex")


class SystemVoices:
    def __init__(self) -> None:
        self._engine = pyttsx3.init()
        self._is_sapi = sys.platform == "win32"
        self._is_espeak = sys.platform not in ("win32", "darwin")
        self._applied: tuple[int, str] | None = None

    def for_language(self, language: str) -> list[str]:
        """The voices for a language, the plainest first."""
        tags = self._tags()
        base = language.split("-")[0]
        fitting = [name for name in tags if any(tag.split("-")[0] == base for tag in tags[name])]
        fitting.sort(key=lambda name: {language, *_PREFERRED_REGIONS}.isdisjoint(tags[name]))
        if self._is_espeak:
            variants = [name + variant for name in fitting[:1] for variant in _ESPEAK_VARIANTS]
            return [*fitting[:1], *variants, *fitting[1:]]
        # From macOS 15 on, the usual voice is reported with no name.
        usual = self._engine.getProperty("voice")
        return sorted(fitting, key=lambda name: (name != usual, _family_rank(name)))

    def _tags(self) -> dict[str, list[str]]:
        """The languages of each voice, in the form `en-us`."""
        if self._is_sapi:
            languages = sapi.voice_languages()
        else:
            languages = {v.id: v.languages or [] for v in self._engine.getProperty("voices")}
        return {
            name: [str(tag).lower().replace("_", "-") for tag in tags]
            for name, tags in languages.items()
        }

    def render(self, text: str, rate: int, voice: str) -> Samples:
        """espeak's driver may cancel a queued setting or text, so both are checked."""
        samples = np.zeros(0, np.float32)
        for _ in range(_ATTEMPTS):
            if not self._is_espeak:
                # Left idle, pyttsx3 2.99 ends its loop before starting it, and then waits for ever.
                self._engine.proxy.setBusy(True)
            if self._applied != (rate, voice):
                self._applied = None
                if voice:
                    self._engine.setProperty("voice", voice)
                self._engine.setProperty(
                    "rate", sapi.rate_for_driver(rate) if self._is_sapi else rate
                )
                sleep(_SETTLING_SECONDS / 10)
            with TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
                path = Path(folder) / "speech.wav"
                self._engine.save_to_file(text, str(path))
                self._engine.runAndWait()
                samples = _written(path)
            if len(samples) and (not self._is_espeak or self._engine.getProperty("rate") == rate):
                self._applied = (rate, voice)
                break
        return samples


def _family_rank(name: str) -> int:
    ranks = (rank for rank, family in enumerate(_APPLE_FAMILIES) if family in name)
    return next(ranks, len(_APPLE_FAMILIES))


def _written(path: Path) -> Samples:
    """The file may still be on its way. On macOS it is AIFF, whatever it is called."""
    for _ in range(_LOOKS):
        with suppress(TroubleError):
            if len(samples := read_sound(path, PLAY_RATE)):
                return samples
        sleep(_SETTLING_SECONDS / _LOOKS)
    return np.zeros(0, np.float32)
