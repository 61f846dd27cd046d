"""Catalogues with which no test can reach a real server."""

import json
import re
import tomllib
from hashlib import sha256
from pathlib import Path

BUILT_IN = tomllib.loads((Path(__file__).parents[1] / "models/catalogue.toml").read_text("utf-8"))
OUT_OF_THE_WAY = {"use": "vosk", "languages": ["none"], "licence": "", "megabytes": 1, "files": []}
_NEVER_OFFERED = ("vosk-en", "vosk-es", "vosk-fr", "minilm-en", "minilm-multilingual")


def source(url, body, *, checksum=True):
    facts = {"bytes": len(body), "sha256": sha256(body).hexdigest()}
    return {"url": url, **(facts if checksum else {})}


def moved(entry, address):
    """The same entry, with its files at another address."""
    files = entry.get("files", [])
    return entry | {"files": [f | {"url": re.sub(".*/", address, f["url"])} for f in files]}


def write_catalogue(home, entries=None):
    """The other entries have addresses that no connection is even tried for."""
    usual = {name: moved(entry, "nowhere://none/") for name, entry in BUILT_IN.items()}
    hidden = dict.fromkeys(_NEVER_OFFERED, OUT_OF_THE_WAY)
    lines = [
        f"{name} = {_toml(entry)}\n" for name, entry in (usual | hidden | (entries or {})).items()
    ]
    (home / "models.toml").write_text("".join(lines))


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)
