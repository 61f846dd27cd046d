"""Finding a language's files."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from voicegame.announcement import TroubleError
from voicegame.understanding.files import EARLIER_FILES, SENTENCES_FILE, read_toml
from voicegame.understanding.vocabulary import Vocabulary

DEFAULT_LANGUAGE = "en"
BUILT_IN = Path(str(files("voicegame.locales")))


@dataclass(frozen=True)
class Language:
    """`folders` are read in order, and end with English."""

    code: str = DEFAULT_LANGUAGE
    folders: tuple[Path, ...] = (BUILT_IN / DEFAULT_LANGUAGE,)

    @property
    def base(self) -> str:
        """The code without its region."""
        return self.code.split("-")[0]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.folders)


@cache
def spare_names() -> frozenset[str]:
    """Those that the game hands out to people, in each of its own languages."""
    lists = (read_toml(each)["names"]["seats"] for each in BUILT_IN.glob(f"*/{SENTENCES_FILE}"))
    return frozenset(name for names in lists for name in names)


def system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return re.split(r"[.@]", next(filter(None, names), ""))[0]


def find_language(code: str, places: Sequence[Path] = ()) -> Language:
    """A built-in language, or one that is a folder in one of `places`. `en-GB` finds `en`."""
    found = {
        path.parent.name.lower(): path.parent
        for place in (BUILT_IN, *places)
        for name in (SENTENCES_FILE, EARLIER_FILES[0])
        for path in place.glob(f"*/{name}")
    }
    wanted = code.strip().lower().replace("_", "-")
    name = next((each for each in (wanted, wanted.split("-")[0]) if each in found), None)
    if name is None:
        raise TroubleError("no-such-language", code=code, known=sorted(found))
    language = Language(name, tuple(dict.fromkeys([found[name], BUILT_IN / DEFAULT_LANGUAGE])))
    if found[name].parent != BUILT_IN:
        language.vocabulary.check()
    return language
