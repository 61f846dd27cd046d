"""The daily deal. Its cards and its par are a promise: no release may change them."""

from datetime import date
from hashlib import sha256
from statistics import median_low
from types import MappingProxyType

from engine.bots import hint
from engine.cards import Card, Deck, Rules
from engine.game import new_game, play
from engine.table import Place, Table, places_for

DAILY_RULES = Rules(Deck.SMALL)
_TRIES_FOR_PAR = 15


def daily_deal(day: date) -> Table:
    cards = sorted(DAILY_RULES.cards, key=lambda card: _lot(day, card))
    return MappingProxyType(dict(zip(places_for(DAILY_RULES), cards, strict=True)))


def daily_par(day: date) -> int:
    """The turns that a perfect memory takes with middling luck in the new cards that it tries."""
    return median_low(_perfect_turns(day, attempt) for attempt in range(_TRIES_FOR_PAR))


def _lot(*words: object) -> bytes:
    """`random` does not promise the same shuffle in every Python."""
    return sha256(" ".join(map(str, words)).encode()).digest()


def _perfect_turns(day: date, attempt: int) -> int:
    game = new_game(DAILY_RULES, 1, daily_deal(day))
    order = sorted(game.table, key=lambda place: _lot(day, attempt, place))
    shown: dict[Place, Card] = {}
    turns = 0
    while game.turn is not None:
        view = game.view
        if not view.face_up:
            turns += 1
        untried = [place for place in order if place not in shown]
        move = hint(view, list(shown.items())) or (untried or view.face_down)[0]
        if isinstance(move, Place):
            shown[move] = game.table[move]
        game, _ = play(game, move)
    return turns
