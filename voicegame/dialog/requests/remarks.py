"""A word for what asks for nothing. It is no news, so "repeat" still gives what came before."""

from textwrap import shorten

from engine import Place
from voicegame.announcement import Earcon, part
from voicegame.commands import Action, Command
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_QUOTED_LENGTH = 60


def acknowledge(table: Table, station: Station, command: Command) -> None:
    if command.action is Action.FACE:
        station.refuse(part("face-not-place", face=command.argument("face"), place=Place("B", 3)))
    else:
        station.remark(part(f"heard-{command.action}"))
    if command.action in (Action.CHATTER, Action.REFRAIN) and table.stage.has_draft:
        # Here a remark is often a wish, and "I see" would sound like granting it.
        station.remark(part("nothing-changed"))
    elif command.action is Action.CHATTER and table.stage.may_move(station):
        # It may have been a move, so the player hears that one is still awaited.
        station.remark(part("still-your-move"))
    if table.asks_yes_or_no(station):
        station.ask_again()


def admit_ignorance(table: Table, station: Station, command: Command) -> None:
    text = shorten(str(command.argument("text") or ""), _QUOTED_LENGTH, placeholder="")
    words = part("not-understood", text=text) if text else part("not-a-command")
    station.remark(words.sounding(Earcon.REFUSED))
    station.recall_muting()


def show_the_way(table: Table, station: Station) -> None:
    """After a sentence of which nothing was understood."""
    if table.asks_yes_or_no(station):
        station.remark(part("yes-or-no"))
    else:
        station.remark(*table.stage.what_now(station))
    station.ask_again()
