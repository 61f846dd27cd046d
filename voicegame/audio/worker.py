"""The process that holds the sound devices, and opens them again when they come back."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

import numpy as np

from voicegame.audio import core_audio
from voicegame.audio.messages import Play, Played, Recorded, Status, Wanted
from voicegame.audio.samples import Samples
from voicegame.audio.sound_server import SoundServer
from voicegame.processes.workers import Link, serve

_STATUS_SECONDS = 0.5
_RETRY_SECONDS = 1.0
_RESCAN_SECONDS = 8.0


class _Devices:
    def __init__(self, link: Link, wanted: Wanted) -> None:
        """Raises OSError without PortAudio."""
        from voicegame.audio import streams

        self._streams = streams
        self._link, self._wanted = link, wanted
        self._inbox: SimpleQueue[Play | Played | Samples] = SimpleQueue()
        self._microphone: streams.Microphone | None = None
        self._speaker: streams.Speaker | None = None
        self._server = SoundServer()
        self._tried_at = self._scanned_at = monotonic()
        self._defaults = self._followed_defaults()
        """As they were when PortAudio last looked."""

    def run(self) -> None:
        Thread(target=self._take_orders, daemon=True).start()
        self._open()
        reported_at = 0.0
        while True:
            if monotonic() - reported_at > _STATUS_SECONDS:
                reported_at = monotonic()
                self._report()
                self._mend()
            with suppress(Empty):
                self._handle(self._inbox.get(timeout=_STATUS_SECONDS / 2))

    def _take_orders(self) -> None:
        while True:
            self._inbox.put(self._link.receive())

    def _handle(self, item: Play | Played | Samples) -> None:
        if isinstance(item, Play) and self._speaker:
            self._speaker.play(item)
        elif isinstance(item, Play | Played):
            self._link.send(Played(item.number))
        elif self._microphone and len(block := self._microphone.converted(item)):
            played = self._speaker.reference(len(block)) if self._speaker else np.zeros_like(block)
            if not self._is_deaf:
                self._link.send(Recorded(block, played))

    def _report(self) -> None:
        microphone, speaker = (bool(it and it.works) for it in (self._microphone, self._speaker))
        server, wanted = self._server, self._wanted
        self._link.send(
            Status(
                microphone and not self._is_deaf,
                speaker and not (server.has_lost_speaker and not wanted.speaker_name),
                speaker_route="" if wanted.speaker_name else self._speaker_route,
            )
        )

    @property
    def _speaker_route(self) -> str:
        return self._server.speaker or str(self._defaults.get("output") or "")

    def _followed_defaults(self) -> dict[str, int]:
        """Of the devices for which the player has chosen none by name."""
        wanted = self._wanted
        followed = {
            "input": wanted.microphone and not wanted.microphone_name,
            "output": wanted.speaker and not wanted.speaker_name,
        }
        return {kind: core_audio.default_device(kind) for kind in followed if followed[kind]}

    @property
    def _is_deaf(self) -> bool:
        return self._server.has_lost_microphone and not self._wanted.microphone_name

    def _open(self) -> None:
        wanted = self._wanted
        if wanted.speaker and not self._speaker:
            with suppress(OSError):
                self._speaker = self._streams.Speaker(wanted.speaker_name, self._inbox.put)
        if wanted.microphone and not self._microphone:
            with suppress(OSError):
                self._microphone = self._streams.Microphone(wanted.microphone_name, self._inbox.put)
        self._tried_at = monotonic()

    def _mend(self) -> None:
        wanted = self._wanted
        self._close(only_broken=True)
        are_open = (bool(self._microphone), bool(self._speaker))
        has_moved = self._followed_defaults() != self._defaults
        if are_open == (wanted.microphone, wanted.speaker) and not has_moved:
            return
        is_idle = not self._speaker or self._speaker.is_idle
        nothing_works = not self._microphone and not self._speaker
        if monotonic() - self._tried_at < _RETRY_SECONDS or not is_idle:
            return
        if has_moved or nothing_works or monotonic() - self._scanned_at > _RESCAN_SECONDS:
            # PortAudio sees a new device only when it starts afresh, which closes every stream.
            self._close(only_broken=False)
            self._defaults = self._followed_defaults()
            self._streams.rescan()
            self._scanned_at = monotonic()
        self._open()

    def _close(self, *, only_broken: bool) -> None:
        if self._microphone and not (only_broken and self._microphone.works):
            self._microphone.close()
            self._microphone = None
        if self._speaker and not (only_broken and self._speaker.works):
            self._speaker.close()
            self._speaker = None


def _main(link: Link) -> None:
    wanted = link.receive()
    try:
        devices = _Devices(link, wanted)
    except (OSError, ImportError):
        link.send(Status(library=False))
    else:
        devices.run()


if __name__ == "__main__":
    serve(_main)
