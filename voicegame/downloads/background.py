"""Models that are fetched, or checked, while a game goes on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import RLock, Thread

from voicegame.announcement import Part, TroubleError, part
from voicegame.downloads.catalogue import HEARING, Model
from voicegame.downloads.examination import examine
from voicegame.downloads.stamp import read_stamp
from voicegame.inputs import Input, Notice
from voicegame.processes.workers import Worker
from voicegame.storage.home import Home


class BackgroundDownload:
    """Calls back on other threads: `on_change` when what could be offered may have changed."""

    def __init__(
        self,
        home: Home,
        lacking: Sequence[Model],
        post: Callable[[Input], None],
        on_installed: Callable[[Model], None],
        on_change: Callable[[], None],
    ) -> None:
        self._home = home
        self._post = post
        self._on_installed = on_installed
        self._on_change = on_change
        self.lacking = lacking
        """The models that would improve the hearing."""
        self._lock = RLock()
        self._worker: Worker | None = None
        self._fetching: list[Model] = []
        self._waiting: list[Model] = []
        self._has_answered = self._is_closed = False

    @property
    def megabytes_to_offer(self) -> int:
        return sum(model.megabytes for model in self._to_offer)

    def start(self) -> None:
        self.fetch(self._to_offer)

    def fetch(self, models: Sequence[Model]) -> None:
        """After those that are already on their way."""
        with self._lock:
            for model in models:
                if not self.is_fetching(model):
                    model.note_agreement()
                    self._waiting.append(model)
            self._start_waiting()

    def is_fetching(self, model: Model) -> bool:
        with self._lock:
            return model in self._fetching or model in self._waiting

    def look_after(self, models: Sequence[Model]) -> None:
        """Go on with downloads agreed to in an earlier game, and look for damage."""
        self.fetch([model for model in models if model.staging.exists()])
        present = [m for m in models if m.folder.exists() and not self.is_fetching(m)]
        Thread(target=self._check, args=(present,), daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._worker:
                self._worker.stop()

    @property
    def _to_offer(self) -> list[Model]:
        return [m for m in self.lacking if not self.is_fetching(m) and not m.is_installed]

    def _start_waiting(self) -> None:
        if self._waiting and not self._fetching and not self._is_closed:
            self._fetching, self._waiting = self._waiting, []
            self._has_answered = False
            self._worker = Worker("voicegame.downloads.worker", self._receive)
            self._worker.send((self._home, self._fetching))

    def _receive(self, news: Part | Model | list[Part] | None) -> None:
        match news:
            case Part():
                self._post(Notice(news))
            case Model():
                self._on_installed(news)
            case list(troubles):
                self._has_answered = True
                for trouble in troubles:
                    self._post(Notice(trouble))
            case None:
                self._conclude()

    def _conclude(self) -> None:
        if not self._has_answered:
            self._post(Notice(part("download-stopped")))
        with self._lock:
            fetched, self._fetching = self._fetching, []
            self._start_waiting()
        self._on_change()
        if any(model.use in HEARING and model.is_installed for model in fetched):
            self._post(Notice(part("download-done")))

    def _check(self, models: Sequence[Model]) -> None:
        """A model from an earlier release has no stamp until it has been tried."""
        for model in models:
            if model.is_installed and not read_stamp(model.folder) and not self._is_closed:
                with suppress(TroubleError):
                    examine(self._home, model)
            if model.is_damaged:
                self._tell_of_damage(model)

    def _tell_of_damage(self, model: Model) -> None:
        is_for_hearing = model.use in HEARING
        if is_for_hearing and model not in self.lacking:
            self.lacking = [*self.lacking, model]
        self._on_change()
        words = "hearing-model-damaged" if is_for_hearing else "voice-damaged"
        self._post(Notice(part(words, name=model.name)))
