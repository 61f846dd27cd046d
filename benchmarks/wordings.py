"""Everyday wordings and table talk as text, beside the release that knew only its exact phrases.

Rows whose CRC-32 is even are for tuning, and `--tuning` lists their misses. The odd ones are held
out: they give the figures, and are never printed.
"""

import argparse
import csv
import json
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.corpus import SPEECH
from benchmarks.room import MODELS
from voicegame.commands import DECOYS, MOVES, YES_OR_NO, Action
from voicegame.language import Language, find_language
from voicegame.situation import IN_PLAY, Situation, Topic
from voicegame.understanding.everyday import Everyday
from voicegame.understanding.interpreter import PROBABLY_FOR_GAME, Interpreter, Reading
from voicegame.understanding.meaning import load_matcher
from voicegame.understanding.words import folded, split

PHRASES = SPEECH.with_name("phrases")
BASELINE = "a92bfa6"
SENTENCE_MODEL = MODELS / "minilm-en"

_PLAYING = Situation(names=("Ada", "Ben"))
_SETTING_UP = Situation(setting_up=True, heeded=frozenset(Action) - MOVES, topic=Topic.PLAYERS)
_ASKED_IN_COMPANY = replace(_PLAYING, in_company=True)
_IN_COMPANY = replace(_PLAYING, heeded=IN_PLAY - YES_OR_NO, in_company=True)
# Run in the old release's folder. Its "did you mean" counts as a question.
_BASELINE_PROGRAM = """
import json, sys
from types import SimpleNamespace as Bag
from voicegame.dialog.reading import Reader
from voicegame.language import find_language

mode = Bag(match=Bag(names=("Ada", "Ben")))
reader = Reader(Bag(vocabulary=find_language(sys.argv[1]).vocabulary, mode=mode))
for text in json.load(sys.stdin):
    exact = reader.commands(text)
    commands = exact or dict(reader.complaint(text).arguments).get("command", ())
    print(json.dumps([[[c.action, str(c)] for c in commands], bool(exact)]))
"""


@dataclass(frozen=True)
class Row:
    text: str
    expect: str
    """Commands as `hear --json` writes them, with " + " between. Empty for table talk."""
    stage: str = ""


@dataclass(frozen=True)
class Outcome:
    commands: str
    action: Action | None
    acts: bool
    nudges: bool = False


Reader = Callable[[Sequence[Row], Situation | None], list[Outcome]]
"""With a situation the rows are overheard speech, and with none they are typed."""


def rows_of(path: Path, *, tuning: bool) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [Row(row["text"], row["expect"] or "", row.get("stage") or "") for row in table]
    return [row for row in rows if (zlib.crc32(row.text.encode()) % 2 == 0) == tuning]


def baseline(folder: Path, code: str) -> Reader:
    top = Path(__file__).parents[1]
    archive = subprocess.check_output(["git", "archive", BASELINE], cwd=top)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    (folder / "locales").rename(folder / "voicegame" / "locales")

    def read(rows: Sequence[Row], situation: Situation | None) -> list[Outcome]:
        texts = json.dumps([row.text for row in rows])
        program = [sys.executable, "-c", _BASELINE_PROGRAM, code]
        lines = subprocess.check_output(program, input=texts, cwd=folder, text=True).splitlines()
        outcomes = []
        for commands, is_exact in map(json.loads, lines):
            action = Action(commands[0][0]) if commands else None
            is_unheard = situation and not (is_exact and action in situation.heeded)
            if action in DECOYS or is_unheard:
                commands, action = [], None
            said = " + ".join(command for _, command in commands)
            outcomes.append(Outcome(said, action, bool(action and is_exact)))
        return outcomes

    return read


def present(language: Language, model: Path | None) -> Reader:
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    matcher = load_matcher(language.vocabulary, model, None)
    matcher.warm_up()
    seconds, megabytes = time.process_time() - start, (process.memory_info().rss - memory) / 1e6
    print(f"Built with no cache in {seconds:.1f} s of CPU, holding {megabytes:.0f} MB more.")
    interpreter = Interpreter(language.vocabulary, matcher)

    def read(rows: Sequence[Row], situation: Situation | None) -> list[Outcome]:
        outcomes, delays = [], []
        for row in rows:
            now = situation or (_SETTING_UP if row.stage else _PLAYING)
            start = time.process_time()
            outcomes.append(_outcome(interpreter.read(row.text, now, typed=not situation)))
            delays.append(time.process_time() - start)
        if situation == _IN_COMPANY:
            print(f"    a median of {1000 * median(delays):.1f} ms of CPU for each")
        return outcomes

    return read


def _outcome(reading: Reading) -> Outcome:
    if not reading.is_request:
        return Outcome("", None, False, reading.for_game >= PROBABLY_FOR_GAME)
    return Outcome(" + ".join(map(str, reading.commands)), reading.action, reading.is_sure)


def report_requests(rows: Sequence[Row], read: Reader, known: set[str], *, listing: bool) -> None:
    results = list(zip(rows, read(rows, None), strict=True))
    right = [(row, outcome) for row, outcome in results if outcome.commands == row.expect]
    missed = [(row, outcome) for row, outcome in results if outcome.commands != row.expect]
    new = [row for row in rows if folded(split(row.text)) not in known]
    new_right = [row for row, _ in right if row in new]
    print(
        f"    understood {_share(len(right), len(rows))},"
        f" at once {_share(sum(outcome.acts for _, outcome in right), len(rows))},"
        f" acted on wrongly {_share(sum(outcome.acts for _, outcome in missed), len(rows))};"
        f" of those that are not examples, {_share(len(new_right), len(new))}"
    )
    playing = [row for row in rows if not row.stage]
    for name, situation in (("alone", _PLAYING), ("in company", _ASKED_IN_COMPANY)):
        outcomes = zip(playing, read(playing, situation), strict=True)
        count = sum(outcome.commands == row.expect for row, outcome in outcomes)
        print(f"    as a faultless transcript, {name}: understood {_share(count, len(playing))}")
    _list(missed if listing else [])


def report_talk(rows: Sequence[Row], read: Reader, known: set[str], *, listing: bool) -> None:
    results = list(zip(rows, read(rows, _IN_COMPANY), strict=True))
    answered = [(row, outcome) for row, outcome in results if outcome.action or outcome.nudges]
    moves = [outcome for _, outcome in answered if outcome.action in MOVES]
    alone = list(zip(rows, read(rows, replace(_IN_COMPANY, in_company=False)), strict=True))
    made_alone = [(row, each) for row, each in alone if each.action in MOVES and each.acts]
    print(
        f"    in company: answered {_share(len(answered), len(rows))},"
        f" moves made {sum(move.acts for move in moves)},"
        f" asked about {sum(not move.acts for move in moves)};"
        f" alone: answered {_share(sum(bool(each.action) for _, each in alone), len(rows))},"
        f" moves made {len(made_alone)};"
        f" {sum(folded(split(row.text)) in known for row in rows)} rows are examples"
    )
    _list([*answered, *made_alone] if listing else [])


def _list(results: Sequence[tuple[Row, Outcome]]) -> None:
    for row, outcome in results:
        print(f"      {row.text} [{row.expect}]: {outcome.commands}{'' if outcome.acts else '?'}")


def _share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / max(total, 1):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(PHRASES.glob("*.tsv")))
    parser.add_argument("--lang", default="en")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--only", choices=[BASELINE, "words", "model"], action="append")
    options = parser.parse_args()
    language = find_language(options.lang)
    examples = Everyday(language.vocabulary).all_examples.values()
    known = {folded(split(line)) for lines in examples for line in lines}
    with TemporaryDirectory() as folder:
        readers: dict[str, Callable[[], Reader]] = {
            BASELINE: lambda: baseline(Path(folder), options.lang),
            "words": lambda: present(language, None),
        }
        if SENTENCE_MODEL.is_dir() and language.base == "en":
            readers["model"] = lambda: present(language, SENTENCE_MODEL)
        for name in filter(readers.__contains__, options.only or readers):
            print(f"\n{name}")
            read = readers[name]()
            for path in options.files:
                print(f"  {path.name}")
                rows = rows_of(path, tuning=options.tuning)
                if requests := [row for row in rows if row.expect]:
                    report_requests(requests, read, known, listing=options.tuning)
                if talk := [row for row in rows if not row.expect]:
                    report_talk(talk, read, known, listing=options.tuning)


if __name__ == "__main__":
    main()
