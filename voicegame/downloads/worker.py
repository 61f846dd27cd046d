"""The process that installs models during a game. Converting one needs memory for a moment."""

from collections.abc import Callable, Sequence

from voicegame.announcement import Part, TroubleError, part
from voicegame.downloads.catalogue import Model
from voicegame.downloads.install import install
from voicegame.processes.workers import Link, serve
from voicegame.storage.home import Home

_TOLD_PERCENT = 25
_TOLD_FROM_MEGABYTES = 100


def install_all(
    home: Home,
    models: Sequence[Model],
    tell: Callable[[Part], None],
    on_installed: Callable[[Model], None],
) -> list[Part]:
    """Tell of the progress, and return the troubles."""
    total = sum(model.megabytes for model in models)
    done = told = 0
    troubles = []

    def progress(megabytes: float) -> None:
        nonlocal told
        step = _TOLD_PERCENT if total >= _TOLD_FROM_MEGABYTES else 2 * _TOLD_PERCENT
        percent = int(100 * megabytes / max(1, total)) // step * step
        if told < percent < 100:
            told = percent
            tell(part("download-progress", percent=percent))

    for model in models:
        model.note_agreement()
    for model in models:
        try:
            install(home, model, lambda share: progress(done + share * model.megabytes))  # noqa: B023
        except TroubleError as error:
            troubles.append(error.part)
        else:
            on_installed(model)
        done += model.megabytes
    return troubles


def _main(link: Link) -> None:
    home, models = link.receive()
    link.send(install_all(home, models, link.send, link.send))


if __name__ == "__main__":
    serve(_main)
