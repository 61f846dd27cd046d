"""What the host serves to a browser: a fixed set of things, none of which depends on a game."""

import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from importlib.resources import files
from pathlib import PurePosixPath
from string import Template
from typing import NamedTuple

from voicegame.remote.page import beads, sounds, words
from voicegame.storage.home import Home

_FOLDER = files("voicegame.remote.page")
_FILE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Resource(NamedTuple):
    content_type: str
    body: bytes


def find(path: str, accept_language: str, home: Home) -> Resource | None:
    """`path` may have a query, which changes nothing."""
    path = path.partition("?")[0]
    if path == "/":
        return _index(words.preferred(accept_language, home), home)
    make = _makers(home).get(path)
    return make() if make else None


def paths(home: Home) -> list[str]:
    return ["/", *_makers(home)]


@cache
def _makers(home: Home) -> dict[str, Callable[[], Resource | None]]:
    """Each thing is made when it is first asked for, and then kept."""
    makers: dict[str, Callable[[], Resource | None]] = {
        "/words.json": lambda: _json(words.by_language(home)),
        "/beads.json": lambda: _json(beads.picture()),
    }
    for file in _FOLDER.iterdir():
        if PurePosixPath(file.name).suffix in _FILE_TYPES:
            makers[f"/{file.name}"] = partial(_file, file.name)
    for name in sounds.NAMES:
        makers[f"/sounds/{name}.mp3"] = partial(_sound, name)
    return {path: cache(make) for path, make in makers.items()}


@cache
def _index(language: str, home: Home) -> Resource:
    """It has the few words that are needed if the scripts never run."""
    own = words.by_language(home)[language]
    page = Template(_FOLDER.joinpath("index.html").read_text("utf-8")).substitute(
        language=escape(language), title=escape(own["title"]), loading=escape(own["loading"])
    )
    return Resource("text/html; charset=utf-8", page.encode())


def _file(name: str) -> Resource:
    return Resource(_FILE_TYPES[PurePosixPath(name).suffix], _FOLDER.joinpath(name).read_bytes())


def _json(value: object) -> Resource:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Resource("application/json", text.encode())


def _sound(name: str) -> Resource | None:
    body = sounds.as_mp3(name)
    return Resource("audio/mpeg", body) if body else None
