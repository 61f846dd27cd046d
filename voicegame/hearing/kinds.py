"""The kinds of utterance that the trained models tell apart."""

from enum import IntEnum, auto

from voicegame.commands import Action, Phrase

LANGUAGES = ("en", "es", "fr")
ROWS = "ABCDEFGH"
COLUMNS = 9


class Kind(IntEnum):
    OTHER = 0
    PLACE_IN_WORDS = auto()
    PLACE_IN_LETTERS = auto()
    PLACE_IN_A_SENTENCE = auto()
    TWO_PLACES = auto()
    TAKE = auto()
    PASS = auto()
    YES = auto()
    NO = auto()
    STOP = auto()
    REPEAT = auto()
    HELP = auto()


ONE_PLACE = (Kind.PLACE_IN_WORDS, Kind.PLACE_IN_LETTERS, Kind.PLACE_IN_A_SENTENCE)
SHORT_COMMANDS = {Action[kind.name]: kind for kind in Kind if kind >= Kind.TAKE}


def kind_of(phrase: Phrase | None) -> Kind:
    if phrase is None:
        return Kind.OTHER
    is_plain = not (phrase.explicit or phrase.loose)
    if not phrase.commands[0].place:
        return SHORT_COMMANDS.get(phrase.action, Kind.OTHER) if is_plain else Kind.OTHER
    if len(phrase.commands) > 1:
        return Kind.TWO_PLACES
    if not is_plain:
        return Kind.PLACE_IN_A_SENTENCE
    return Kind.PLACE_IN_LETTERS if phrase.lettered else Kind.PLACE_IN_WORDS
