"""The changes that a station can take back with "no" or "undo that"."""

from collections.abc import Callable

from voicegame.commands import Command

WayBack = Callable[[], None]
_MOST = 20


class Changes:
    def __init__(self) -> None:
        self._by_sentence: list[list[WayBack]] = []
        self._latest: list[WayBack] = []
        self.is_fresh = False
        """Nothing has been asked for since the last one, so a bare "no" is about it."""
        self.last_step: Command | None = None
        """What "a bit more" means."""
        self.last_name: str | None = None
        """Whom a spelling is about."""

    def __bool__(self) -> bool:
        return bool(self._by_sentence)

    def begin_sentence(self) -> None:
        self._latest, self.is_fresh = [], False

    def note(self, way_back: WayBack, *, is_fresh: bool = True) -> None:
        if not self._latest:
            self._by_sentence = [*self._by_sentence[-_MOST:], self._latest]
        self._latest.append(way_back)
        self.is_fresh = is_fresh

    def put_back(self) -> None:
        """All that the last sentence changed. That is no change to be taken back in turn."""
        *earlier, latest = self._by_sentence
        for way_back in reversed(list(latest)):
            way_back()
        self._by_sentence, self.last_step = earlier, None
        self.begin_sentence()

    def forget(self) -> None:
        self._by_sentence = []
        self.begin_sentence()
