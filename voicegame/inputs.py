"""Everything that can happen to the conversation."""

from dataclasses import dataclass
from datetime import date

from engine import Place
from voicegame.announcement import Part
from voicegame.commands import Command
from voicegame.records import Notes


@dataclass(frozen=True)
class Typed:
    line: str


@dataclass(frozen=True)
class Pressed:
    """A key on an empty line: a character, or a name such as `left` or `escape`."""

    key: str


@dataclass(frozen=True)
class Chosen:
    """A button on a guest's page."""

    command: Command


@dataclass(frozen=True)
class LineFilled:
    """The line being typed was replaced as a whole: completed, recalled, pasted or cleared."""

    line: str


@dataclass(frozen=True)
class Heard:
    """Speech, with no commands when it was not understood."""

    text: str
    commands: tuple[Command, ...] = ()
    ask: bool = False
    doubtful: bool = False
    """The asking is due to poor hearing, and not to the rules."""
    lettered: bool = False
    version: int = 0
    """That of the Situation when the speech began."""
    is_clear: bool = False
    """Somebody near the microphone spoke words, understood or not."""
    is_for_game: bool = False
    """It was probably said to the game, even if it was not understood."""
    time: float = 0.0
    """When it arrived, in seconds from any start."""
    sure: int = 0
    """How many of the first commands need no question, though a later one does."""
    is_partial: bool = False
    """The sentence seems to ask for something more, which was not understood."""

    @property
    def acts(self) -> tuple[Command, ...]:
        return self.commands[: self.sure] if self.ask else self.commands

    @property
    def asks(self) -> tuple[Command, ...]:
        return self.commands[len(self.acts) :]


@dataclass(frozen=True)
class PlaceHeard:
    """A place that will be flipped unless the speaker goes on. A Heard always follows."""

    place: Place
    version: int = 0


@dataclass(frozen=True)
class SoundBegan:
    """Somebody makes a sound, of any kind."""


@dataclass(frozen=True)
class SoundEnded:
    seconds: float
    loud: bool
    notes: Notes = ()
    """Of a song or a hum with a clear tune."""


@dataclass(frozen=True)
class Elapsed:
    """The game has been quiet for as long as the dialog's patience."""


@dataclass(frozen=True)
class Notice:
    """News from a device or a file, for the players."""

    part: Part


@dataclass(frozen=True)
class Listening:
    """The microphone is heard by these recognisers; by none when it is lost."""

    recognizers: tuple[str, ...]
    has_failed: bool = False
    """It is the hearing that has stopped, and not the microphone."""


@dataclass(frozen=True)
class Speaking:
    """The game speaks, and has this many voices to choose from; none when it cannot speak."""

    voices: int


@dataclass(frozen=True)
class Quiet:
    """All has been said, up to the announcement with this ticket. It starts the dialog's timer."""

    ticket: int


@dataclass(frozen=True)
class QuestionPut:
    """The last sentence of a question has begun, so it can be answered."""

    number: int


@dataclass(frozen=True)
class LanguageUnheard:
    code: str
    name: str
    """In the language that is still spoken."""


@dataclass(frozen=True)
class Saving:
    works: bool


@dataclass(frozen=True)
class Downloadable:
    """What could be offered."""

    megabytes: int = 0
    """Of the models for hearing."""
    helps_much: bool = False
    """The one that matters most is among them."""
    voice_megabytes: int = 0
    voice_licences: tuple[str, ...] = ()
    natural_voices: int = 0
    """How many are installed already."""


@dataclass(frozen=True)
class VoiceInstalled:
    """The natural voice can now be used."""


@dataclass(frozen=True)
class NewDay:
    today: date


@dataclass(frozen=True)
class Leaving:
    """Ctrl-D; or, `at_once`, Ctrl-C or a signal."""

    at_once: bool = False


@dataclass(frozen=True)
class InputEnded:
    """Nothing more can be typed."""


Input = (
    Typed
    | Pressed
    | Chosen
    | LineFilled
    | Heard
    | PlaceHeard
    | SoundBegan
    | SoundEnded
    | Elapsed
    | Notice
    | Listening
    | Speaking
    | Quiet
    | QuestionPut
    | LanguageUnheard
    | Saving
    | Downloadable
    | VoiceInstalled
    | NewDay
    | Leaving
    | InputEnded
)
