"""Fetching a model's files. Only this and `packages` use the network."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from voicegame.announcement import TroubleError
from voicegame.downloads.catalogue import Model, Source
from voicegame.downloads.errors import TryLaterError
from voicegame.downloads.stamp import checksum


class _Patient(Retry):
    def get_backoff_time(self) -> float:
        """urllib3 would make its first new try at once."""
        return float(self.backoff_factor * 2 ** len(self.history))


_RETRY = _Patient(
    total=2,
    backoff_factor=1,
    status_forcelist=(429, 500, 502, 503, 504),
    raise_on_status=False,
    retry_after_max=60,
)
_TIMEOUT_SECONDS = 20
_CHUNK = 1 << 16
_FOR_GOOD = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def fetch(model: Model, progress: Callable[[float], None]) -> None:
    """Get each file into the staging folder, going on from where an earlier try stopped.

    Raises TroubleError, or OSError for the disk.
    """
    total = sum(source.bytes or 0 for source in model.sources) or model.megabytes * 10**6
    done = 0

    def note_size(size: int) -> None:
        progress(min(1, (done + size) / total))

    for source in model.sources:
        whole = model.staging / source.name
        if not (whole.exists() and _is_right(source, whole)):
            partial = model.staging / f"{source.name}.part"
            _resume(model, source, partial, note_size)
            if not _is_right(source, partial):
                raise TroubleError("download-damaged", name=model.name)
            partial.replace(whole)
        done += _size(whole)


def _is_right(source: Source, path: Path) -> bool:
    if source.bytes not in (None, _size(path)):
        return False
    return not source.sha256 or source.sha256.lower() == checksum(path)


def _resume(model: Model, source: Source, partial: Path, progress: Callable[[int], None]) -> None:
    """`Retry` covers a request only until its reply begins, and not a reply that is cut."""
    while _size(partial) != source.bytes:
        before = _size(partial)
        try:
            _append(model, source, partial, progress)
        except requests.RequestException as error:
            if _size(partial) == before:
                raise TryLaterError("download-failed", name=model.name) from error
        else:
            # A reply that names no length seems whole when it is cut.
            if source.bytes is None or _size(partial) == before:
                return


def _append(model: Model, source: Source, partial: Path, progress: Callable[[int], None]) -> None:
    """The file only ever grows, so that no reply can cost what has already come."""
    size = _size(partial)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={size}-"} if size else {})
    with (
        _session() as session,
        session.get(source.url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply,
    ):
        if size and reply.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        start = size if reply.status_code == HTTPStatus.PARTIAL_CONTENT else 0
        _check(reply, model, source.bytes and source.bytes - start)
        repeated = size - start
        with partial.open("ab") as file:
            for chunk in reply.iter_content(_CHUNK):
                file.write(chunk[repeated:])
                repeated = max(0, repeated - len(chunk))
                if file.tell() > (source.bytes or 2 * model.megabytes * 10**6):
                    raise TroubleError("download-damaged", name=model.name)
                progress(file.tell())
    if repeated:
        raise TryLaterError("download-is-page", name=model.name)


def _session() -> requests.Session:
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
    return session


def _check(reply: requests.Response, model: Model, length: int | None) -> None:
    """Raises TroubleError for a reply that cannot be the file."""
    if not reply.ok:
        kind = TroubleError if reply.status_code in _FOR_GOOD else TryLaterError
        raise kind("download-refused", name=model.name, status=str(reply.status_code))
    if "html" in reply.headers.get("Content-Type", ""):
        raise TryLaterError("download-is-page", name=model.name)
    if length and reply.headers.get("Content-Length") not in (None, str(length)):
        raise TryLaterError("download-damaged", name=model.name)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
