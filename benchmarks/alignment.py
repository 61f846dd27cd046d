"""Where each word lies in a sound, by forced alignment. Cuts made with it are model-labelled."""

from functools import cache

import numpy as np
from pocketsphinx import Decoder

from voicegame.audio.samples import RATE, Samples, to_pcm16

_FRAME = RATE // 100


def word_spans(sound: Samples, words: str) -> list[slice]:
    """Raises RuntimeError for a word that the dictionary lacks."""
    hiss = np.random.default_rng(0).normal(0, 1e-4, len(sound)).astype(np.float32)
    aligner = _aligner()
    aligner.set_align_text(words)
    aligner.reinit_feat()
    aligner.start_utt()
    aligner.process_raw(to_pcm16(sound + hiss), full_utt=True)
    aligner.end_utt()
    spoken = (each for each in aligner.seg() or () if each.word[0] not in "<[(")
    return [slice(each.start_frame * _FRAME, (each.end_frame + 1) * _FRAME) for each in spoken]


@cache
def _aligner() -> Decoder:
    return Decoder(lm=None, bestpath=False, beam=1e-90, wbeam=1e-70, loglevel="FATAL")
