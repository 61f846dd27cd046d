"""The page's own words, from each language's page.ftl."""

import re
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

from voicegame.language import BUILT_IN, DEFAULT_LANGUAGE
from voicegame.storage.home import Home

_FILE = "page.ftl"
_BORROWED_FROM = "board.ftl"
_NAME = re.compile(r"^page-([\w-]+)", re.MULTILINE)
# The page fills these in. The last two are in a borrowed message.
_BLANKS = {name: f"{{{name}}}" for name in ("taken", "all", "cards", "longest")}


@cache
def by_language(home: Home) -> dict[str, dict[str, str]]:
    """A translator's folder in the home counts too, and English fills its gaps."""
    folders = {
        path.parent.name.lower(): path.parent
        for place in (BUILT_IN, home.locales)
        for path in sorted(place.glob(f"*/{_FILE}"))
    }
    return {code: _words(folder) for code, folder in folders.items()}


def preferred(accept_language: str, home: Home) -> str:
    """The first that we have. Browsers list theirs in order."""
    known = by_language(home)
    for wish in accept_language.lower().split(","):
        code = wish.partition(";")[0].strip()
        for each in (code, code.partition("-")[0]):
            if each in known:
                return each
    return DEFAULT_LANGUAGE


def _words(folder: Path) -> dict[str, str]:
    english = BUILT_IN / DEFAULT_LANGUAGE
    bundle = FluentBundle([DEFAULT_LANGUAGE], use_isolating=False)
    for each in (folder, english):
        for name in (_FILE, _BORROWED_FROM):
            bundle.add_resource(_parsed(each / name))

    def text(name: str) -> str:
        pattern = bundle.get_message(f"page-{name}").value
        return str(bundle.format_pattern(pattern, _BLANKS)[0]) if pattern else name

    return {name: text(name) for name in _NAME.findall(_read(english / _FILE))}


@cache
def _parsed(path: Path) -> Resource:
    return FluentResource(_read(path))


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig", errors="replace")
    except OSError:
        return ""
