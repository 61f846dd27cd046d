"""Builds everything in `models/` but the catalogue, and the recognisers' weights."""

import argparse
import os
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import Any

from benchmarks.setups import SETUPS, whisper_folder
from training import weighing
from training.clips import ORDERS
from training.steps import build_model, clips_for, examples, fit, people, use_one_thread
from training.whisper_graphs import write_graphs
from voicegame.hearing.graphs import MODELS
from voicegame.hearing.trained import HEAD, SMALL

_CORES = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    os.environ["OMP_NUM_THREADS"] = "1"
    write_graphs(whisper_folder(), MODELS / "whisper")
    # A new process for each job, since Piper's espeak breaks when it is started a second time.
    with ProcessPoolExecutor(_CORES, initializer=use_one_thread, max_tasks_per_child=1) as pool:
        jobs: list[Future[Any]] = [pool.submit(examples, seed), pool.submit(people, seed)]
        jobs += [pool.submit(clips_for, order, seed) for order in ORDERS]
        for job in jobs:
            job.result()
        [*pool.map(partial(build_model, seed=seed), (SMALL, HEAD))]
        fits = pool.map(partial(fit, seed=seed), SETUPS)
        weighing.write({name: table for each in fits for name, table in each.items()})


if __name__ == "__main__":
    main()
