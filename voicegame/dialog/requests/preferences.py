"""The commands that change a preference or a house rule."""

from engine import Card, Place
from voicegame.announcement import Earcon, part
from voicegame.commands import Action, Command
from voicegame.dialog.requests import download, microphone
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.settings import CHOICES, SCALES, HouseRules, names_in

ACTIONS = frozenset({Action.SET, Action.RAISE, Action.LOWER, Action.VOICE})
_HOUSE_RULES = names_in(HouseRules)


def obey(table: Table, station: Station, command: Command) -> None:
    match command.action, *command.arguments:
        case Action.SET, "screen_reader", value:
            use_screen_reader(table, station, on=value == "on")
        case Action.SET, "send_lines", "on":
            _set(table, station, "send_lines", True)
            station.prefer(screen_reader=True)
            microphone.follow_screen_reader(station, on=True)
        case Action.SET, "tap_to_talk", value:
            microphone.use_tap_to_talk(station, on=value == "on")
        case Action.SET, str(name), str(value) if name in CHOICES:
            _set(table, station, name, CHOICES[name](value))
        case Action.SET, str(name), value:
            _set(table, station, name, value == "on")
        case Action.RAISE | Action.LOWER, str(name):
            _step(table, station, name, up=command.action is Action.RAISE)
        case Action.VOICE, "natural" if station.downloads.natural_voices:
            download.use_natural_voice(station)
        case Action.VOICE, "natural" if station.downloads.voice_megabytes:
            download.accept(station, command)
        case Action.VOICE, "natural":
            station.refuse(part("no-natural-voice"))
        case Action.VOICE, "system":
            station.prefer(voice=station.downloads.natural_voices)
            station.say(part("voice-system").sounding(Earcon.CHANGED))
        case _:
            _next_voice(station)


def use_screen_reader(table: Table, station: Station, *, on: bool) -> None:
    _set(table, station, "screen_reader", on)
    microphone.follow_screen_reader(station, on=on)


def _next_voice(station: Station) -> None:
    voices = station.speaker.voices
    if voices > 1:
        station.prefer(voice=(station.preferences.voice + 1) % voices)
        station.say(part("setting-voice"))
    else:
        station.refuse(part("only-one-voice" if voices else "no-voice-to-change"))


def _step(table: Table, station: Station, name: str, *, up: bool) -> None:
    now = getattr(table.house_rules if name in _HOUSE_RULES else station.preferences, name)
    if up:
        value = min((step for step in SCALES[name] if step > now), default=now)
    else:
        value = max((step for step in SCALES[name] if step < now), default=now)
    _set(table, station, name, value)
    if value == now:
        station.say(part("setting-at-limit"))


def _set(table: Table, station: Station, name: str, value: object) -> None:
    told = part(f"setting-{name}", value=value, place=Place("B", 3)).sounding(Earcon.CHANGED)
    if name in _HOUSE_RULES:
        table.change_rules(**{name: value})
        table.say(told)
    else:
        station.prefer(**{name: value})
        station.say(told)
    if name == "card_tones" and value:
        station.say(*(part("music").sounding(Card(step, step)) for step in (1, 5, 9)))
