"""What tells one game from another, also where its save has no id."""

from datetime import date
from hashlib import sha256
from secrets import token_hex

from engine import Record
from voicegame.people import caseless


def new_game_id() -> str:
    return token_hex(12)


def game_id_of(record: Record) -> str:
    """Empty if it has none, and none can be worked out."""
    if record.daily and not record.game_id:
        return daily_id(record.daily, record.players[0].name)
    return record.game_id


def daily_id(day: date, name: str) -> str:
    """Of a try that was saved with no id. A name had only one that counted."""
    return f"{day} {caseless(name)}"


def deal_of(record: Record) -> str:
    """Records of format 1 knew a game by this, and the ids of their results begin with it."""
    return sha256(f"{record.seed} {sorted(record.table.items())}".encode()).hexdigest()[:16]
