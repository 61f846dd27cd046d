"""Who carries out each command that the stage has left."""

from collections.abc import Callable, Mapping
from functools import partial

from voicegame.commands import Action, Command
from voicegame.dialog.controls import keyboard
from voicegame.dialog.requests import (
    answers,
    download,
    glossary,
    guests,
    guide,
    help,
    microphone,
    names,
    preferences,
    records,
    remarks,
    review,
    standings,
    steering,
)
from voicegame.dialog.stages.flow import Flow
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

Handler = Callable[[Command], None]


def handlers_for(
    table: Table, station: Station, flow: Flow, keys: keyboard.Keyboard
) -> Mapping[Action, Handler]:
    """An action that is not here belongs to a stage, and has no use in the others."""

    def here(handler: Callable[[Table, Station, Command], None]) -> Handler:
        return partial(handler, table, station)

    def in_a_game(handler: Handler) -> Handler:
        return lambda command: (handler if table.match else here(steering.refuse))(command)

    def rename(command: Command) -> None:
        if station is not table.host or not flow.daily.change_player(command):
            names.obey(table, station, command)

    rows: list[tuple[tuple[Action, ...], Handler]] = [
        ((Action.HELP, Action.MORE), help.Help(table, station).obey),
        ((Action.RULES,), here(glossary.explain)),
        ((Action.MEANING,), here(glossary.explain_last)),
        ((Action.HOW,), here(help.how)),
        ((Action.SOUNDS, Action.SHAPE), here(guide.answer)),
        (answers.ACTIONS, here(answers.obey)),
        ((Action.EARLIER, Action.LATER), in_a_game(review.Review(table, station).step)),
        ((Action.TALLY, Action.RECORDS, Action.SHARE, Action.SOMEBODY_ELSE), here(records.obey)),
        ((Action.STANDING,), here(standings.tell_figure)),
        ((Action.NEWS,), here(standings.tell_news)),
        (preferences.ACTIONS, here(preferences.obey)),
        ((Action.VALUE,), here(preferences.tell)),
        ((Action.LANGUAGE,), here(preferences.change_language)),
        ((Action.STOP_LISTENING, Action.START_LISTENING, Action.TALK), here(microphone.obey)),
        ((Action.MENU, Action.SETTINGS, Action.KEYS, Action.BIND), keys.obey),
        ((Action.INVITE, Action.JOIN, Action.CHAT, Action.SAME_ROOM), here(guests.obey)),
        (
            (Action.NEW_GAME, Action.DAILY, Action.LADDER, Action.TUTORIAL),
            partial(flow.obey, station),
        ),
        ((Action.DOWNLOAD,), partial(download.accept, station)),
        (names.CHANGES, in_a_game(rename)),
        ((Action.PRONOUNCE,), partial(names.pronounce, station)),
        ((Action.QUIT,), here(steering.leave)),
        ((Action.STOP,), lambda _: None),
        ((Action.REPEAT,), here(steering.repeat)),
        ((Action.HELLO,), here(steering.greet)),
        ((Action.FLIP_AGAIN,), in_a_game(here(steering.ask_which_card))),
        ((Action.PAUSE,), here(steering.pause)),
        ((Action.CONTINUE,), here(steering.go_on)),
        ((Action.PUT_BACK,), here(steering.put_back)),
        ((Action.FACE, Action.CHATTER, Action.THANKS, Action.REFRAIN), here(remarks.acknowledge)),
        ((Action.UNKNOWN,), here(remarks.admit_ignorance)),
    ]
    return {action: handler for actions, handler in rows for action in actions}
