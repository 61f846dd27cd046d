"""The matcher of meaning. Importing this costs nothing: numpy comes with the first guess."""

from pathlib import Path

from voicegame.language.locales import Language
from voicegame.language.meaning.matcher import LazyMatcher


def load_matcher(
    language: Language, model_folder: Path | None, cache_folder: Path | None
) -> LazyMatcher:
    """`model_folder` holds a sentence model. Without one, words and letters alone are matched."""
    return LazyMatcher(language, model_folder, cache_folder)
