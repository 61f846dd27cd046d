"""The commands that steer the conversation itself, at any stage."""

from engine import Place
from voicegame.announcement import Earcon, Either, Part, part
from voicegame.commands import Action, Command, flip
from voicegame.dialog.question import Question, Source
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.situation import Topic

_WHY_NOT = {Action.NEXT: "no-bot-waiting", Action.REMATCH: "game-not-over"}


def leave(table: Table, station: Station, _: Command) -> None:
    station.leave(is_saved=table.has_saved_game and station is table.host)


def repeat(_table: Table, station: Station, _: Command) -> None:
    station.is_muted = False
    station.repeat()


def greet(table: Table, station: Station, _: Command) -> None:
    station.is_muted = False
    station.remark(part("hello"), *_where_we_are(table, station))
    station.ask_again()


def ask_which_card(table: Table, station: Station, _: Command) -> None:
    is_due = table.stage.may_move(station)
    station.remark(*([part("which-card")] if is_due else _where_we_are(table, station)))


def ask_between(table: Table, station: Station, command: Command, source: Source) -> None:
    """For words that point at two cards, or at none."""
    places = tuple(each for each in command.arguments if isinstance(each, Place))
    if not table.stage.may_move(station):
        station.remark(*_where_we_are(table, station))
    elif places:
        words = part("which-of", places=Either(places)).sounding(Earcon.UNSURE)
        station.ask(Question(words, Topic.EITHER, tuple(map(flip, places)), source, is_guess=True))
    else:
        station.refuse(part("which-none"), part("which-card"))


def pause(table: Table, station: Station, _: Command) -> None:
    if table.stage.setting_up:
        # Nothing goes on by itself here.
        station.remark(part("take-your-time"))
        return
    table.is_paused = True
    table.remark(part("paused"))


def go_on(table: Table, station: Station, _: Command) -> None:
    table.release()
    table.remark(part("continuing"), *table.stage.prompt())
    station.ask_again()


def put_back(_table: Table, station: Station, _: Command) -> None:
    if station.changes:
        station.changes.put_back()
    else:
        station.refuse(part("nothing-to-put-back"))
        station.ask_again()


def refuse(table: Table, station: Station, command: Command) -> None:
    """For a command that this stage has no use for."""
    if table.stage.setting_up and command.action is Action.SKIP:
        station.say(part("skip-later"))
        station.ask_again()
    elif table.stage.setting_up and not table.match:
        station.refuse(part("no-game-yet"))
        table.stage.read_out(station)
    elif command.action is Action.START:
        station.remark(*_where_we_are(table, station))
    else:
        station.refuse(part(_WHY_NOT.get(command.action, "not-now")))


def _where_we_are(table: Table, station: Station) -> list[Part]:
    return [part("paused")] if table.is_paused else table.stage.what_now(station)
