"""Sound files."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.announcement import TroubleError
from voicegame.audio.samples import RATE, Samples

LONGEST_MINUTES = 120
_BLOCK = 1 << 18


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """A header may give no length, and then the library fails to seek at the end."""

    def seekable(self) -> bool:
        return False


def read_sound(path: Path, rate: int = RATE) -> Samples:
    """Any rate, width and number of channels, as mono. Raises TroubleError."""
    try:
        with path.open("rb") as file, _Stream(file) as sound:
            resampler = soxr.ResampleStream(sound.samplerate, rate, 1)
            parts, frames = [], 0
            while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
                frames += len(block)
                if frames > LONGEST_MINUTES * 60 * sound.samplerate:
                    raise TroubleError("sound-too-long", file=path, minutes=LONGEST_MINUTES)
                parts.append(
                    resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
                )
            parts.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    except soundfile.SoundFileError as error:
        raise TroubleError("not-audio", file=path) from error
    except OSError as error:
        raise TroubleError("cannot-read", file=path, reason=error.strerror) from error
    return np.concatenate(parts)
