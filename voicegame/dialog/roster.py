"""What a table remembers of people, beyond who is connected and who is in the game."""

from dataclasses import dataclass, field

from voicegame.dialog.station import Station


@dataclass
class Roster:
    absent: list[Station] = field(default_factory=list)
    """The guests who have neither a link nor a seat. The removed ones are among them."""
    at_host: set[str] = field(default_factory=set)
    """Those who have made a move at the host, whose seats no guest may take unasked."""
    departed: set[str] = field(default_factory=set)
    """Guests who have left. They are taken out of any game, until they are seated again."""

    def rename(self, old: str, new: str) -> None:
        self.at_host = {new if each == old else each for each in self.at_host}
        self.departed.discard(new)
