"""How much of the speech corpus is heard rightly, beside the last release.

Right is acted on at once, or rightly asked about where the game always asks. For a kind that holds
no command, "missed" is the good outcome, and "nudged" is a miss that was taken to be for the game.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from benchmarks.corpus import Case, real_cases, recorded, sampled
from benchmarks.release import RELEASE, ReleaseListener, release_listener
from benchmarks.setups import SETUPS, WHISPER, keep_scores, listener, whisper_folder
from benchmarks.synthetic import synthetic_cases
from engine import Place, Rules
from engine.table import places_for
from voicegame.commands import ASKED_FIRST, MOVES, Action

_OUTCOMES = ("right", "asked", "asked wrongly", "nudged", "missed", "wrong", "wrong move")
_PLACES: list[Place] = list(places_for(Rules(corners=True)))
_MOVES = {*map(str, _PLACES), *MOVES}


class Result(NamedTuple):
    acted: list[str]
    asked: list[str]
    is_nudged: bool = False
    text: str = ""


def by_this_checkout(setup: str, code: str, case: Case) -> Result:
    ears = listener(setup, code)
    ears.expect(case.situation)
    found = ears.hear_recording(case.sound())
    commands = [(command, heard.ask) for heard in found for command in heard.commands]
    # A lone row only ever draws a question.
    is_row_wanted = case.kind == "lone rows"
    told = [(str(c), ask or (c.action is Action.ROW and not is_row_wanted)) for c, ask in commands]
    is_nudged = any(heard.is_clear and heard.is_for_game for heard in found)
    return _result(told)._replace(is_nudged=is_nudged, text=" | ".join(h.text for h in found))


def by_the_release(ears: ReleaseListener, case: Case) -> Result:
    heeded = case.situation.heeded
    found = ears.hear(case.sound(), party=case.situation.party)
    return _result([each for each in found if each[0] not in set(Action) - heeded])


def _result(found: Sequence[tuple[str, bool]]) -> Result:
    return Result([text for text, ask in found if not ask], [text for text, ask in found if ask])


def outcome(case: Case, result: Result) -> str:
    if wrong := set(result.acted) - set(case.expect):
        return "wrong move" if wrong & _MOVES else "wrong"
    is_rightly_asked = bool(set(result.asked) & set(case.expect))
    if result.acted or (is_rightly_asked and case.expect[0] in ASKED_FIRST):
        return "right"
    if result.asked:
        return "asked" if is_rightly_asked else "asked wrongly"
    return "nudged" if result.is_nudged else "missed"


def report(title: str, hear: Callable[[Case], Result], cases: list[Case], *, show: bool) -> None:
    for kind, alike in groupby(cases, lambda case: case.kind):
        counts: Counter[str] = Counter()
        for case in alike:
            result = hear(case)
            counts[name := outcome(case, result)] += 1
            if show and name != ("right" if case.expect else "missed"):
                print(f"  {name}: {case.speaker}, {case.name}, {case.expect}: {result}")
        figures = ", ".join(f"{counts[name]} {name}" for name in _OUTCOMES if counts[name])
        print(f"{title}, {kind}: {counts.total()} clips: {figures}", flush=True)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--kinds", nargs="+", default=[""], help="only kinds that hold these texts")
    parser.add_argument("--tuning", action="store_true", help="in place of the held-out speakers")
    parser.add_argument("--most", type=int, default=4000, help="clips of each kind")
    parser.add_argument("--most-for-release", type=int, default=4000, help="the first of those")
    parser.add_argument("--keep-scores", action="store_true", help="use and keep Whisper's scores")
    parser.add_argument("--show", action="store_true", help="print each clip that went badly")
    return parser.parse_args()


def main() -> None:
    options = _options()
    for code in ("en", "es", "fr"):
        every = [*real_cases(), *synthetic_cases()] if code == "en" else recorded(code)
        wanted = [case for case in every if any(kind in case.kind for kind in options.kinds)]
        part = [case for case in wanted if case.held_out != options.tuning]
        for setup in options.setups:
            if not part or (code != "en" and setup != WHISPER):
                continue
            if options.keep_scores:
                keep_scores(setup, code)
            hear = partial(by_this_checkout, setup, code)
            report(setup, hear, sampled(part, options.most), show=options.show)
            if fewer := sampled(part, min(options.most, options.most_for_release)):
                with release_listener(code, whisper_folder(setup)) as ears:
                    report(f"{RELEASE} {setup}", partial(by_the_release, ears), fewer, show=False)


if __name__ == "__main__":
    main()
