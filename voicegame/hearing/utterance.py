"""One stretch of speech, cut out of the microphone's stream."""

from dataclasses import dataclass

from voicegame.audio.samples import RATE, Samples


@dataclass(frozen=True, eq=False)
class Utterance:
    samples: Samples
    """With margins, and with no long pause."""
    lead: float = 0.0
    """Seconds of margin before the speech."""
    start: float = 0.0
    """Seconds into the stream, as is `end`."""
    end: float = 0.0
    seconds: float = 0.5
    """Its length without the margins."""
    sounding: float = 0.5
    """Its length without any pause."""
    peak: float = 0.0
    """In decibels, as are the next two."""
    room: float = 0.0
    talker: float | None = None
    """The level of a voice in the background, if it had to be cut out of one."""

    @property
    def height(self) -> float:
        """Decibels above the room."""
        return self.peak - self.room

    def with_lead(self, seconds: float) -> Samples:
        """The samples, with no more than this before the speech."""
        return self.samples[round(max(0, self.lead - seconds) * RATE) :]
