"""Fetching a model's files. This is the only place where the game uses the network."""

import logging
import shutil
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import pooch
import requests

from voicegame.announcement import TroubleError
from voicegame.downloads.catalogue import Model, Source

_ATTEMPTS = 3
_TIMEOUT_SECONDS = 20
_CHUNK = 1 << 16


def fetch(model: Model, progress: Callable[[float], None]) -> None:
    """Get each file into the staging folder, going on from where an earlier try stopped.

    Raises TroubleError, or OSError for the disk.
    """
    pooch.get_logger().setLevel(logging.CRITICAL)
    total = sum(source.bytes or 0 for source in model.sources) or model.megabytes * 10**6
    done = 0
    for source in model.sources:
        partial = model.staging / f"{source.name}.part"

        def download(_url: str, target: str, _pooch: object) -> None:
            _resume(model, source, partial, lambda size: progress(min(1, (done + size) / total)))  # noqa: B023
            shutil.move(partial, target)  # noqa: B023

        try:
            path = pooch.retrieve(
                source.url, source.sha256, source.name, model.staging, downloader=download
            )
        except ValueError as error:
            raise TroubleError("download-damaged", name=model.name) from error
        done += Path(path).stat().st_size


def _resume(model: Model, source: Source, partial: Path, progress: Callable[[int], None]) -> None:
    """Pooch's own downloader starts again from nothing after a cut."""
    failures = 0
    while True:
        before = _size(partial)
        try:
            _append(model, source, partial, progress)
        except requests.HTTPError as error:
            status = error.response.status_code if error.response is not None else 0
            raise TroubleError("download-refused", name=model.name, status=str(status)) from error
        except requests.RequestException as error:
            failures = 0 if _size(partial) > before else failures + 1
            if failures == _ATTEMPTS:
                raise TroubleError("download-failed", name=model.name) from error
        else:
            break
    if source.bytes not in (None, _size(partial)):
        raise ValueError(source.name)


def _append(model: Model, source: Source, partial: Path, progress: Callable[[int], None]) -> None:
    size = _size(partial)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={size}-"} if size else {})
    with requests.get(source.url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
        if size and reply.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        reply.raise_for_status()
        if "html" in reply.headers.get("Content-Type", ""):
            raise TroubleError("download-is-page", name=model.name)
        with partial.open(
            "ab" if reply.status_code == HTTPStatus.PARTIAL_CONTENT else "wb"
        ) as file:
            for chunk in reply.iter_content(_CHUNK):
                file.write(chunk)
                if file.tell() > (source.bytes or 2 * model.megabytes * 10**6):
                    raise ValueError(source.name)
                progress(file.tell())


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
