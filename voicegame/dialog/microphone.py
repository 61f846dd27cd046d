"""Whether, and when, a station listens."""

from dataclasses import dataclass

from voicegame.inputs import Listening


@dataclass
class Microphone:
    works: bool
    has_worked: bool = False
    has_failed: bool = False
    """The hearing was given up, and can be tried again."""
    is_asleep: bool = False
    """After "stop listening"."""
    is_tapped: bool = False
    """Open for one command."""

    def note(self, listening: Listening) -> None:
        self.works = bool(listening.recognizers)
        self.has_worked |= self.works
        self.has_failed = listening.has_failed
