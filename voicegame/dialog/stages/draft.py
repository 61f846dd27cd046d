"""Who plays and by which rules, as the flags and the set-up's answers leave it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from engine import MAX_SEATS, Deck, InvalidGameError, Level, Player, Rules, check_names
from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.language.grammar import squash
from voicegame.language.vocabulary import Vocabulary
from voicegame.settings import Lineup

_FEWEST_SEATS = 2
_MOST_SEATS = {Deck.MINI: 3, Deck.SMALL: 5, Deck.STANDARD: MAX_SEATS}


@dataclass(frozen=True)
class Draft:
    people: tuple[Player, ...] = ()
    bots: int | None = None
    """None until somebody says: then there are as many as it takes to make two players."""
    level: Level = Level.EASY
    deck: Deck | None = None
    """None until somebody says: then the table grows with the crowd."""
    corners: bool = False
    min_chain: int = 2
    is_counted: bool = False
    """Whether it is known how many people play."""

    @classmethod
    def of(cls, lineup: Lineup) -> "Draft":
        people = [p for p in lineup.players if p.away or not p.bot]
        levels = [p.bot for p in lineup.players if p.bot and not p.away]
        return cls(
            tuple(replace(person, bot=None, away=False) for person in people),
            None if len(lineup.players) == _FEWEST_SEATS else len(levels),
            levels[0] if levels else Level.EASY,
            lineup.rules.deck,
            lineup.rules.corners,
            lineup.rules.min_chain,
            is_counted=True,
        )

    @property
    def bot_count(self) -> int:
        return max(0, _FEWEST_SEATS - len(self.people)) if self.bots is None else self.bots

    def lineup(self, vocabulary: Vocabulary) -> Lineup:
        """Raises InvalidGameError."""
        seats = len(self.people) + self.bot_count
        _check_seats(seats)
        bot_names = _unused(vocabulary.bot_names, self.people, self.bot_count)
        players = (*self.people, *(Player(name, self.level) for name in bot_names))
        check_names([player.name for player in players])
        by_crowd = next(deck for deck, most in _MOST_SEATS.items() if seats <= most)
        deck = self.deck or (Deck.STANDARD if self.corners else by_crowd)
        return Lineup(Rules(deck, self.corners, self.min_chain), players)

    def check(self, vocabulary: Vocabulary) -> None:
        """Raises InvalidGameError, also for what no later head count could put right."""
        least = self if self.is_counted else replace(self, people=(), bots=self.bots or 1)
        least.lineup(vocabulary)

    def with_flags(self, rules: Mapping[str, Any]) -> "Draft":
        """A flag wins over what it cannot go with."""
        draft = replace(self, **rules)
        if not draft.corners or draft.deck == Deck.STANDARD:
            return draft
        if "corners" in rules:
            return replace(draft, deck=Deck.STANDARD)
        return replace(draft, corners=False)

    def with_people(self, count: int, vocabulary: Vocabulary) -> "Draft":
        _check_seats(count or 1)
        kept = self.people[:count]
        added = map(Player, _unused(vocabulary.seat_names, kept, count - len(kept)))
        return replace(self, people=(*kept, *added), is_counted=True)

    def amended(self, command: Command, vocabulary: Vocabulary) -> "Draft":
        """Raises InvalidGameError."""
        bots = self.bot_count if self.is_counted else self.bots or 0
        match command.action, *command.arguments:
            case Action.NUMBER | Action.PEOPLE, int(count):
                return self.with_people(count, vocabulary)
            case Action.BOTS, int(count):
                return replace(self, bots=count)
            case Action.BOTS, "some":
                return self if bots else replace(self, bots=1)
            case Action.BOTS, _:
                return replace(self, bots=bots + 1)
            case Action.LEVEL, str(level):
                return replace(self, level=Level(level))
            case Action.DECK, str(deck):
                corners = self.corners and deck == Deck.STANDARD
                return replace(self, deck=Deck(deck), corners=corners)
            case Action.CORNERS, "on":
                return replace(self, deck=Deck.STANDARD, corners=True)
            case Action.CORNERS, _:
                return replace(self, corners=False)
            case Action.MIN_CHAIN, int(length):
                return replace(self, min_chain=length)
        return self


def described(lineup: Lineup) -> Part:
    players = [
        part("lineup-bot", name=p.name, level=part(f"level-{p.bot}")) if p.bot else p.name
        for p in lineup.players
    ]
    rules = lineup.rules
    deck = part(f"deck-{rules.deck}")
    return part("lineup", players=players, deck=deck, corners=rules.corners, chain=rules.min_chain)


def _check_seats(count: int) -> None:
    if not 1 <= count <= MAX_SEATS:
        raise InvalidGameError("seats", count=count)


def _unused(names: Iterable[str], players: Sequence[Player], count: int) -> list[str]:
    taken = {squash(player.name) for player in players}
    return list(islice((name for name in names if squash(name) not in taken), count))
