"""What people ask in the course of a game, typed into a real one, and spoken to the real hearing.

A row has a language, a scene, its lines with " | " between, and the commands that would each be a
good answer to the last line, with " / " between. A remark has "-".
"""

import argparse
import csv
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.baseline import THIS_CHECKOUT, Program, add_baseline_flag
from benchmarks.corpus import HELD_OUT_VOICES
from benchmarks.setups import NO_DOWNLOAD, WHISPER, home_for, listener
from benchmarks.voices import spoken
from engine import Record, record_from_data, record_to_data
from voicegame.commands import Action, Cost
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import Log
from voicegame.dialog.stages.start import Start
from voicegame.dialog.station import Station
from voicegame.inputs import Typed
from voicegame.language import Language
from voicegame.settings import History, HouseRules, Preferences
from voicegame.understanding.meaning.matcher import LazyMatcher

NAMES = ("Ada", "Ben", "Lily")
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
