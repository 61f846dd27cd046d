"""Names as a voice can say them."""

import re
import unicodedata
from collections.abc import Mapping

from voicegame.understanding.vocabulary import Vocabulary

_SYMBOLS = "So"


def spoken_form(name: str, chosen: Mapping[str, str], vocabulary: Vocabulary) -> str:
    """The form that a player chose, or else the name in letters that the voice knows."""
    if name in chosen:
        return chosen[name]
    is_latin_voice = not any(map(_is_foreign, vocabulary.slots["row"][0].spellings[0]))
    if not is_latin_voice or not any(map(_is_foreign, name)):
        return name
    from anyascii import anyascii

    latin = "".join(anyascii(each) if _is_foreign(each) else each for each in name)
    # Chinese comes as "LiMing", and an emoji as ":grinning_face:".
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[:_]", " ", latin).split()
    return " ".join(words) or name


def _is_foreign(character: str) -> bool:
    if character.isalpha():
        return "LATIN" not in unicodedata.name(character, "")
    return unicodedata.category(character) == _SYMBOLS
