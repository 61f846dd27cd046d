"""Fetches Python packages into a folder, with the game's own pip and the player's own index."""

import sys
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue
from runpy import run_module
from threading import Thread

from voicegame.processes.workers import Link, Worker, serve

_OPTIONS = ("--no-deps", "--only-binary=:all:", "--no-compile", "--no-user", "--no-input")


def fetch_packages(packages: Sequence[str], folder: Path, wheels: Path | None = None) -> bool:
    """Whether they came. With a folder of `wheels`, it uses no network."""
    origin = ["--no-index", "--find-links", str(wheels.absolute())] if wheels else []
    arguments = ["install", *_OPTIONS, *origin, "--target", str(folder), "--", *packages]
    replies: SimpleQueue[bool | None] = SimpleQueue()
    worker = Worker("voicegame.downloads.packages", replies.put)
    worker.send(["--disable-pip-version-check", *arguments])
    try:
        return bool(replies.get())
    finally:
        worker.stop()


def _main(link: Link) -> None:
    """Like `python -m pip`, but it ends when the game does."""
    sys.argv[1:] = link.receive()
    Thread(target=link.receive, daemon=True).start()
    try:
        run_module("pip", run_name="__main__")
    except SystemExit as end:
        link.send(not end.code)


if __name__ == "__main__":
    serve(_main)
