"""Models that are fetched while a game goes on."""

from collections.abc import Callable, Sequence

from voicegame.announcement import Part, part
from voicegame.downloads.catalogue import Model
from voicegame.inputs import Input, Notice
from voicegame.storage.home import Home
from voicegame.workers import Worker


class BackgroundDownload:
    """Goes on at once with those agreed to in an earlier game. Calls back on another thread."""

    def __init__(
        self,
        home: Home,
        lacking: Sequence[Model],
        post: Callable[[Input], None],
        on_installed: Callable[[], None],
        on_finished: Callable[[], None],
    ) -> None:
        self._home = home
        self._post = post
        self._on_installed = on_installed
        self._on_finished = on_finished
        self.lacking = lacking
        self._worker: Worker | None = None
        self._fetch([model for model in lacking if model.staging.exists()])

    @property
    def megabytes_to_offer(self) -> int:
        return sum(model.megabytes for model in self._to_offer)

    def start(self) -> None:
        self._fetch(self._to_offer)

    def close(self) -> None:
        if worker := self._worker:
            worker.stop()

    @property
    def _to_offer(self) -> list[Model]:
        return [] if self._worker else [m for m in self.lacking if not m.is_installed]

    def _fetch(self, models: Sequence[Model]) -> None:
        def receive(news: Part | Model | None) -> None:
            if isinstance(news, Part):
                self._post(Notice(news))
            elif news:
                self._on_installed()
            else:
                self._worker = None
                self._on_finished()
                if any(model.is_installed for model in models):
                    self._post(Notice(part("download-done")))

        if models:
            self._worker = worker = Worker("voicegame.downloads.worker", receive)
            worker.send((self._home, models))
