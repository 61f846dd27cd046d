"""Finds the near voice inside continuing speech, such as a television's.

Levels are in decibels, one for each frame of 32 ms.
"""

import numpy as np
from numpy.typing import NDArray

Levels = NDArray[np.float64]
Marks = NDArray[np.bool_]

_NEAR_DB = 6.5
_SKIRT_FRAMES = 8
_LOOK_BACK_FRAMES = 70
_TALKER_PERCENTILE = 90
# One voice can trail off, but it seldom begins with a long mumble. So what follows proves less.
_FRAMES_BEFORE, _BELOW_BEFORE_DB = 10, 9.0
_FRAMES_AFTER, _BELOW_AFTER_DB = 14, 13.0
_CORE_SHARE = 0.4
_FRAMES_BEFORE_CORE, _FRAMES_AFTER_CORE = 4, 10


def talker_level(levels: Levels, speech: Marks, first_open: int) -> float | None:
    """How loud the softer voice is that goes on around the loudest one, if there is one."""
    peak = levels[first_open:][speech[first_open:]].max()
    near = speech & (levels > peak - _NEAR_DB)
    begins = first_open + int(near[first_open:].argmax())
    behind = speech & ~_widened(near, _SKIRT_FRAMES, _SKIRT_FRAMES)
    behind[: max(0, begins - _LOOK_BACK_FRAMES)] = False
    if behind[:begins].sum() >= _FRAMES_BEFORE:
        least_gap = _BELOW_BEFORE_DB
    elif behind.sum() >= _FRAMES_AFTER:
        least_gap = _BELOW_AFTER_DB
    else:
        return None
    talker = float(np.percentile(levels[behind], _TALKER_PERCENTILE))
    return talker if peak - talker >= least_gap else None


def near_speech(levels: Levels, speech: Marks, talker: float) -> Marks:
    """The frames that only the near voice can reach, and the softer ones that adjoin them."""
    peak = levels[speech].max()
    core = speech & (levels > talker + _CORE_SHARE * (peak - talker))
    return speech & (levels > talker) & _widened(core, _FRAMES_BEFORE_CORE, _FRAMES_AFTER_CORE)


def _widened(marks: Marks, before: int, after: int) -> Marks:
    spread = np.convolve(marks, np.ones(before + after + 1))
    return spread[before : before + len(marks)] > 0
