"""The commands that change when a station listens. Each is answered with what is now true."""

from voicegame.announcement import Earcon, part
from voicegame.commands import Action, Command
from voicegame.dialog.effects import RestartHearing
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table


def obey(_table: Table, station: Station, command: Command) -> None:
    microphone, action = station.microphone, command.action
    if action is Action.START_LISTENING and microphone.has_failed:
        microphone.is_asleep = False
        station.do(RestartHearing(station.name))
        station.remark(part("hearing-retried"))
    elif not microphone.works:
        _refuse(station)
    elif action is Action.TALK:
        _tap(station)
    elif station.preferences.tap_to_talk:
        station.remark(part("setting-tap_to_talk", value=True))
    else:
        microphone.is_asleep = action is Action.STOP_LISTENING
        told = part("stopped-listening" if microphone.is_asleep else "started-listening")
        station.remark(told.sounding(Earcon.CHANGED))


def use_tap_to_talk(station: Station, *, on: bool) -> None:
    station.prefer(tap_to_talk=on)
    station.microphone.is_asleep = False
    if station.microphone.works:
        station.say(part("setting-tap_to_talk", value=on).sounding(Earcon.CHANGED))
    else:
        _refuse(station)


def follow_screen_reader(station: Station, *, on: bool) -> None:
    """The microphone hears a screen reader, and the echo canceller cannot remove it."""
    if station.microphone.works:
        use_tap_to_talk(station, on=on)
    else:
        station.prefer(tap_to_talk=on)


def _refuse(station: Station) -> None:
    has_failed = station.microphone.has_failed
    station.refuse(part("hearing-failed" if has_failed else "no-microphone-to-use"))


def _tap(station: Station) -> None:
    if station.hears_freely:
        station.remark(part("not-tapping"))
        return
    station.microphone.is_tapped = True
    # No words: a screen reader would say them into the microphone.
    station.remark(part("music").sounding(Earcon.LISTENING))
