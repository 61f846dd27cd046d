"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from voicegame.audio.samples import RATE, Samples

HOP = 160
_WINDOW = 400
_BANDS = 80
_HERTZ_PER_LOW_MEL = 200 / 3
_KNEE_MEL = 15
_LOG_STEP = np.log(6.4) / 27


def log_mel(samples: Samples, frames: int) -> Samples:
    """`frames` columns: the sound, and then silence."""
    padded = np.pad(samples[: (frames - 2) * HOP], (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    mel = np.full((_BANDS, frames), -10, np.float32)
    # einsum stays on this thread, where a matrix product would wake a pool of them.
    mel[:, : len(power)] = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-10))
    scaled: Samples = (np.maximum(mel, mel.max() - 8) + 4) / 4
    return scaled


@cache
def _filters() -> Samples:
    """Triangles on Slaney's mel scale, which is linear up to 1 kHz and logarithmic above."""
    mels = np.linspace(0, _KNEE_MEL + np.log(RATE / 2 / 1000) / _LOG_STEP, _BANDS + 2)
    edges = np.where(
        mels < _KNEE_MEL, mels * _HERTZ_PER_LOW_MEL, 1000 * np.exp(_LOG_STEP * (mels - _KNEE_MEL))
    )
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array(
        [np.interp(hertz, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners], np.float32
    )
