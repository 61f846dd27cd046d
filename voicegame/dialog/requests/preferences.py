"""The commands that change a preference or a house rule, or ask how one stands."""

from typing import Any

from engine import Card, Place
from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Argument, Command
from voicegame.dialog.effects import ChangeLanguage
from voicegame.dialog.requests import download, microphone
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.settings import CHOICES, SCALES, SWITCHES, HouseRules, Settings, names_in

ACTIONS = (Action.SET, Action.RAISE, Action.LOWER, Action.FURTHER, Action.VOICE, Action.BY_EAR)
_HOUSE_RULES = names_in(HouseRules)
_SPEECH = "speech_volume"


def obey(table: Table, station: Station, command: Command) -> None:
    before, was_muted = _values(table, station), station.is_muted
    _change(table, station, command)
    after = _values(table, station)
    changed = {name: value for name, value in before.items() if after[name] != value}
    name = command.setting
    if name in SCALES and name in changed:
        way = Action.RAISE if after[name] > before[name] else Action.LOWER
        station.changes.last_step = Command(way, (name,))

    def put_back() -> None:
        for name, value in changed.items():
            _set(table, station, name, value)
        if station.is_muted != was_muted:
            _mute(station, on=was_muted)

    if changed or station.is_muted != was_muted:
        station.changes.note(put_back)
    else:
        station.changes.forget()


def tell(table: Table, station: Station, command: Command) -> None:
    name = str(command.setting)
    station.say(value_of(table, station, name))
    if name == _SPEECH:
        station.recall_muting()


def value_of(table: Table, station: Station, name: str) -> Part:
    return _told(name, _values(table, station)[name])


def change_language(_table: Table, station: Station, command: Command) -> None:
    code, *anyway = command.arguments
    station.changes.forget()
    station.do(ChangeLanguage(station.name, str(code), even_unheard=bool(anyway)))


def use_screen_reader(table: Table, station: Station, *, on: bool) -> None:
    _set(table, station, "screen_reader", on)
    microphone.follow_screen_reader(station, on=on)


def _change(table: Table, station: Station, command: Command) -> None:
    match command.action, *command.arguments:
        case Action.SET, str(name), value if name in SCALES:
            _set_scale(table, station, name, value)
        case Action.SET, str(name), str(value) if value in list(CHOICES.get(name, ())):
            _set(table, station, name, CHOICES[name](value))
        case Action.SET, "screen_reader", "on" | "off" as value:
            use_screen_reader(table, station, on=value == "on")
        case Action.SET, "send_lines", "on":
            _set(table, station, "send_lines", True)
            station.prefer(screen_reader=True)
            microphone.follow_screen_reader(station, on=True)
        case Action.SET, "tap_to_talk", "on" | "off" as value:
            microphone.use_tap_to_talk(station, on=value == "on")
        case Action.SET, str(name), "on" | "off" as value if name in SWITCHES:
            _set(table, station, name, value == "on")
        case Action.SET, *_:
            station.refuse(part("setting-no-such-value"))
        case Action.RAISE, name if name == _SPEECH and station.is_muted:
            _mute(station, on=False)
        case Action.RAISE | Action.LOWER, str(name):
            _step(table, station, name, up=command.action is Action.RAISE)
        case (Action.BY_EAR,):
            _set_up_for_ears(table, station)
        case (Action.FURTHER,):
            station.refuse(part("more-of-what"))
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


def _set_up_for_ears(table: Table, station: Station) -> None:
    """Plain lines suit a braille display or a screen reader, and a reminder ends a silence."""
    station.is_muted = False
    station.say(part("by-ear"))
    if not station.preferences.plain:
        station.prefer(plain=True)
        station.say(part("by-ear-lines").sounding(Earcon.CHANGED))
    if not station.preferences.reminders:
        _set(table, station, "reminders", True)
    station.say(part("by-ear-ask"))
    station.ask_again()


def _set_scale(table: Table, station: Station, name: str, wished: Argument) -> None:
    least, most = SCALES[name][0], SCALES[name][-1]
    on = _values(table, station)[name] or Settings().values[name]
    named = {"off": 0, "on": on, "most": most, "least": least or 1, "half": most // 2}
    value = named.get(str(wished), wished)
    if name == _SPEECH and value == 0:
        _mute(station, on=True)
    elif value in range(least, most + 1):
        station.is_muted &= name != _SPEECH
        _set(table, station, name, value)
    else:
        station.refuse(part("setting-range", least=least, most=most))


def _mute(station: Station, *, on: bool) -> None:
    """It is never saved, so the next run speaks."""
    station.is_muted = on
    if on:
        station.recall_muting()
    else:
        station.say(_told(_SPEECH, station.preferences.speech_volume).sounding(Earcon.CHANGED))


def _next_voice(station: Station) -> None:
    voices = station.speaker.voices
    if voices > 1:
        station.prefer(voice=(station.preferences.voice + 1) % voices)
        station.say(part("setting-voice"))
    else:
        station.refuse(part("only-one-voice" if voices else "no-voice-to-change"))


def _step(table: Table, station: Station, name: str, *, up: bool) -> None:
    now = _values(table, station)[name]
    if up:
        value = min((step for step in SCALES[name] if step > now), default=now)
    else:
        value = max((step for step in SCALES[name] if step < now), default=now)
    _set(table, station, name, value)
    if value == now:
        station.say(part("setting-at-limit"))


def _set(table: Table, station: Station, name: str, value: object) -> None:
    told = _told(name, value).sounding(Earcon.CHANGED)
    if name in _HOUSE_RULES:
        table.change_rules(**{name: value})
        table.say(told)
    else:
        station.prefer(**{name: value})
        station.say(told)
    if name == "card_tones" and value:
        station.say(*(part("music").sounding(Card(step, step)) for step in (1, 5, 9)))


def _told(name: str, value: object) -> Part:
    return part(f"setting-{name}", value=value, place=Place("B", 3))


def _values(table: Table, station: Station) -> dict[str, Any]:
    return vars(station.preferences) | vars(table.house_rules)
