"""Whether a command from another device is one that words, keys or a menu could have given."""

from collections.abc import Callable, Mapping

from engine import MAX_SEATS, Card, Place
from voicegame.commands import LONGEST_CHAT, Action, Argument, Command
from voicegame.understanding.vocabulary import Template, Vocabulary

_LONGEST_NAME = 100


def _is_text(argument: Argument, longest: int = _LONGEST_NAME) -> bool:
    return isinstance(argument, str) and len(argument) <= longest


_FITS: Mapping[str, Callable[[Argument], bool]] = {
    "{place}": lambda argument: isinstance(argument, Place),
    "{face}": lambda argument: isinstance(argument, Card),
    "{row}": lambda argument: argument in tuple("ABCDEFGH"),
    "{number}": lambda argument: argument in range(10),
    **dict.fromkeys(("{name}", "{new}", "{letters}"), _is_text),
}


def is_well_formed(command: Command, vocabulary: Vocabulary) -> bool:
    if command.action is Action.CHAT:
        return all(_is_text(each, LONGEST_CHAT) for each in command.arguments)
    templates = (each for each in vocabulary.templates if each.action is command.action)
    return any(_fits(command, template) for template in templates)


def _fits(command: Command, template: Template) -> bool:
    fixed = command.arguments[: len(template.fixed)]
    rest = command.arguments[len(template.fixed) :]
    if tuple(map(str, fixed)) != template.fixed:
        return False
    slots = [word for word in template.words if word.startswith("{")]
    if slots == ["{names}"]:
        return 0 < len(rest) <= MAX_SEATS and all(map(_is_text, rest))
    if len(slots) != len(rest) or not _FITS.keys() >= set(slots):
        return False
    return all(_FITS[slot](argument) for slot, argument in zip(slots, rest, strict=True))
