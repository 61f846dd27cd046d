"""What a host and its guest stored in format 1."""

import json
from pathlib import Path

from voicegame.remote.door import Door, Known
from voicegame.remote.tickets import ticket_for
from voicegame.storage.home import Home

DATA = Path(__file__).parents[1] / "data" / "format-1"


def test_a_stored_ticket_still_opens_its_stored_table(home):
    save = home / "game.json"
    save.touch()
    stored = json.loads((DATA / "hosting.json").read_text()) | {"save": str(save.resolve())}
    (home / "hosting.json").write_text(json.dumps(stored))
    (home / "tickets.json").write_bytes((DATA / "tickets.json").read_bytes())
    door = Door(Home(home), save)
    ticket = ticket_for(Home(home), f"127.0.0.1:{door.last_port}")
    assert door.opens_to(stored["secret"])
    assert door.knows(ticket.token) == Known("Ben")
