import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.helpers import assert_refused, by_keyboard, run


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Łucja" in by_keyboard("--players", "Łucja,Zoë", "--no-ceremony").stdout


def assert_told_once_and_no_download_advised(cause):
    assert_refused(run("hear", "move.wav"), cause)
    found = run("doctor", "--no-speech").stdout
    assert (found.count(cause), "models install" in found) == (1, False)


def test_a_library_that_does_not_load_is_named(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('broken', name='onnxruntime')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert_told_once_and_no_download_advised("The library onnxruntime can't be loaded")


@pytest.mark.wine_only
def test_a_missing_c_plus_plus_runtime_is_named(tmp_path, monkeypatch):
    """The real library, made to ask Windows for a runtime that is not there."""
    copy = shutil.copytree(Path(find_spec("onnxruntime").origin).parent, tmp_path / "onnxruntime")
    for path in copy.rglob("*.pyd"):
        path.write_bytes(path.read_bytes().replace(b"MSVCP140.dll", b"MISSING0.dll"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert_told_once_and_no_download_advised("winget install Microsoft.VCRedist")
