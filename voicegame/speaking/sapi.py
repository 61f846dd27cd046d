"""Windows' speech, in the two places where pyttsx3's driver for it goes wrong."""

import locale
from contextlib import suppress
from math import copysign, log
from typing import Any

# The driver's own scale: the words a minute of step 0, and the factor for each further step.
_USUAL_RATE = 156.63
_STEP = 1.11


def voice_languages() -> dict[str, list[str]]:
    """Each voice's tags. The driver's own list fails as a whole at one voice that is unusual."""
    from comtypes.client import CreateObject

    tokens = CreateObject("SAPI.SpVoice").GetVoices()
    return {token.Id: _languages(token) for token in tokens}


def _languages(token: Any) -> list[str]:
    """The attribute is a list in hexadecimal, such as `409;9`, and may be missing."""
    from comtypes import COMError

    with suppress(COMError, ValueError):
        codes = [int(code, 16) for code in token.GetAttribute("Language").split(";") if code]
        return [_tag(code) for code in codes]
    return []


def _tag(code: int) -> str:
    """A code with no region, or one that Python does not know, stands for its language."""
    main_region = 0x400 | code & 0x3FF
    language = locale.windows_locale.get(main_region, "").partition("_")[0]
    return locale.windows_locale.get(code, language)


def rate_for_driver(rate: int) -> float:
    """The driver drops the fraction of a step, which makes 150 and 170 alike. This rounds it."""
    step = round(log(rate / _USUAL_RATE, _STEP))
    return float(_USUAL_RATE * _STEP ** (step + copysign(0.5, step)))
