"""How much of the speech corpus is heard rightly, beside a baseline.

Right is acted on at once, or rightly asked about where the game always asks. Talk holds no command,
so none should be acted on or asked about. "Nudged" is a miss that was taken to be for the game.
A baseline's `hear` shows neither nudges nor the question that a lone row draws.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks.baseline import THIS_CHECKOUT, Program, add_baseline_flag
from benchmarks.corpus import Case, real_cases, recorded, sampled
from benchmarks.setups import NO_DOWNLOAD, SETUPS, home_for, listener
from benchmarks.synthetic import synthetic_cases
from engine import Place, Rules
from engine.table import places_for
from voicegame.commands import MOVES, Action, Cost
from voicegame.situation import Situation

_LANGUAGES = ("en", "es", "fr")
_LONE_ROWS = "lone rows"
_ALWAYS_ASKED = {str(action) for action in Action if action.cost is Cost.GAME}
_PLACES: list[Place] = list(places_for(Rules(corners=True)))
_MOVES = {*map(str, _PLACES), *MOVES}


class Result(NamedTuple):
    acted: list[str]
    asked: list[str]
    is_nudged: bool = False
    text: str = ""


def by_this_checkout(setup: str, code: str, case: Case) -> Result:
    listening = listener(setup, code)
    listening.expect(case.situation)
    found = listening.hear_recording(case.sound())
    commands = [(command, command in heard.asks) for heard in found for command in heard.commands]
    # A lone row only ever draws a question.
    is_row_wanted = case.kind == _LONE_ROWS
    told = [(str(c), ask or (c.action is Action.ROW and not is_row_wanted)) for c, ask in commands]
    is_nudged = any(heard.is_clear and heard.is_for_game for heard in found)
    return _result(told)._replace(is_nudged=is_nudged, text=" | ".join(h.text for h in found))


def by_a_baseline(program: Program, home: Path, code: str, cases: Sequence[Case]) -> list[Result]:
    hearing = program.hear(home, (case.sound() for case in cases), code)
    return [Result(answer.commands, answer.unsure) for answer in hearing.answers]


def why_no_baseline(setup: str, code: str, case: Case) -> str | None:
    if code != "en" and setup == NO_DOWNLOAD:
        return "it may hear only English with no download"
    if case.situation.party:
        return "hear has no party mode"
    if case.situation != Situation():
        return "hear listens as to one player alone"
    if case.kind == _LONE_ROWS:
        return "hear does not print a lone row"
    return None


def _result(found: Sequence[tuple[str, bool]]) -> Result:
    return Result([text for text, ask in found if not ask], [text for text, ask in found if ask])


def outcome(case: Case, result: Result) -> str:
    if wrong := set(result.acted) - set(case.expect):
        return "wrong move" if wrong & _MOVES else "wrong"
    is_rightly_asked = bool(set(result.asked) & set(case.expect))
    if result.acted or (is_rightly_asked and case.expect[0] in _ALWAYS_ASKED):
        return "right"
    if result.asked:
        return "asked" if is_rightly_asked else "asked wrongly"
    return "nudged" if result.is_nudged else "missed"


def figures(cases: Sequence[Case], results: Sequence[Result]) -> str:
    counts = Counter(map(outcome, cases, results))
    if any(case.expect for case in cases):
        return _command_figures(counts)
    return _talk_figures(counts, results)


def _command_figures(counts: Counter[str]) -> str:
    wrong = counts["wrong"] + counts["wrong move"]
    return (
        f"{counts['right']} right at once, {counts['asked']} asked,"
        f" {wrong} wrong ({counts['wrong move']} of them moves)"
        f"{_those_seen(counts, 'asked wrongly', 'nudged', 'missed')}"
    )


def _talk_figures(counts: Counter[str], results: Sequence[Result]) -> str:
    acted = counts["wrong"] + counts["wrong move"]
    questions = [result.asked for result in results if result.asked and not result.acted]
    # These are counted apart, since a baseline cannot show them.
    rows = sum(all(text.startswith("row ") for text in asked) for asked in questions)
    return (
        f"{acted} acted on ({counts['wrong move']} of them moves),"
        f" {len(questions) - rows} asked about"
        f"{_those_seen(counts + Counter({_LONE_ROWS: rows}), _LONE_ROWS, 'nudged')}"
    )


def _those_seen(counts: Counter[str], *names: str) -> str:
    return "".join(f"; {counts[name]} {name}" for name in names if counts[name])


def report(name: str, cases: Sequence[Case], results: Sequence[Result], *, show: bool) -> None:
    print(f"  {name}: {figures(cases, results)}", flush=True)
    for case, result in zip(cases, results, strict=True):
        if show and (went := outcome(case, result)) != ("right" if case.expect else "missed"):
            print(f"    {went}: {case.speaker}, {case.name}, {case.expect}: {result}")


def measure(setup: str, code: str, every: Sequence[Case], options: argparse.Namespace) -> None:
    with home_for(setup) as home:
        for kind, alike in groupby(every, lambda case: case.kind):
            cases = list(alike)
            print(f"{setup}, {kind}, {len(cases)} clips", flush=True)
            results = [by_this_checkout(setup, code, case) for case in cases]
            report(THIS_CHECKOUT.name, cases, results, show=options.show)
            if not (baseline := options.baseline):
                continue
            if reason := why_no_baseline(setup, code, cases[0]):
                print(f"  {baseline.name}: none, since {reason}")
                continue
            results = by_a_baseline(baseline, home, code, cases)
            report(baseline.name, cases, results, show=options.show)


def cases_in(code: str) -> Iterator[Case]:
    if code != "en":
        yield from recorded(code)
        return
    yield from real_cases()
    for case in synthetic_cases():
        yield case
        # The table talk is heard in company, as no baseline can be.
        if case.kind == "table talk":
            yield replace(case, kind="table talk alone", situation=Situation())


def _options(sets: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument(
        "--sets", nargs="+", choices=sets, default=sets, metavar="SET", help="; ".join(sets)
    )
    parser.add_argument("--tuning", action="store_true", help="in place of the held-out speakers")
    parser.add_argument("--most", type=int, default=4000, help="clips of each set")
    parser.add_argument("--show", action="store_true", help="print each clip that went badly")
    add_baseline_flag(parser)
    return parser.parse_args()


def main() -> None:
    corpus = {code: list(cases_in(code)) for code in _LANGUAGES}
    options = _options(sorted({case.kind for every in corpus.values() for case in every}))
    for code, every in corpus.items():
        wanted = [case for case in every if case.kind in options.sets]
        part = [case for case in wanted if case.held_out != options.tuning and not case.is_learnt]
        for setup in options.setups:
            if part:
                measure(setup, code, sampled(part, options.most), options)


if __name__ == "__main__":
    main()
