"""The matcher of meaning. Importing this costs nothing: numpy comes with the first guess."""

from pathlib import Path

from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.vocabulary import Vocabulary


def load_matcher(
    vocabulary: Vocabulary, model_folder: Path | None, cache_folder: Path | None
) -> LazyMatcher:
    """`model_folder` holds a sentence model. Without one, words and letters alone are matched."""
    return LazyMatcher(vocabulary, model_folder, cache_folder)
