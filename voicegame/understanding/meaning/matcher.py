"""A matcher that is built when it is first needed, by whichever thread needs it."""

import logging
from collections.abc import Mapping
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from voicegame.understanding.everyday import everyday_of
from voicegame.understanding.vocabulary import Vocabulary

if TYPE_CHECKING:
    from voicegame.understanding.meaning.classifier import Classifier, Examples

_log = logging.getLogger(__name__)


class LazyMatcher:
    def __init__(
        self, vocabulary: Vocabulary, model_folder: Path | None, cache_folder: Path | None
    ) -> None:
        self._vocabulary = vocabulary
        self._untried_model = model_folder
        self._cache_folder = cache_folder
        self._classifier: Classifier | None = None
        self._examples: Examples | None = None
        self._words_lock = Lock()
        self._model_lock = Lock()

    def warm_up(self) -> None:
        self._build_from_words()
        with self._model_lock:
            self._add_model()

    def chances(self, text: str) -> Mapping[str, float]:
        self._build_from_words()
        # While another thread is busy with the sentence model, words alone give the answer.
        if self._model_lock.acquire(blocking=False):
            try:
                self._add_model()
            finally:
                self._model_lock.release()
        return self._classifier.chances(text) if self._classifier else {}

    def _build_from_words(self) -> None:
        with self._words_lock:
            everyday = everyday_of(self._vocabulary)
            if self._examples is None and any(everyday.examples.values()):
                from voicegame.understanding.meaning.classifier import Classifier, Examples

                examples = Examples(everyday)
                self._classifier = Classifier(examples, None, self._cache_folder)
                self._examples = examples

    def _add_model(self) -> None:
        folder, self._untried_model = self._untried_model, None
        if folder is None or self._examples is None:
            return
        from voicegame.understanding.meaning.classifier import Classifier
        from voicegame.understanding.meaning.encoder import Encoder

        try:
            self._classifier = Classifier(self._examples, Encoder(folder), self._cache_folder)
        except Exception:  # A damaged model can fail in any way, and words alone still work.
            _log.debug("The sentence model in %s is unusable", folder, exc_info=True)
