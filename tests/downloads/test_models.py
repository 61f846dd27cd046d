import resource
from random import Random

import pytest

from tests.helpers import assert_refused, run
from tests.server import zipped
from voicegame.downloads.catalogue import Catalogue
from voicegame.storage.home import Home

WEIGHTS = Random(0).randbytes(600_000)
MODEL = zipped({"small-model/am/final.mdl": WEIGHTS})


def install(*more, **how):
    return run("models", "install", "vosk-en", *more, **how)


def installed(home):
    return sorted(path.name for path in (home / "models").glob("*"))


def test_install_list_and_remove(server, home):
    server.offer(home, MODEL)
    done = install()
    assert done.stdout.splitlines() == [
        "Downloading vosk-en, one megabyte.",
        "Download 50 percent done.",
        "vosk-en is installed.",
    ]
    assert (home / "models" / "vosk-en" / "am" / "final.mdl").read_bytes() == WEIGHTS
    assert "licence MIT; installed." in run("models").stdout
    assert run("models", "remove", "vosk-en").returncode == 0
    assert installed(home) == []


@pytest.mark.parametrize(("answer", "result"), [("yes\n", ["vosk-en"]), ("no\n", []), ("", [])])
def test_a_download_is_asked_about_with_its_size(server, home, answer, result):
    server.offer(home, MODEL)
    assert "one megabyte?" in run("models", "install", typed=answer).stdout
    assert (installed(home), len(server.starts)) == (result, len(result))


@pytest.mark.parametrize("honours_range", [True, False])
def test_a_cut_connection_is_resumed(server, home, honours_range):
    server.offer(home, MODEL)
    server.cuts, server.honours_range = (200_000, 200_000), honours_range
    assert install().returncode == 0
    assert (server.starts[-1] > 300_000) == honours_range


def test_a_later_try_goes_on_from_where_the_last_gave_up(server, home):
    server.offer(home, MODEL)
    server.cuts = (300_000, 0, 0, 0)
    assert_refused(install(), "connection")
    assert not (home / "models" / "vosk-en").exists()
    assert install().returncode == 0
    assert server.starts[-1] > 200_000


@pytest.mark.parametrize(
    ("fault", "checksum", "cause"),
    [
        ({"body": MODEL[::-1]}, True, "not the right file"),
        ({"body": MODEL.replace(WEIGHTS[:9], b"corrupted")}, False, "not the right file"),
        ({"body": zipped({"readme": "hello"})}, False, "not the right file"),
        ({"body": b"<html>Sign in", "kind": "text/html"}, True, "web page"),
        ({"status": 404}, True, "status 404"),
        ({"body": zipped({"../escaped": "", "am/final.mdl": ""})}, False, "outside its own folder"),
    ],
)
def test_a_bad_download_installs_nothing(server, home, fault, checksum, cause):
    server.offer(home, MODEL, checksum=checksum)
    vars(server).update(fault)
    assert_refused(install(), cause)
    assert installed(home) == []


def test_a_disk_that_takes_no_more(server, home):
    server.offer(home, MODEL)
    limit = (resource.RLIMIT_FSIZE, (100_000, 100_000))
    assert_refused(install(preexec_fn=lambda: resource.setrlimit(*limit)), "can't be installed")
    assert not (home / "models" / "vosk-en").exists()


def test_install_with_no_network(home, tmp_path):
    (tmp_path / "model.zip").write_bytes(MODEL)
    assert install("--from", tmp_path / "model.zip").returncode == 0
    (home / "models" / "vosk-en").rename(tmp_path / "copy")
    assert install("--from", tmp_path / "copy").returncode == 0
    assert_refused(install("--from", tmp_path / "nowhere"), "no file or folder")
    assert installed(home) == ["vosk-en"]


def test_an_unknown_model():
    assert_refused(run("models", "install", "klingon"), "no model called klingon", "whisper-base")


@pytest.mark.parametrize(
    ("language", "uses"), [("en", ["whisper", "meaning", "vosk"]), ("fr", ["whisper", "vosk"])]
)
def test_the_sentence_model_is_part_of_the_one_download_where_it_helps(home, language, uses):
    (home / "models.toml").unlink()
    lacking = Catalogue(Home(home)).lacking_for_hearing(language)
    assert [model.use for model in lacking] == uses
    assert all(source.sha256 for m in lacking if m.use != "vosk" for source in m.sources)
