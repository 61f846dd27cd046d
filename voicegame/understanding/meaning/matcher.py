"""A matcher that is built when it is first needed, by whichever thread needs it."""

import logging
from collections.abc import Mapping
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from voicegame.commands import Command
from voicegame.understanding.vocabulary import Vocabulary

if TYPE_CHECKING:
    from voicegame.understanding.meaning.classifier import Classifier

_log = logging.getLogger(__name__)


class LazyMatcher:
    def __init__(
        self, vocabulary: Vocabulary, model: Path | None = None, cache: Path | None = None
    ) -> None:
        """`model` holds a sentence model. Without one, words and letters alone are matched."""
        self._vocabulary = vocabulary
        self._untried_model = model
        self._cache = cache
        self._classifier: Classifier | None = None
        self._lock = Lock()

    def warm_up(self) -> None:
        self.chances("")

    def chances(self, text: str) -> Mapping[Command, float]:
        return self._built().chances(text) if self._vocabulary.examples else {}

    def nearest(self, text: str, *, negated: bool) -> Mapping[Command, float]:
        return self._built().examples.nearest(text, negated=negated)

    def is_usual(self, word: str, command: Command) -> bool:
        return self._built().examples.is_usual(word, command)

    def _built(self) -> "Classifier":
        """While one thread is busy with the sentence model, words alone answer the others."""
        from voicegame.understanding.meaning.classifier import Classifier, Examples

        with self._lock:
            if self._classifier is None:
                self._classifier = Classifier(Examples(self._vocabulary), None, self._cache)
            folder, self._untried_model = self._untried_model, None
        if folder:
            from voicegame.understanding.meaning.encoder import Encoder

            try:
                examples = self._classifier.examples
                self._classifier = Classifier(examples, Encoder(folder), self._cache)
            except Exception:  # A damaged model can fail in any way, and words alone still work.
                _log.debug("The sentence model in %s is unusable", folder, exc_info=True)
        return self._classifier
