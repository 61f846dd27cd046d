"""The steps of training.

The result of each long one is kept in `.cache/training`. Delete it to have it made again.
"""

import pickle
from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from benchmarks.setups import NO_DOWNLOAD, WHISPER, listener, whisper_folder
from benchmarks.voices import CACHE
from training import learning, networks, weighing
from training.clips import ORDERS_FOR, Clip, Order, synthetic_clips
from training.examples import GRAMMAR, Example, tuning_examples
from training.models import PARTS, lessons, train
from training.recordings import real_clips
from voicegame.hearing.graphs import MODELS
from voicegame.hearing.joining import Search
from voicegame.hearing.recognizers.whisper import network
from voicegame.hearing.trained import SMALL

_T = TypeVar("_T")
_SHRINKAGE = {WHISPER: 0.3, NO_DOWNLOAD: 0.01}
# Letters are mistaken for each other far more often than words are.
_CAUTION = {"words": 1.0, "letters": 2.0, "sentence": 1.0}
_TABLES = {
    WHISPER: ("WHISPER", "WHISPER_AND_HEAD"),
    NO_DOWNLOAD: ("POCKETSPHINX", "POCKETSPHINX_AND_SMALL"),
}


def kept(name: str, seed: int, make: Callable[[], _T]) -> _T:
    path = CACHE.with_name("training") / str(seed) / f"{name}.pickle"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(make()))
        unfinished.rename(path)
        print(f"Made {name}.", flush=True)
    result: _T = pickle.loads(path.read_bytes())
    return result


def clips_for(order: Order, seed: int) -> list[Clip]:
    return kept(f"clips-{order}", seed, lambda: [*synthetic_clips(order, seed)])


def people(seed: int) -> list[Clip]:
    return kept("clips-real", seed, lambda: [*real_clips(whisper_folder())])


def lessons_for(name: str, part: int, seed: int) -> list[learning.Lesson]:
    def make() -> list[learning.Lesson]:
        synthetic = (clip for order in ORDERS_FOR[name] for clip in clips_for(order, seed))
        return lessons(name, part, [*people(seed), *synthetic], whisper_folder(), seed)

    return kept(f"lessons-{name}-{part}", seed, make)


def build_model(name: str, seed: int) -> None:
    parts = (lessons_for(name, part, seed) for part in range(PARTS))
    model = kept(name, seed, lambda: train(name, [*chain.from_iterable(parts)], seed))
    width = networks.BANDS if name == SMALL else networks.WHISPER_WIDTH
    learning.write(model, width, MODELS / f"{name}.onnx")


def examples(seed: int) -> list[Example]:
    return kept("examples", seed, lambda: [*tuning_examples(seed)])


def fit(setup: str, seed: int) -> dict[str, dict[str, float | weighing.Vector]]:
    # Each recogniser has signs of its own type.
    recognizer: Any = listener(setup).recognizers[-1]
    recognizer.prepare(GRAMMAR)
    heard = [e for e in examples(seed) if e.utterance.seconds <= recognizer.longest_seconds]
    signs = kept(f"signs-{setup}", seed, lambda: [recognizer.signs(e.utterance) for e in heard])
    beliefs = [recognizer.believe(each.utterance) for each in heard]
    names = next(row._fields for each in signs for row in each.values())
    weights = dict(
        zip(names, weighing.search_weights(heard, signs, _SHRINKAGE[setup]), strict=True)
    )
    searches = [recognizer.weighed(each, weights) for each in signs]
    search, joined = _TABLES[setup]
    join = partial(weighing.joined_weights, heard, beliefs=beliefs, caution=_CAUTION)
    tables = {search: weights, joined: join(searches)}
    if setup == NO_DOWNLOAD:
        tables["SMALL_ALONE"] = join([Search({})] * len(heard))
    return tables


def use_one_thread() -> None:
    network.THREADS = 1
