"""Handing a seat to a bot, and taking it back."""

from engine import Level
from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.effects import Save
from voicegame.dialog.match import Match
from voicegame.dialog.table import Context

ACTIONS = frozenset({Action.AWAY, Action.BACK})


def named_seat(match: Match, command: Command) -> int | None:
    """The seat whose name ends a command."""
    named = command.arguments[-1:]
    return next((seat for seat, name in enumerate(match.names) if (name,) == named), None)


def obey(context: Context, match: Match, command: Command) -> None:
    seat = named_seat(match, command)
    if command.action is Action.AWAY:
        _hand_over(context, match, match.me if seat is None else seat)
    else:
        _take_back(context, match, seat)


def _hand_over(context: Context, match: Match, seat: int) -> None:
    player = match.record.players[seat]
    if player.bot:
        context.refuse(part("already-a-bot"))
        return
    match.change_player(seat, bot=Level.MEDIUM, away=True)
    context.do(Save(match.record))
    way_back = Command(Action.BACK, (player.name,))
    context.say(part("stand-in", name=player.name, command=way_back))


def _take_back(context: Context, match: Match, seat: int | None) -> None:
    players = match.record.players
    away = [each for each, player in enumerate(players) if player.away and seat in (None, each)]
    if len(away) > 1:
        ways_back = Command(Action.BACK, (players[away[0]].name,))
        context.refuse(part("who-is-back", command=ways_back))
    elif away:
        match.change_player(away[0], bot=None, away=False)
        context.do(Save(match.record))
        context.say(part("welcome-back", name=players[away[0]].name), *context.mode.prompt())
    else:
        context.refuse(
            part("nobody-away") if seat is None else part("not-away", name=players[seat].name)
        )
