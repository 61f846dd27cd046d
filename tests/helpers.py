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
    places_for,
    play,
    record_to_data,
)
from tests.listeners import Host
from voicegame.language import find_language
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


def settings(**values):
    return Settings().changed(**values)


class Table(Host):
    def __init__(
        self, record=None, *, code="en", microphone=True, settings=None, listens=True, **start
    ):
        chosen = settings or Settings()
        super().__init__(language(code), record, microphone, chosen, listens, **start)


def words_of(grammar, form):
    """The words that can stand at each position of a phrase."""
    return [
        [each.spellings[0].lower() for each in grammar.slots[part[1:-1]]]
        if part.startswith("{")
        else [part]
        for part in form.parts
    ]
