import json
import subprocess
from functools import cache
from pathlib import Path
from random import Random
from time import monotonic, sleep

from benchmarks.room import VOICEGAME
from engine import (
    Card,
    Deck,
    Level,
    Place,
    Player,
    Record,
    Rules,
    bot_move,
    deal,
    play,
    record_to_data,
)
from engine.table import places_for
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import Leave, Log, Save, Say
from voicegame.dialog.stages.flow import Wishes
from voicegame.dialog.table import Context
from voicegame.inputs import Elapsed, Heard, Pressed, Typed
from voicegame.language.grammar import Grammar
from voicegame.language.locales import find_language
from voicegame.language.narrator import Narrator, Style
from voicegame.settings import Settings

DATA = Path(__file__).parent / "data"
MINI = Rules(Deck.MINI)
ADA_AND_BEN = (Player("Ada"), Player("Ben"))
language = cache(find_language)


def in_order(rules=MINI, players=ADA_AND_BEN, moves="", **more):
    """A game whose cards lie sorted. On the mini table:

    A: 1/3 2/2 2/3 2/4    B: 3/1 3/2 3/3 3/4    C: 3/5 4/2 4/3 4/4    D: 5/3
    """
    table = dict(zip(places_for(rules), sorted(rules.cards), strict=True))
    made = tuple(Place.parse(move) if move[-1].isdigit() else move for move in moves.split())
    return Record(rules, players, table, moves=made, **more)


def card(text):
    return Card(*map(int, text.split("/")))


def played_out(record, limit=3000):
    """The record, with the moves of hard bots to the end."""
    game = record.replay()[0]
    while game.turn is not None and len(record.moves) < limit:
        move = bot_move(game.view, record.sightings(), Level.HARD, record.seed, len(record.moves))
        game, record = play(game, move)[0], record.with_move(move)
    return record


def dealt(rules, seed, players=ADA_AND_BEN):
    return Record(rules, players, deal(rules, Random(seed)), seed=seed)


def written(record, path):
    path.write_text(json.dumps(record_to_data(record)))
    return path


def run(*arguments, typed="", **how):
    content = typed if isinstance(typed, bytes) else typed.encode()
    command = [*VOICEGAME, *map(str, arguments)]
    done = subprocess.run(command, input=content, capture_output=True, timeout=200, **how)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def eventually(is_so, every=0.1):
    """The limit only ends a test that has failed: a busy machine must never reach it."""
    deadline = monotonic() + 60
    while not is_so():
        assert monotonic() < deadline, "it never happened"
        sleep(every)


def by_keyboard(*arguments, **how):
    return run(*arguments, "--keyboard", "--no-speech", **how)


def assert_refused(done, *words):
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1, done.stderr
    for word in words:
        assert word in done.stderr


class Table:
    """The dialog with no device around it. Each method returns what the game says."""

    def __init__(
        self,
        record=None,
        *,
        code="en",
        microphone=True,
        settings=None,
        download_megabytes=0,
        **wishes,
    ):
        self.language = language(code)
        self.narrator = Narrator(self.language)
        self.context = Context(
            settings or Settings(), self.language.vocabulary, microphone=microphone
        )
        self.context.voices, self.context.download_megabytes = 2, download_megabytes
        self.dialog = Dialog(self.context, Wishes(resume=record, **wishes))
        self.effects = []
        self.opening = self._words(self.dialog.begin())

    @property
    def saved(self):
        return [effect.record for effect in self.effects if isinstance(effect, Save)][-1]

    @property
    def moves(self):
        return " ".join(map(str, self.context.mode.match.record.moves))

    @property
    def has_left(self):
        return Leave() in self.effects

    def logged(self, kind):
        return [dict(e.fields) for e in self.effects if isinstance(e, Log) and e.type == kind]

    def step(self, happening):
        return self._words(self.dialog.step(happening))

    def type(self, *lines):
        return [self.step(Typed(line)) for line in lines][-1]

    def press(self, *keys):
        return [self.step(Pressed(key)) for key in keys][-1]

    def hear(self, text, **how):
        situation = self.dialog.situation
        phrase = Grammar(self.language.vocabulary, situation.names).parse(text)
        return self.step(Heard(text, phrase.commands, **{"version": situation.version} | how))

    def wait(self):
        assert self.dialog.patience is not None
        return self.step(Elapsed())

    def let_bots_play(self):
        said = []
        while self.dialog.is_busy:
            said.append(self.wait())
        return " ".join(said)

    def _words(self, effects):
        self.effects += effects
        settings = self.context.settings
        style = Style(settings.detail, settings.letters, settings.braille)
        parts = [each for effect in effects if isinstance(effect, Say) for each in effect.parts]
        return self.narrator.line(parts, style)
