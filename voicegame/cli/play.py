"""`voicegame play`."""

from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace
from threading import Timer

from voicegame.dialog.dialog import Dialog
from voicegame.dialog.stages.start import Start
from voicegame.dialog.stages.welcome import SCREEN_READER_OFFER
from voicegame.dialog.station import Station
from voicegame.runtime.display import has_terminal
from voicegame.runtime.environment import Environment
from voicegame.runtime.inbox import Inbox
from voicegame.runtime.loop import Loop
from voicegame.runtime.output import Output
from voicegame.runtime.own_seat import OwnSeat
from voicegame.runtime.starting import load_records, start_for
from voicegame.speaking import screen_reader
from voicegame.storage.saves import Saves
from voicegame.understanding.guessing import Matcher

_WARM_UP_SECONDS = 3.0


def run(options: Namespace, environment: Environment, *, hosts: bool = False) -> int:
    environment.use_flags(options)
    inbox = Inbox()
    with ExitStack() as stack:
        saves = stack.enter_context(closing(Saves(environment.home)))
        start = start_for(options, environment, saves, hosts=hosts)
        start = replace(start, records=load_records(environment, inbox))
        output = stack.enter_context(closing(Output(options, environment, inbox, saves.path)))
        if output.sound:
            start = replace(start, downloads=output.sound.downloadable)
            if not (start.lineup or start.resume or start.is_daily):
                start = replace(start, screen_reader_found=_finds_screen_reader(environment))
        output.post(environment.settings_file.trouble)
        dialog = _dialog(options, environment, start)
        loop = Loop(options, environment, inbox, dialog, output, saves)
        if hosts:
            loop.host(start)
        stack.enter_context(inbox.catching_signals())
        output.open_screen(OwnSeat(dialog, environment))
        status = loop.run()
    if not loop.goes_to_another_table:
        return status
    from voicegame.cli import join

    return join.run(
        Namespace(**vars(options), url=None, name=None, watch=False), environment, inbox
    )


def _dialog(options: Namespace, environment: Environment, start: Start) -> Dialog:
    settings, matcher = environment.settings_file.settings, environment.matcher()
    if options.keyboard and has_terminal():
        _warm_up_soon(matcher)
    station = Station(
        "host",
        environment.language.vocabulary,
        matcher,
        settings.preferences,
        settings.history,
        microphone=not options.keyboard,
        is_scripted=not has_terminal(),
    )
    return Dialog(station, settings.house_rules, start)


def _warm_up_soon(matcher: Matcher) -> None:
    """After the first prompt, and before most people's first sentence."""
    timer = Timer(_WARM_UP_SECONDS, matcher.warm_up)
    timer.daemon = True
    timer.start()


def _finds_screen_reader(environment: Environment) -> bool:
    told = environment.settings_file.settings.history.told
    if environment.preferences.screen_reader or told.get(SCREEN_READER_OFFER):
        return False
    return screen_reader.is_running()
