"""Narrator and VoiceOver, which Prism reaches only from a program with a window.

The game can tell that they run, but cannot send them lines. They read the printed ones.
"""

import sys
from contextlib import suppress

# Narrator does not set Windows' flag for screen readers, but keeps one of its own.
_NARRATOR_KEY = r"Software\Microsoft\Narrator\NoRoam"


def is_running() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _NARRATOR_KEY) as key:
            return bool(winreg.QueryValueEx(key, "RunningState")[0])
    if sys.platform == "darwin":
        from AppKit import NSWorkspace

        return bool(NSWorkspace.sharedWorkspace().isVoiceOverEnabled())
    return False
