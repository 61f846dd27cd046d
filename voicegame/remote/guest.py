"""One guest, as its host knows it."""

from dataclasses import dataclass
from time import monotonic

from engine import Place
from voicegame import inputs
from voicegame.commands import LONGEST_CHAT, Action, Command
from voicegame.dialog.station import Station
from voicegame.language.locales import Language
from voicegame.language.well_formed import is_well_formed
from voicegame.remote import protocol, wire
from voicegame.remote.server import Connection


@dataclass(eq=False)
class Guest:
    token: str
    station: Station
    language: Language
    is_computer: bool = False
    connection: Connection | None = None
    last_id: int = 0
    """Of the last act that was taken."""
    last_say: int = 0
    quiet_since: float | None = None
    """None while it has something left to present."""
    timer_started: float = 0
    last_state: bytes = b""

    def inputs_of(self, message: protocol.FromGuest) -> list[inputs.Input]:
        match message:
            case protocol.Typed(line=line):
                return [inputs.Typed(line)]
            case protocol.Pressed(key=key):
                return [inputs.Pressed(key)]
            case protocol.Chosen(command=order):
                return [inputs.Chosen(self._checked(order))]
            case protocol.Chat(text=text):
                return [inputs.Chosen(Command(Action.CHAT, (text[:LONGEST_CHAT],)))]
            case protocol.Heard():
                return [self._heard(message)]
            case protocol.Placed(place=place, version=version):
                return [inputs.PlaceHeard(Place.parse(place), version)]
            case protocol.Noise(seconds=None):
                return [inputs.SoundBegan()]
            case protocol.Noise(seconds=seconds, loud=loud, notes=notes):
                return [inputs.SoundEnded(seconds or 0, loud, notes)]
            case protocol.Quiet(number=number) if number == self.last_say:
                self.quiet_since = monotonic()
                return [inputs.Quiet(number)]
            case protocol.Put(question=number):
                return [inputs.QuestionPut(number)]
            case protocol.Devices():
                return [
                    inputs.Listening(("guest",) if message.microphone else ()),
                    inputs.Speaking(message.voices),
                    inputs.Downloadable(natural_voices=message.natural_voices),
                ]
            case protocol.Bye():
                return [inputs.Leaving()]
        return []

    def _checked(self, order: protocol.Order) -> Command:
        command = wire.command_of(order)
        is_sound = is_well_formed(command, self.station.vocabulary)
        return command if is_sound else Command(Action.CHATTER)

    def _heard(self, heard: protocol.Heard) -> inputs.Heard:
        commands = tuple(map(self._checked, heard.commands))
        if any(command.action is Action.CHATTER for command in commands):
            commands = ()
        return inputs.Heard(
            "",
            commands,
            ask=heard.ask,
            doubtful=heard.doubtful,
            lettered=heard.lettered,
            version=heard.version,
            is_clear=heard.is_clear,
            is_for_game=heard.is_for_game,
            time=monotonic(),
        )
