"""What people ask in the course of a game, typed to the dialog and spoken to the real hearing.

A row has a language, a scene, its lines with " | " between, and the commands that would each be a
good answer to the last line, with " / " between. A remark has "-". Earlier releases lack most of
these commands, so the baseline for speech is the same rows typed.
"""

import argparse
import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle
from pathlib import Path

from benchmarks.corpus import HELD_OUT_VOICES
from benchmarks.room import MODELS
from benchmarks.setups import WHISPER, listener
from benchmarks.voices import CACHE, spoken
from engine import Record, record_from_data
from voicegame.commands import Action, Cost
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import Effect, Log, Say
from voicegame.dialog.stages.start import Start
from voicegame.dialog.station import Station
from voicegame.inputs import Input, QuestionPut, Typed
from voicegame.language import find_language
from voicegame.settings import History, HouseRules, Preferences
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.vocabulary import STAND_INS, Vocabulary
from voicegame.understanding.words import folded, split

ROWS = Path(__file__).with_name("conversations.tsv")
NAMES = ("Ada", "Ben", "Lily")
_ANY_NAME = re.compile("|".join(NAMES), re.IGNORECASE)
_FACES = "24 41 55 32 64  44 74 46 23 52  35 42 63 14 47  54 33 25 65 43  36 53 45 56 34"
_TURN = "A2 C2 take A4 B2 A1 B3"
SCENES = {"turn": "", "one-up": "D2", "chain": "D2 E5", "over": "end"}
_ALWAYS_ASKED = {action for action in Action if action.cost is Cost.GAME}
_ALWAYS_ASKED |= {Action.HAND, Action.SHORTEN, Action.DAILY, Action.LADDER}
# These hold the answer too, or do the same thing.
_AS_GOOD = {
    "rematch": "yes",
    "start": "yes",
    "standing best": "records",
    "value party": "rules party",
    "value pictures": "rules pictures",
    "value card_tones": "rules tones",
    "team Ada Lily": "team Lily Ada",
}
_OUTCOMES = ("met", "asked", "missed", "other answer", "wrong")


@dataclass(frozen=True)
class Row:
    lang: str
    scene: str
    say: str
    expect: str

    @property
    def lines(self) -> list[str]:
        return [*[", ".join(NAMES)] * (self.scene not in SCENES), *self.say.split(" | ")]


def scene_record(scene: str) -> Record | None:
    if scene not in SCENES:
        return None
    places = (row + column for row in "ABCDE" for column in "12345")
    data = {
        "format": 1,
        "rules": {"deck": "small", "corners": False, "min_chain": 2},
        "players": [{"name": name} for name in NAMES],
        "first": 0,
        "direction": 1,
        "table": dict(zip(places, map("/".join, _FACES.split()), strict=True)),
        "moves": f"{_TURN} {SCENES[scene]}".split(),
    }
    return record_from_data(data)


def outcome(expect: str, acted: Sequence[str], asked: Sequence[str]) -> str:
    """A question counts as met where the game asks however sure it is, as before quitting."""

    def fits(command: str) -> bool:
        # A question may be about a player whom the label leaves out.
        is_question = _action(command).cost is Cost.WORDS and command.split()[0] != "rules"
        wanted = [e for each in expect.split(" / ") for e in (each, _AS_GOOD.get(each, each))]
        return any(command == e or (is_question and command.startswith(f"{e} ")) for e in wanted)

    if any(_action(each).cost > Cost.WORDS and not fits(each) for each in acted):
        return "wrong"
    if any(map(fits, acted)) or (expect == "-" and not acted and not asked):
        return "met"
    if right := next(filter(fits, asked), None):
        return "met" if _action(right) in _ALWAYS_ASKED else "asked"
    return "other answer" if acted else "missed"


def _action(command: str) -> Action:
    name = command.split()[0]
    return Action(name) if name in list(Action) else Action.FLIP


class Conversation:
    def __init__(self, row: Row, *, has_model: bool) -> None:
        """Up to the row's last line."""
        words = _words(row.lang, has_model)
        self.station = Station("host", *words, Preferences(), History(), microphone=True)
        start = Start(resume=scene_record(row.scene), ceremony=False)
        self.dialog = Dialog(self.station, HouseRules(), start)
        self._take(self.dialog.begin())
        for line in row.lines[:-1]:
            self._take(self.dialog.step(self.station, Typed(line)))

    def judge(self, row: Row, inputs: Sequence[Input]) -> str:
        acted = [c for each in inputs for c in self._take(self.dialog.step(self.station, each))]
        question = self.station.own_question
        asked = question.commands if question and question.is_confirmation else ()
        return outcome(row.expect, acted, list(map(str, asked)))

    def _take(self, effects: Sequence[Effect]) -> list[str]:
        """The commands that were carried out. Any question is heard to its end."""
        for each in effects:
            if isinstance(each, Say) and each.question is not None:
                self.dialog.step(self.station, QuestionPut(each.question))
        logs = (each for each in effects if isinstance(each, Log) and each.type == "command")
        return [str(each.fields["command"]) for each in logs]


@cache
def _words(code: str, has_model: bool) -> tuple[Vocabulary, LazyMatcher]:
    vocabulary = find_language(code).vocabulary
    model = MODELS / ("minilm-en" if code == "en" else "minilm-multilingual")
    return vocabulary, LazyMatcher(vocabulary, model if has_model else None, CACHE)


def fresh(rows: Sequence[Row], vocabulary: Vocabulary) -> list[Row]:
    """In an example, one name stands for every player."""
    known = {folded(split(line)) for lines in vocabulary.examples.values() for line in lines}
    lines = (_ANY_NAME.sub(STAND_INS["name"], row.lines[-1]) for row in rows)
    return [row for row, line in zip(rows, lines, strict=True) if folded(split(line)) not in known]


def typed(row: Row, *, has_model: bool) -> str:
    return Conversation(row, has_model=has_model).judge(row, [Typed(row.lines[-1])])


def said(row: Row, voice: str, *, in_company: bool) -> str:
    talk, hearing = Conversation(row, has_model=True), listener(WHISPER)
    situation = talk.dialog.attendant(talk.station).voice_input.situation
    hearing.expect(replace(situation, in_company=in_company))
    return talk.judge(row, hearing.hear_recording(spoken(row.lines[-1], voice)))


def report(name: str, rows: Sequence[Row], outcomes: Sequence[str], *, show: bool) -> None:
    counts = Counter(outcomes)
    shares = (f"{each} {counts[each]} ({counts[each] / len(rows):.0%})" for each in _OUTCOMES)
    print(f"{name}, {len(rows)} rows: {', '.join(shares)}", flush=True)
    for row, went in zip(rows, outcomes, strict=True):
        if went == "wrong" or (show and went != "met"):
            print(f"    {went}: [{row.scene}] {row.say} <{row.expect}>")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=ROWS)
    parser.add_argument("--typed-only", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each row that was not met")
    options = parser.parse_args()
    with options.file.open(encoding="utf-8", newline="") as file:
        every = [Row(**e) for e in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    for code in dict.fromkeys(row.lang for row in every):
        own = [row for row in every if row.lang == code]
        rows = fresh(own, find_language(code).vocabulary)
        print(f"{code}: without {len(own) - len(rows)} rows that are word for word an example")
        for has_model in (False, True):
            name = f"{code}, typed, {'with the sentence model' if has_model else 'no download'}"
            report(name, rows, [typed(r, has_model=has_model) for r in rows], show=options.show)
        # There are synthetic voices for English only.
        for in_company in (False, True) if code == "en" and not options.typed_only else ():
            voices = zip(rows, cycle(HELD_OUT_VOICES))
            outcomes = [said(row, voice, in_company=in_company) for row, voice in voices]
            name = f"{code}, spoken {'in company' if in_company else 'alone'}"
            report(name, rows, outcomes, show=options.show)


if __name__ == "__main__":
    main()
