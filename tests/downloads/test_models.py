import re
import time
from random import Random

import pytest

from tests.catalogues import BUILT_IN, OUT_OF_THE_WAY, moved, write_catalogue
from tests.downloads import tiny
from tests.helpers import assert_refused, run
from tests.limits import files_of_at_most
from tests.server import zipped
from voicegame.announcement import TroubleError, part
from voicegame.downloads.catalogue import Catalogue
from voicegame.downloads.download import fetch
from voicegame.storage.home import Home

NOISE = Random(0).randbytes(5000)
SIGN_IN = {"body": b"<html>Sign in", "honours_range": False}


def install(*more, **how):
    return run("models", "install", "tiny", *more, **how)


def installed(home):
    return sorted(path.name for path in (home / "models").glob("*"))


def fetched(home):
    """Only the download, which is quicker than the whole command."""
    model = Catalogue(Home(home)).named("tiny")
    model.note_agreement()
    fetch(model, lambda _: None)
    return (model.staging / "model.zip").read_bytes()


def test_install_list_and_remove(server, home):
    tiny.offer(server, home)
    done = install()
    assert done.stdout.splitlines() == [
        "Downloading tiny, one megabyte.",
        "Download 50 percent done.",
        "tiny is installed.",
    ]
    assert (home / "models" / "tiny" / "model.onnx").read_bytes() == tiny.NETWORK
    assert "licence MIT; installed." in run("models").stdout
    assert run("models", "remove", "tiny").returncode == 0
    assert installed(home) == []


@pytest.mark.parametrize(("answer", "result"), [("yes\n", ["tiny"]), ("no\n", []), ("", [])])
def test_a_download_is_asked_about_with_its_size(server, home, answer, result):
    tiny.offer(server, home)
    assert "one megabyte?" in run("models", "install", typed=answer).stdout
    assert (installed(home), len(server.starts)) == (result, len(result))


@pytest.mark.parametrize("tells_length", [True, False])
@pytest.mark.parametrize("honours_range", [True, False])
def test_a_cut_connection_is_resumed(server, home, honours_range, tells_length):
    tiny.offer(server, home)
    server.cuts = (200_000, 280_000)
    server.honours_range, server.tells_length = honours_range, tells_length
    assert fetched(home) == tiny.ZIP
    assert (server.starts[-1] > 300_000) == honours_range


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(time, "sleep", seconds.append)
    return seconds


@pytest.mark.parametrize(
    ("refusals", "expected"),
    [
        ([(429, {"Retry-After": "7"})], [7]),
        ([(503, {"Retry-After": "86400"})], [60]),
        ([(502, {}), (500, {})], [2, 4]),
        ([None, None], [2, 4]),
    ],
)
def test_a_busy_server_is_waited_for(server, home, waits, refusals, expected):
    tiny.offer(server, home)
    server.refusals, server.cuts = list(refusals), (200_000,)
    assert (fetched(home), waits) == (tiny.ZIP, expected)


@pytest.mark.usefixtures("waits")
@pytest.mark.parametrize(("status", "tries"), [(503, 3), (404, 1)])
def test_only_a_passing_fault_is_tried_again(server, home, status, tries):
    tiny.offer(server, home)
    server.status = status
    with pytest.raises(TroubleError) as raised:
        fetched(home)
    assert raised.value.part == part("download-refused", name="tiny", status=str(status))
    assert len(server.starts) == tries


@pytest.mark.parametrize(
    ("fault", "cause"),
    [({"status": 503}, "status 503"), (SIGN_IN | {"kind": "text/html"}, "web page")],
)
def test_a_later_try_goes_on_from_where_the_last_gave_up(server, home, fault, cause):
    tiny.offer(server, home)
    server.cuts = (300_000, 0)
    assert_refused(install(), "connection")
    healthy = {name: getattr(server, name) for name in fault}
    vars(server).update(fault)
    assert_refused(install(), cause)
    assert not (home / "models" / "tiny").exists()
    vars(server).update(healthy)
    assert install().returncode == 0
    assert server.starts[-1] > 200_000


@pytest.mark.parametrize("tells_length", [True, False])
def test_a_page_that_does_not_say_what_it_is_costs_nothing(server, home, tells_length):
    tiny.offer(server, home)
    partial = home / "models" / ".tiny.partial" / "model.zip.part"
    partial.parent.mkdir(parents=True)
    partial.write_bytes(tiny.ZIP[:1000])
    vars(server).update(SIGN_IN, tells_length=tells_length)
    with pytest.raises(TroubleError):
        fetched(home)
    assert partial.read_bytes() == tiny.ZIP[:1000]


@pytest.mark.parametrize(
    ("fault", "checksum", "cause"),
    [
        ({"body": tiny.ZIP[::-1]}, True, "not the right file"),
        ({"body": tiny.ZIP.replace(tiny.NETWORK[900:909], b"corrupted")}, False, "not the right"),
        ({"body": zipped({"readme": "hello"})}, False, "not the right file"),
        ({"body": zipped(tiny.FILES | {"model.onnx": NOISE})}, False, "does not work"),
        ({"body": b"<html>Sign in", "kind": "text/html"}, True, "web page"),
        ({"status": 404}, True, "status 404"),
        ({"body": zipped(tiny.FILES | {"../escaped": ""})}, False, "outside its own folder"),
    ],
)
def test_a_bad_download_installs_nothing(server, home, fault, checksum, cause):
    tiny.offer(server, home, checksum=checksum)
    vars(server).update(fault)
    assert_refused(install(), cause)
    assert installed(home) == []


def test_vosk_is_free_to_crash_at_a_zip_of_random_bytes(server, home):
    server.offer(home, zipped({"model/am/final.mdl": NOISE, "model/conf/model.conf": ""}))
    assert_refused(run("models", "install", "vosk-en"), "does not work")
    assert installed(home) == []


@pytest.mark.needs("posix")
def test_a_disk_that_takes_no_more(server, home):
    tiny.offer(server, home)
    assert_refused(install(preexec_fn=files_of_at_most(100_000)), "can't be installed")
    assert not (home / "models" / "tiny").exists()


def test_install_with_no_network_and_keep_it_against_a_bad_copy(server, home, tmp_path):
    tiny.offer(server, home)
    (tmp_path / "model.zip").write_bytes(tiny.ZIP)
    assert install("--from", tmp_path / "model.zip").returncode == 0
    (home / "models" / "tiny").rename(tmp_path / "copy")
    assert install("--from", "copy", cwd=tmp_path).returncode == 0
    assert_refused(install("--from", tmp_path / "nowhere"), "no file or folder")
    tiny.lay_out(tmp_path / "half", **{"model.onnx": tiny.NETWORK[:300_000]})
    assert_refused(install("--from", tmp_path / "half"), "does not work")
    assert (home / "models" / "tiny" / "model.onnx").read_bytes() == tiny.NETWORK
    assert (installed(home), server.starts) == (["tiny"], [])


def test_an_unknown_model():
    assert_refused(run("models", "install", "klingon"), "no model called klingon", "whisper-base")


@pytest.mark.parametrize("name", BUILT_IN)
def test_everything_in_the_catalogue_is_pinned(name):
    entry = BUILT_IN[name]
    assert all("==" in package for package in entry.get("packages", []))
    for source in entry.get("files", []):
        assert re.search(r"/resolve/[0-9a-f]{40}/|-\d+\.\d+\.zip$", source["url"])
        assert entry["version"] in source["url"]
        assert source["bytes"] > 0
        assert len(source["sha256"]) == 64


@pytest.mark.parametrize(
    ("name", "entry", "cause"),
    [
        ("mine", 3, "got `int`"),
        ("mine", {"use": "vosk", "licence": "", "megabytes": 1}, "missing required field `files`"),
        ("mine", OUT_OF_THE_WAY | {"use": "library"}, "missing required field `packages`"),
        ("mine", OUT_OF_THE_WAY | {"use": "dancing"}, ".use"),
        ("mine", OUT_OF_THE_WAY | {"languages": "en"}, ".languages"),
        ("mine", OUT_OF_THE_WAY | {"files": [{"url": "nowhere://none/.."}]}, "nowhere://none/.."),
        ("mine", OUT_OF_THE_WAY | {"files": [{"url": "nowhere://none/a", "sha": ""}]}, "`sha`"),
        ('"../mine"', OUT_OF_THE_WAY, ".name"),
    ],
)
def test_a_bad_entry_is_named_with_its_fault(home, name, entry, cause):
    write_catalogue(home, {name: entry})
    assert_refused(run("models"), "mine in", "models.toml", cause)


def test_an_entry_may_have_keys_of_its_own(home):
    write_catalogue(home, {"mine": OUT_OF_THE_WAY | {"note": "Mine", "folder": "elsewhere"}})
    assert Catalogue(Home(home)).named("mine").folder == home / "models" / "mine"


def test_an_extra_model_is_offered_only_after_the_others(home):
    extra = moved(BUILT_IN["minilm-multilingual"], "nowhere://none/")
    write_catalogue(home, {"minilm-multilingual": extra})
    offers = [Catalogue(Home(home)).lacking_for_hearing("fr")]
    write_catalogue(home, {"minilm-multilingual": extra, "whisper-base": OUT_OF_THE_WAY})
    offers.append(Catalogue(Home(home)).lacking_for_hearing("fr"))
    assert [[m.name for m in each] for each in offers] == [
        ["whisper-base"],
        ["minilm-multilingual"],
    ]
