"""A record as the JSON data of a save, in both directions.

Format 2 is format 1 with `company`, and is written only when somebody has come or gone.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import Any, TypeVar

from engine.cards import Card, Deck, Rules
from engine.company import SeatChange
from engine.errors import InvalidGameError
from engine.game import Call, Move
from engine.players import Level, Player, Rival, check_names
from engine.record import Glimpse, Record
from engine.table import Place, Table

FORMAT = 2
MAX_MOVES = 200_000
_KEYS = {"format", "rules", "players", "first", "direction", "table", "moves"}
_OPTIONAL_KEYS = {"seed", "bot_moves", "glimpses", "assisted"}
_PLAYER_KEYS = {"name", "bot", "away", "aids"}

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


def record_to_data(record: Record) -> dict[str, object]:
    more: dict[str, object] = {}
    if record.company:
        more["company"] = [change._asdict() for change in record.company]
    if record.daily:
        more["daily"] = record.daily.isoformat()
    if record.game_id:
        more["game_id"] = record.game_id
    return {
        "format": 2 if record.company else 1,
        "rules": rules_to_data(record.rules),
        "players": [player_to_data(player) for player in record.players],
        "first": record.first,
        "direction": record.direction,
        "table": {str(place): str(card) for place, card in record.table.items()},
        "moves": [str(move) for move in record.moves],
        "seed": record.seed,
        "bot_moves": sorted(record.bot_moves),
        "glimpses": [{"after": after, "place": str(place)} for after, place in record.glimpses],
        "assisted": record.assisted,
        **record.unknown_keys,
        **more,
    }


def record_from_data(data: object) -> Record:
    """Read parsed JSON, checking every move. Raises InvalidGameError."""
    if not isinstance(data, dict) or "format" not in data:
        raise InvalidGameError("not-a-record")
    version = _required(data, "format", int)
    if not 1 <= version <= FORMAT:
        raise InvalidGameError("newer-format" if version > FORMAT else "bad-key", key="format")
    moves = _required(data, "moves", list)
    if len(moves) > MAX_MOVES:
        raise InvalidGameError("too-many-moves", limit=MAX_MOVES)
    table = _table(_required(data, "table", dict))
    daily = _day(_optional(data, "daily", ""))
    game_id = _optional(data, "game_id", "")
    known = _KEYS | _OPTIONAL_KEYS
    known |= {"company"} if version > 1 else set()
    known |= {"daily"} if daily else set()
    known |= {"game_id"} if game_id else set()
    record = Record(
        rules=rules_from_data(_required(data, "rules", dict)),
        players=tuple(map(player_from_data, _required(data, "players", list))),
        table=table,
        first=_required(data, "first", int),
        direction=_required(data, "direction", int),
        moves=tuple(_move(number, move) for number, move in enumerate(moves, 1)),
        seed=_optional(data, "seed", 0),
        bot_moves=frozenset(i for i in _optional(data, "bot_moves", list[int]()) if type(i) is int),
        glimpses=_glimpses(data.get("glimpses"), table),
        assisted=_optional(data, "assisted", False),
        unknown_keys={key: value for key, value in data.items() if key not in known},
        company=_company(_required(data, "company", list), len(moves)) if version > 1 else (),
        daily=daily,
        game_id=game_id,
    )
    if record.replay()[0].seats != len(record.players):
        raise InvalidGameError("bad-key", key="company")
    return record


def rules_to_data(rules: Rules) -> dict[str, object]:
    return {"deck": str(rules.deck), "corners": rules.corners, "min_chain": rules.min_chain}


def rules_from_data(data: Mapping[str, object]) -> Rules:
    deck = _choice(Deck, _required(data, "deck", str))
    if deck is None:
        raise InvalidGameError("bad-key", key="deck")
    return Rules(deck, _required(data, "corners", bool), _required(data, "min_chain", int))


def player_to_data(player: Player) -> dict[str, object]:
    marks = {
        "bot": player.bot and str(player.bot),
        "away": player.away,
        "aids": player.aids,
        "rival": player.rival and str(player.rival),
        "members": list(player.members),
        "helped": player.helped,
        "absent": list(player.absent),
    }
    return {"name": player.name, **{k: v for k, v in marks.items() if v}, **player.unknown_keys}


def player_from_data(data: object) -> Player:
    if not isinstance(data, dict):
        raise InvalidGameError("bad-key", key="players")
    player = Player(
        name=_required(data, "name", str),
        bot=_choice(Level, _optional(data, "bot", "")),
        away=_optional(data, "away", False),
        aids=_optional(data, "aids", False),
        rival=_choice(Rival, _optional(data, "rival", "")),
        members=_names(_optional(data, "members", list[object]())),
        helped=_optional(data, "helped", False),
        absent=_names(_optional(data, "absent", list[object]())),
    )
    # Another program's own use of one of the later keys is kept.
    known = _PLAYER_KEYS | player_to_data(player).keys()
    return replace(player, unknown_keys={k: v for k, v in data.items() if k not in known})


def _names(entries: list[object]) -> tuple[str, ...]:
    """None at all, unless they all are names."""
    names = tuple(each for each in entries if isinstance(each, str))
    try:
        check_names(names)
    except InvalidGameError:
        return ()
    return names if len(names) == len(entries) else ()


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def _company(entries: list[object], moves: int) -> tuple[SeatChange, ...]:
    changes: list[SeatChange] = []
    for entry in entries:
        if not isinstance(entry, dict):
            raise InvalidGameError("bad-key", key="company")
        after, seat = _required(entry, "after", int), _required(entry, "seat", int)
        earliest = changes[-1].after if changes else 0
        if not earliest <= after <= moves:
            raise InvalidGameError("bad-key", key="company")
        changes.append(SeatChange(after, seat, _required(entry, "joins", bool)))
    return tuple(changes)


def _required(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise InvalidGameError("missing-key", key=key)
    value = data[key]
    # An exact match, because Python would let true pass for the number 1.
    if type(value) is not kind:
        raise InvalidGameError("bad-key", key=key)
    return value


def _optional(data: Mapping[str, Any], key: str, default: T) -> T:
    """Another program may use the same key in its own way, which must not spoil the record."""
    value: T = data.get(key, default)
    return value if type(value) is type(default) else default


def _choice(choices: type[Choice], text: str) -> Choice | None:
    return {str(choice): choice for choice in choices}.get(text.strip().lower())


def _place(text: object) -> Place | None:
    try:
        return Place.parse(text) if isinstance(text, str) else None
    except ValueError:
        return None


def _move(number: int, text: object) -> Move:
    move = _place(text) or (_choice(Call, text) if isinstance(text, str) else None)
    if move is None:
        raise InvalidGameError("not-a-move", number=number, text=str(text)[:20])
    return move


def _table(data: Mapping[str, object]) -> Table:
    table = {}
    for key, value in data.items():
        place = _place(key)
        face = re.fullmatch(r"\s*([0-9])\s*/\s*([0-9])\s*", value if isinstance(value, str) else "")
        if place is None or face is None or place in table:
            raise InvalidGameError("bad-table-entry", key=key[:20])
        table[place] = Card(int(face[1]), int(face[2]))
    return table


def _glimpses(data: object, table: Table) -> tuple[Glimpse, ...]:
    return tuple(
        Glimpse(_optional(entry, "after", 0), place)
        for entry in (data if isinstance(data, list) else ())
        if isinstance(entry, dict) and (place := _place(entry.get("place"))) and place in table
    )
