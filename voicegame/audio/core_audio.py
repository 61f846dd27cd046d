"""What PortAudio cannot see on a Mac: that the default device is now another."""

import ctypes
import sys
from functools import cache

_LIBRARY = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
_SYSTEM_OBJECT = 1
_GLOBAL_SCOPE = int.from_bytes(b"glob")
_MAIN_ELEMENT = 0
_SELECTORS = {"input": int.from_bytes(b"dIn "), "output": int.from_bytes(b"dOut")}


def default_device(kind: str) -> int:
    """Its number, or 0 on other systems. `kind` is input or output."""
    if not (library := _library()):
        return 0
    address = (ctypes.c_uint32 * 3)(_SELECTORS[kind], _GLOBAL_SCOPE, _MAIN_ELEMENT)
    device = ctypes.c_uint32()
    size = ctypes.c_uint32(ctypes.sizeof(device))
    library.AudioObjectGetPropertyData(
        _SYSTEM_OBJECT, address, 0, None, ctypes.byref(size), ctypes.byref(device)
    )
    return device.value


@cache
def _library() -> ctypes.CDLL | None:
    return ctypes.CDLL(_LIBRARY) if sys.platform == "darwin" else None
