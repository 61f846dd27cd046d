"""Rival transcripts of one sound, which share each call of the decoder."""

from collections.abc import Sequence

import numpy as np

from voicegame.audio.samples import Samples
from voicegame.hearing.recognizers.whisper.network import Network, Sound

ROOT = -1


class Tree:
    """Each token is a numbered node that sees only its own ancestors."""

    def __init__(self, network: Network, sound: Sound) -> None:
        self._network = network
        self._sound = sound
        self._past = {
            name.replace("sound", "past"): value[:, :, :0] if "keys" in name else value[:, :0]
            for name, value in sound.items()
            if name.startswith("sound")
        }
        self._paths: list[list[int]] = []
        self._waiting: list[int] = []

    def add(self, tokens: Sequence[int], parent: int) -> int:
        """Hang a run of tokens under a node; returns the last one's number."""
        for token in tokens:
            ancestors = [] if parent == ROOT else self._paths[parent]
            parent = len(self._paths)
            self._paths.append([*ancestors, parent])
            self._waiting.append(token)
        return parent

    def run(self, nodes: Sequence[int]) -> dict[int, Samples]:
        """Decode all that was added; returns the scores of what follows some of those nodes."""
        tokens, self._waiting = self._waiting, []
        first = len(self._paths) - len(tokens)
        mask = np.full((len(tokens), len(self._paths)), -1e9, np.float32)
        for row, path in enumerate(self._paths[first:]):
            mask[row, path] = 0
        feed = {
            "tokens": self._network.embed(tokens),
            "positions": np.array([len(path) - 1 for path in self._paths[first:]], np.int64),
            "mask": mask,
            "asked": np.array(nodes, np.int64) - first,
        }
        scores, *past = self._network.decoder.run(None, feed | self._sound | self._past)
        self._past = dict(zip(self._past, past, strict=True))
        return dict(zip(nodes, scores, strict=True))
