"""The commands that change a setting."""

from engine import Card, Place
from voicegame.announcement import Earcon, part
from voicegame.commands import Action, Command
from voicegame.dialog.table import Context
from voicegame.settings import CHOICES, SCALES

ACTIONS = frozenset({Action.SET, Action.RAISE, Action.LOWER, Action.VOICE})


def obey(context: Context, command: Command) -> None:
    match command.action, *command.arguments:
        case Action.SET, "screen_reader", value:
            use_screen_reader(context, on=value == "on")
        case Action.SET, "send_lines", "on":
            context.change(screen_reader=True, tap_to_talk=True)
            _set(context, "send_lines", True)
        case Action.SET, str(name), str(value) if name in CHOICES:
            _set(context, name, CHOICES[name](value))
        case Action.SET, str(name), value:
            _set(context, name, value == "on")
        case Action.RAISE | Action.LOWER, str(name):
            _step(context, name, up=command.action is Action.RAISE)
        case _ if context.voices > 1:
            context.change(voice=(context.settings.voice + 1) % context.voices)
            context.say(part("setting-voice"))
        case _:
            context.refuse(part("only-one-voice" if context.voices else "no-voice-to-change"))


def use_screen_reader(context: Context, *, on: bool) -> None:
    """The microphone hears a screen reader, and the echo canceller cannot remove it."""
    _set(context, "screen_reader", on)
    context.change(tap_to_talk=on)
    if on and context.microphone:
        context.say(part("setting-tap_to_talk", value=True))


def _step(context: Context, name: str, *, up: bool) -> None:
    now = getattr(context.settings, name)
    further = [step for step in SCALES[name] if (step > now if up else step < now)]
    _set(context, name, (min if up else max)(further, default=now))
    if not further:
        context.say(part("setting-at-limit"))


def _set(context: Context, name: str, value: object) -> None:
    context.change(**{name: value})
    told = part(f"setting-{name}", value=value, place=Place("B", 3))
    context.say(told.sounding(Earcon.CHANGED))
    if (name, value) == ("card_tones", True):
        context.say(*(part("music").sounding(Card(step, step)) for step in (1, 5, 9)))
