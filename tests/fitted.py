"""Matchers of meaning that are fitted once, for every test.

Each new game's folder would spend seconds on that, and far longer while five tests start at once.
"""

import os
from pathlib import Path

from benchmarks.room import MODELS
from voicegame.language import find_language
from voicegame.understanding.meaning.matcher import LazyMatcher

FITTED = MODELS.with_name("fitted")


def fit_matchers():
    sentence_model = MODELS / "minilm-en"
    for code in ("en", "es", "fr"):
        model = sentence_model if code == "en" and sentence_model.is_dir() else None
        LazyMatcher(find_language(code).vocabulary, model, FITTED).warm_up()


def lend_matchers(home: Path):
    if os.name == "posix":
        (home / "cache").mkdir()
        for path in FITTED.iterdir():
            (home / "cache" / path.name).symlink_to(path)
