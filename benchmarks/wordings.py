"""Everyday wordings, typed into a real game, and table talk, as faultless transcripts.

Rows whose CRC-32 is even are for tuning, and `--tuning` lists their misses. The odd ones are held
out: they give the figures, and are never printed. A row that is word for word an example or an
exact phrase is left out.
"""

import argparse
import csv
import json
import time
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.baseline import THIS_CHECKOUT, Program, add_baseline_flag
from benchmarks.corpus import SPEECH
from benchmarks.room import MODELS
from voicegame.commands import MOVES, YES_OR_NO
from voicegame.language import Language
from voicegame.settings import Preferences
from voicegame.situation import IN_PLAY, Situation, Topic
from voicegame.understanding.interpreter import Interpreter
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.speech import heard_as
from voicegame.understanding.words import folded, split

PHRASES = SPEECH.with_name("phrases")
SENTENCE_MODEL = MODELS / "minilm-en"

_FLAGS = "--lang en --no-ceremony --players Ada,Ben --deck standard --seed 1"
_A_QUESTION, _AGREED = "helping hand for Ada", "hand on Ada"
_END_OF_ROW = ("stop", "list keys")
_ALONE = Situation(names=("Ada", "Ben"), heeded=IN_PLAY - YES_OR_NO)
_SCENES = {
    "alone": _ALONE,
    "in company": replace(_ALONE, in_company=True),
    "in company, with a chain to take": replace(_ALONE, in_company=True, topic=Topic.TAKE_OR_FLIP),
}


@dataclass(frozen=True)
class Row:
    text: str
    expect: str
    """A command as `hear --json` writes it. Empty for table talk."""

    @property
    def lines(self) -> list[str]:
        """An answer needs a question. Any other row gets a yes, which shows what was asked."""
        said = [_A_QUESTION, self.text] if self.expect in YES_OR_NO else [self.text, "yes"]
        return [*said, *_END_OF_ROW]


def rows_of(path: Path, *, tuning: bool) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [Row(row["text"], row["expect"] or "") for row in table]
    return [row for row in rows if (zlib.crc32(row.text.encode()) % 2 == 0) == tuning]


def commands_for(rows: Sequence[Row], program: Program, home: Path) -> Iterator[list[str]]:
    """For each row. The game is begun again after any row that may have changed it."""
    while rows:
        events = home / "events.jsonl"
        for each in (events, home / "settings.json"):
            each.unlink(missing_ok=True)
        typed = "".join(f"{line}\n" for row in rows for line in row.lines)
        program.type(home, [*_FLAGS.split(), "--events", str(events)], typed)
        logged = map(json.loads, events.read_text("utf-8").splitlines())
        commands = (each["command"] for each in logged if each["type"] == "command")
        while rows:
            row, rows = rows[0], rows[1:]
            found = list(takewhile("keys".__ne__, commands))[:-1]
            yield found
            harmless = ("yes", "no", _AGREED, "repeat", "raise", "lower", "set speech_volume")
            if row.expect == "stop" or not all(each.startswith(harmless) for each in found):
                break


def outcome(row: Row, commands: list[str]) -> str:
    if row.expect in YES_OR_NO:
        acted, asked = [each for each in commands if each != _AGREED], []
    else:
        at = len(commands) - 1 - commands[::-1].index("yes") if "yes" in commands else len(commands)
        acted, asked = commands[:at], commands[at + 1 :]
    if row.expect in map(_as_a_step, acted):
        return "acted on"
    if row.expect in map(_as_a_step, asked):
        return "asked"
    return "something else" if acted else "missed"


def _as_a_step(command: str) -> str:
    """The sets know no values, so "as loud as it goes" is labelled as louder."""
    value = command.removeprefix("set speech_volume ")
    level = {"most": 10, "least": 1, "half": 5}.get(value, int(value) if value.isdigit() else None)
    if level is None or level > 10:
        return command
    return f"{'raise' if level > Preferences.speech_volume else 'lower'} speech_volume"


def report_requests(
    rows: Sequence[Row], program: Program, model: Path | None, *, listing: bool
) -> None:
    with TemporaryDirectory() as folder:
        home = Path(folder)
        if model:
            (home / "models").mkdir()
            (home / "models" / model.name).symlink_to(model)
        found = list(zip(rows, commands_for(rows, program, home), strict=True))
    counts = Counter(outcome(*each) for each in found)
    kinds = ("acted on", "asked", "something else", "missed")
    print("      " + ", ".join(f"{kind} {_share(counts[kind], len(rows))}" for kind in kinds))
    for row, commands in found if listing else ():
        if outcome(row, commands) != "acted on":
            print(f"        {row.text} [{row.expect}]: {commands}")


def report_talk(
    rows: Sequence[Row], unknown: set[str], interpreter: Interpreter, *, listing: bool
) -> None:
    """A move counts even when its row is an example."""
    new = sum(row.text in unknown for row in rows)
    for name, situation in _SCENES.items():
        heard = [
            heard_as(row.text, interpreter.read(row.text, situation, typed=False), situation)
            for row in rows
        ]
        answered = [each for each in heard if each.is_for_game and each.text in unknown]
        moves = [each for each in heard if any(c.action in MOVES for c in each.commands)]
        print(
            f"      {name}: answered {_share(len(answered), new)};"
            f" of all {len(rows)}, moves made {sum(not each.ask for each in moves)},"
            f" asked about {sum(each.ask for each in moves)}"
        )
        for each in [*answered, *moves] if listing else ():
            print(f"        {each.text}: {list(map(str, each.commands))}{'?' * each.ask}")


def report_speed(rows: Sequence[Row], interpreter: Interpreter) -> None:
    delays = []
    for row in rows:
        start = time.process_time()
        interpreter.read(row.text, _ALONE, typed=True)
        delays.append(time.process_time() - start)
    print(f"      a median of {1000 * median(delays):.1f} ms of CPU from a line to its reading")


def _share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / max(total, 1):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(PHRASES.glob("*.tsv")))
    add_baseline_flag(parser)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--no-model", action="store_true")
    options = parser.parse_args()
    vocabulary = Language().vocabulary
    known = {folded(split(line)) for lines in vocabulary.examples.values() for line in lines}
    has_model = SENTENCE_MODEL.is_dir() and not options.no_model
    for model in (None, SENTENCE_MODEL) if has_model else (None,):
        print("With the sentence model" if model else "With no download")
        interpreter = Interpreter(vocabulary, LazyMatcher(vocabulary, model))
        for path in options.files:
            every = rows_of(path, tuning=options.tuning)
            rows = [row for row in every if folded(split(row.text)) not in known]
            print(f"  {path.name}, without {len(every) - len(rows)} rows that are examples")
            if not any(row.expect for row in every):
                # No public command takes a transcript, so this has no baseline.
                report_talk(every, {row.text for row in rows}, interpreter, listing=options.tuning)
                continue
            for program in filter(None, (THIS_CHECKOUT, options.baseline)):
                print(f"    {program.name}")
                report_requests(rows, program, model, listing=options.tuning)
                if program is THIS_CHECKOUT:
                    report_speed(rows, interpreter)


if __name__ == "__main__":
    main()
