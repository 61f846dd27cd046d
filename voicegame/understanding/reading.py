"""What a text was taken to mean."""

from dataclasses import dataclass

from voicegame.commands import DECOYS, Action, Command

PROBABLY_FOR_GAME = 0.8
"""In company, speech that was not understood deserves a nudge from this `for_game` up."""


@dataclass(frozen=True)
class Reading:
    commands: tuple[Command, ...] = ()
    """Empty when it was not understood. It may be a decoy."""
    is_sure: bool = False
    """Act at once. Otherwise the game asks."""
    chance: float = 0.0
    for_game: float = 0.0
    """The chance that it was said to the game, and not to somebody at the table."""
    explicit: bool = False
    """A form that nobody says by chance."""
    lettered: bool = False
    """A place said with a bare letter."""

    @property
    def action(self) -> Action | None:
        return self.commands[0].action if self.commands else None

    @property
    def is_request(self) -> bool:
        """Whether there is something to do or to ask about."""
        return bool(self.commands) and self.action not in DECOYS


def by_rule(
    *commands: Command, is_sure: bool = True, explicit: bool = False, lettered: bool = False
) -> Reading:
    """A rule gives no chance of its own, so a doubtful one counts as a little better than even."""
    chance = 1.0 if is_sure else 0.6
    is_talk = commands[0].action in (Action.CHATTER, Action.FACE)
    return Reading(commands, is_sure, chance, 0.0 if is_talk else chance, explicit, lettered)
