"""A package index and a model hub of our own, which serve the real Piper and its real voice."""

import os
import sysconfig
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler
from importlib.metadata import distribution

import pytest

from benchmarks.room import MODELS
from tests.catalogues import BUILT_IN, moved, write_catalogue
from tests.server import running

_WITHOUT_PIPER = """
import pkgutil

finder = pkgutil.get_importer({site!a})
find = finder.find_spec
finder.find_spec = lambda name, *more: None if name in {hidden!r} else find(name, *more)
"""


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


def _pack(name, folder):
    """The installed package as a wheel again."""
    installed = distribution(name)
    tag = installed.read_text("WHEEL").split("Tag: ")[1].split()[0]
    folder.mkdir(parents=True)
    path = folder / f"{name.replace('-', '_')}-{installed.version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for file in installed.files:
            if ".." not in file.parts and file.suffix != ".pyc" and file.locate().exists():
                wheel.write(file.locate(), str(file))


@pytest.fixture
def index(home, tmp_path, monkeypatch):
    """The game then runs as `pip install .` leaves it: with no Piper."""
    served = tmp_path / "served"
    for name in ("piper-tts", "pathvalidate"):
        _pack(name, served / name)
    (served / "voice").symlink_to(MODELS / "piper-en")
    hiding = {"site": sysconfig.get_path("purelib"), "hidden": ("piper", "pathvalidate")}
    (tmp_path / "sitecustomize.py").write_text(_WITHOUT_PIPER.format(**hiding))
    with running(partial(_Handler, directory=served)) as server:
        server.requests, server.folder = [], served
        address = f"http://127.0.0.1:{server.server_port}"
        write_catalogue(home, {"piper-en": moved(BUILT_IN["piper-en"], f"{address}/voice/")})
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", address)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PYTHONPATH", os.fspath(tmp_path))
        yield server
