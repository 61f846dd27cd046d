"""Who plays and by which rules, as the flags and the set-up's answers leave it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engine import Deck, InvalidGameError, Level, Player, Rules
from engine.game import MAX_SEATS
from engine.players import check_names
from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.language.grammar import squash
from voicegame.language.vocabulary import Vocabulary
from voicegame.settings import Lineup

_MOST_SEATS = {Deck.MINI: 3, Deck.SMALL: 5, Deck.STANDARD: MAX_SEATS}


@dataclass(frozen=True)
class Draft:
    """With no `deck`, the table grows with the crowd."""

    people: tuple[Player, ...] = ()
    bots: int = 0
    level: Level = Level.EASY
    deck: Deck | None = None
    corners: bool = False
    min_chain: int = 2

    @classmethod
    def of(cls, lineup: Lineup) -> "Draft":
        people = [p for p in lineup.players if p.away or not p.bot]
        levels = [p.bot for p in lineup.players if p.bot and not p.away]
        return cls(
            tuple(replace(person, bot=None, away=False) for person in people),
            len(levels),
            levels[0] if levels else Level.EASY,
            lineup.rules.deck,
            lineup.rules.corners,
            lineup.rules.min_chain,
        )

    def lineup(self, vocabulary: Vocabulary) -> Lineup:
        """Raises InvalidGameError."""
        seats = len(self.people) + self.bots
        _check_seats(seats)
        bots = [
            Player(n, self.level) for n in _unused(vocabulary.bot_names, self.people, self.bots)
        ]
        players = (*self.people, *bots)
        check_names([player.name for player in players])
        by_crowd = next(deck for deck, most in _MOST_SEATS.items() if seats <= most)
        deck = self.deck or (Deck.STANDARD if self.corners else by_crowd)
        return Lineup(Rules(deck, self.corners, self.min_chain), players)

    def with_people(self, count: int, vocabulary: Vocabulary) -> "Draft":
        """One person gets a bot to play against, and nobody at all gets two to listen to."""
        _check_seats(count or 1)
        kept = self.people[:count]
        added = map(Player, _unused(vocabulary.seat_names, kept, count - len(kept)))
        return self.with_players((*kept, *added))

    def with_players(self, people: tuple[Player, ...]) -> "Draft":
        bots = self.bots if len(self.people) > 1 else 0
        return replace(self, people=people, bots=max(bots, 2 - len(people)))

    def amended(self, command: Command, vocabulary: Vocabulary) -> "Draft":
        """Raises InvalidGameError."""
        match command.action, *command.arguments:
            case Action.NUMBER | Action.PEOPLE, int(count):
                return self.with_people(count, vocabulary)
            case Action.BOTS, count:
                return replace(self, bots=count if isinstance(count, int) else self.bots + 1)
            case Action.LEVEL, str(level):
                return replace(self, level=Level(level), bots=self.bots or 1)
            case Action.DECK, str(deck):
                return replace(
                    self, deck=Deck(deck), corners=self.corners and deck == Deck.STANDARD
                )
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
