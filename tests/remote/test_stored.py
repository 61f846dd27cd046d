"""What real hosts and guests stored, in each format."""

import json
import shutil

from tests.helpers import DATA
from voicegame.remote.tickets import ticket_for
from voicegame.storage.home import Home

DANS_KEY = "RhpQ0Pqs4z-e40HNoEzIoA"


def phone_with(host, name, token):
    phone = host.phone(name)
    phone.secret, phone.token = "", token
    return phone.connect()


def test_a_format_1_ticket_opens_its_format_1_table(home, hosted):
    save = shutil.copy(DATA / "format-1" / "save.json", home.resolve())
    stored = json.loads((DATA / "format-1" / "hosting.json").read_text()) | {"save": save}
    (home / "hosting.json").write_text(json.dumps(stored))
    shutil.copy(DATA / "format-1" / "tickets.json", home)
    host = hosted(None, "--resume", save)
    ticket = ticket_for(Home(home), f"127.0.0.1:{stored['port']}")
    assert host.secret == stored["secret"]
    assert phone_with(host, "", ticket.token).is_in
    assert host.holder("Ben") == "Ben"


def test_a_format_2_table_knows_its_guest_and_whom_it_removed(home, hosted):
    save = shutil.copy(DATA / "format-2" / "hosted-save.json", home)
    shutil.copy(DATA / "format-2" / "hosting.json", home)
    shutil.copy(DATA / "format-2" / "named-tickets.json", home / "tickets.json")
    (stored,) = json.loads((home / "hosting.json").read_text())["tables"]
    host = hosted(None, "--resume", save)
    address = f"127.0.0.1:{stored['port']}"
    assert [host.secret] == stored["secrets"]
    assert not ticket_for(Home(home), address, "Cy").token
    assert phone_with(host, "Pat", ticket_for(Home(home), address, "Pat").token).is_in
    assert host.holder("Pat") == "Pat"
    assert phone_with(host, "Dan", DANS_KEY).heard == "The host has taken you off this table."
