import os
import shutil
from contextlib import closing
from queue import SimpleQueue

import numpy as np
import onnx
import pytest
import soundfile

from benchmarks.corpus import flite
from benchmarks.room import MODELS
from tests.downloads import tiny
from tests.helpers import DATA, assert_refused, eventually, run
from voicegame.announcement import part
from voicegame.audio.samples import RATE
from voicegame.downloads.background import BackgroundDownload
from voicegame.downloads.catalogue import Catalogue
from voicegame.downloads.stamp import Facts, read_stamp, write_stamp
from voicegame.hearing import graphs
from voicegame.hearing.recognizers.whisper.network import Network
from voicegame.inputs import Notice
from voicegame.storage.home import Home

MEND = "tiny is damaged. To mend it, run: voicegame models install tiny"


@pytest.fixture
def model(server, home):
    """As an earlier release left it, with no stamp."""
    tiny.offer(server, home, version="2")
    tiny.lay_out(home / "models" / "tiny")
    return Catalogue(Home(home)).named("tiny")


def looked_after(home, model):
    news = SimpleQueue()
    download = BackgroundDownload(Home(home), [], news.put, news.put, lambda: None)
    download.look_after([model])
    return download, lambda: news.get(timeout=60)


def overwrite(path, seconds_later):
    stamped_at = path.with_name("installed.json").stat().st_mtime
    path.write_bytes(path.read_bytes()[::-1])
    os.utime(path, (stamped_at + seconds_later,) * 2)


def test_a_format_1_stamp_opens_whole(home):
    folder = shutil.copytree(DATA / "stamp-1", home / "models" / "piper-en")
    model = Catalogue(Home(home)).named("piper-en")
    stamp = read_stamp(folder)
    assert stamp.version == "787e2bd"
    assert stamp.files == {s.name: Facts(s.bytes, s.sha256) for s in model.sources}
    assert model.is_damaged, "the files that it lists are not there"


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(tiny.NETWORK[:-1]),
        lambda path: overwrite(path, 10),
        lambda path: [each.unlink() for each in path.parent.iterdir()],
    ],
    ids=["missing", "short", "changed", "emptied"],
)
def test_a_damaged_model_counts_as_lacking(home, model, harm):
    write_stamp(model.folder, "2")
    assert Catalogue(Home(home)).lacking_for_hearing("en") == []
    harm(model.folder / "model.onnx")
    assert Catalogue(Home(home)).lacking_for_hearing("en") == [model]


def test_a_model_that_was_only_copied_is_sound(model):
    write_stamp(model.folder, "2")
    os.utime(model.folder / "installed.json", (1, 1))
    assert model.is_installed


def test_the_doctor_finds_hidden_damage_and_its_advice_mends_it(model):
    write_stamp(model.folder, "2")
    overwrite(model.folder / "model.onnx", -10)
    assert MEND in run("doctor", "--no-speech").stdout
    assert model.is_damaged
    assert run("models", "install", "tiny").stdout.splitlines()[-1] == "tiny is installed."
    assert (model.is_installed, (model.folder / "model.onnx").read_bytes()) == (True, tiny.NETWORK)


def test_a_game_stamps_a_sound_model_with_no_download(server, home, model):
    assert model.is_installed
    with closing(looked_after(home, model)[0]):
        eventually((model.folder / "installed.json").exists)
    assert (model.is_installed, model.is_outdated, server.starts) == (True, False, [])


def test_a_game_tells_of_damage_and_mends_it_only_when_asked(server, home, model):
    tiny.lay_out(model.folder, **{"model.onnx": tiny.NETWORK[:999]})
    download, news = looked_after(home, model)
    with closing(download):
        assert news() == Notice(part("hearing-model-damaged", name="tiny"))
        assert (download.megabytes_to_offer, server.starts) == (1, [])
        download.start()
        assert download.megabytes_to_offer == 0
        assert model in iter(news, Notice(part("download-done")))
    assert model.is_installed


def test_a_later_version_comes_only_when_it_is_named(server, model):
    write_stamp(model.folder, "1")
    assert "already installed" in run("models", "install", "--yes").stdout
    assert server.starts == []
    assert run("models", "install", "tiny").returncode == 0
    assert (model.is_outdated, server.starts) == (False, [0])


def test_a_library_that_does_not_load_is_no_fault_of_the_models(server, model, tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('broken', name='onnxruntime')")
    done = run("models", "install", "tiny", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert_refused(done, "The library onnxruntime can't be loaded")
    assert (model.is_installed, server.starts) == (True, [])


def convert_as_earlier_releases_did(folder):
    """Their graphs took and gave the same, and held the weights. A real folder is 130 MB."""
    download = MODELS / "whisper-base"
    shutil.copytree(download, folder, ignore=shutil.ignore_patterns("*.onnx", "installed.json"))
    for name in ("encoder.onnx", "decoder.onnx"):
        graph = onnx.load(graphs.MODELS / "whisper" / name, load_external_data=False)
        onnx.load_external_data_for_model(graph, str(download))
        onnx.save(graph, folder / name)
    embeddings = Network(download).embed(list(range(51865)))
    np.save(folder / "embeddings.npy", embeddings.astype(np.float16))


@pytest.mark.needs("whisper", "flite")
def test_whisper_as_an_earlier_release_converted_it(home, tmp_path):
    whisper = Catalogue(Home(home)).named("whisper-base")
    convert_as_earlier_releases_did(whisper.folder)
    assert whisper.is_installed
    assert run("models", "install", "whisper-base").stdout.strip() == "That is already installed."
    soundfile.write(tmp_path / "move.wav", flite("I'd like echo six, thanks."), RATE)
    assert "E6" in run("hear", "--recognizer", "whisper", tmp_path / "move.wav").stdout
    write_stamp(whisper.folder, "e37978b")
    assert whisper not in Catalogue(Home(home)).lacking_for_hearing("en")
    # An interrupted conversion lacks the last file.
    (whisper.folder / "installed.json").unlink()
    (whisper.folder / "embeddings.npy").unlink()
    assert whisper.is_damaged
    copy = whisper.folder.rename(tmp_path / "copy")
    assert_refused(run("models", "install", "whisper-base", "--from", copy), "does not hold")


@pytest.mark.parametrize("files", ["{}", "[]", '{"a": 1}', '{"a": {"bytes": "x", "sha256": ""}}'])
def test_a_stamp_that_makes_no_sense_counts_as_none(model, files):
    (model.folder / "installed.json").write_text(f'{{"version": "2", "files": {files}}}')
    assert (read_stamp(model.folder), model.is_installed) == (None, True)
