"""A hosted evening in any order: people come and go, the host is killed, and the date changes."""

import os
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.helpers import played_out
from tests.remote.evening import NARRATOR, Evening
from voicegame.dialog.stages.turns import Turns
from voicegame.storage.home import Home
from voicegame.storage.records_file import RecordsFile

# Ann plays at the host. Two devices say that they are Ben, and one that it is Ann.
NAMES = ("Ben", "Cat", "Dan", "ben", "ann")
PHONES = st.integers(0, len(NAMES) - 1)
ANSWERS = st.sampled_from(["yes", "yes", "no"])


class AnyEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ["VOICEGAME_HOME"] = self.folder.name
        self.host = Evening("--players", "Ann,Ben", "--deck", "mini", "--seed", 1)
        self.phones = [self.host.phone(n, f"192.168.1.{at}") for at, n in enumerate(NAMES)]
        self.new_names = (f"Zed{'z' * count}" for count in range(1, 99))
        self.results = {}
        self.undone = set()
        self.owners = {}
        """The phones that may move each guest's seat, by the guest's name."""
        self.moved_at_host = set()
        self.removed = set()
        self.promised = set()
        for phone in self.phones[:2]:
            phone.play()

    def teardown(self):
        self.host.kill()
        self.folder.cleanup()

    def is_in_play(self):
        return isinstance(self.host.table.stage, Turns)

    def connected(self, number):
        phones = [each for each in self.phones if each.is_in]
        return phones[number % len(phones)] if phones else None

    def say_at_host(self, line):
        """A yes to a knock is the one thing that may give a device somebody's seat."""
        is_let_in = line == "yes" and self.host_question.endswith("in?")
        outside = [each for each in self.phones if not each.is_in]
        said = self.host.type(line)
        for phone in outside if is_let_in else ():
            if phone.is_in:
                self.note_let_in(phone)
            elif f"{phone.name} is no longer waiting" in said:
                self.promised.add(phone)

    @property
    def host_question(self):
        question = self.host.table.host.question
        return NARRATOR.text(question.words) if question else ""

    def note_let_in(self, phone):
        self.owners.setdefault(phone.name, set()).add(phone)
        self.moved_at_host.discard(phone.name)
        self.removed.discard(phone)

    def agree(self, answer):
        for phone in self.phones:
            if phone.is_in and (phone.state.question or "").endswith("agree?"):
                phone.type(answer)
        if self.host_question.endswith("agree?"):
            self.host.type(answer)

    @rule(number=PHONES, way=st.sampled_from(["play", "play", "watch", "connect", "code"]))
    def join(self, number, way):
        phone = self.phones[number]
        if not phone.token and phone not in self.removed:
            phone.secret = self.host.secret
        phone.play(self.host.code) if way == "code" else getattr(phone, way)()
        if phone in self.promised and phone.is_in:
            self.promised.remove(phone)
            self.note_let_in(phone)

    @rule(answer=ANSWERS)
    def host_answers(self, answer):
        self.say_at_host(answer)

    @rule(number=PHONES, way=st.sampled_from(["drop", "button", "I'm leaving", "I'm back"]))
    def go(self, number, way):
        if phone := self.connected(number):
            {"drop": phone.drop, "button": phone.leave}.get(way, lambda: phone.type(way))()

    @rule(number=PHONES)
    def remove(self, number):
        phone = self.phones[number]
        if phone.token and f"{phone.name} is removed" in self.host.type(f"remove {phone.name}"):
            self.removed |= {phone, *self.owners.get(phone.name, ())}

    @precondition(lambda self: self.host.match)
    @rule(number=PHONES, at_host=st.booleans())
    def rename(self, number, at_host):
        phone, new = self.connected(number), next(self.new_names)
        if at_host:
            before = set(self.host.match.people)
            self.host.type(f"call me {new}")
            if self.moved_at_host & (before - set(self.host.match.people)):
                self.moved_at_host.add(new)
        elif phone:
            old = phone.name
            phone.type(f"call me {new}")
            self.owners[phone.name] = self.owners.pop(old, set())
            for other in self.owners[phone.name]:
                other.name = phone.name

    @precondition(is_in_play)
    @rule(count=st.sampled_from([1, 3, 200]))
    def move(self, count):
        host = self.host
        for _ in range(count):
            if not self.is_in_play():
                return
            record, name = host.match.record, host.match.person_on_turn
            line = str(played_out(record, len(record.moves) + 1).moves[-1])
            movers = [each for each in self.phones if each.is_in and each.state.may_move]
            if movers:
                assert [each.name for each in movers] == [name]
                movers[0].type(line)
            elif host.table.stage.may_move(host.table.host):
                host.type(line)
                self.moved_at_host.add(name)
            else:
                # A bot moves, a bot takes over, or a question lapses: the game never hangs.
                assert host.wait()

    @precondition(lambda self: self.host.match)
    @rule(number=PHONES, answer=ANSWERS)
    def undo(self, number, answer):
        self.undone.add(self.host.match.record.game_id)
        (self.connected(number) or self.host).type("undo")
        self.agree(answer)

    @rule(line=st.sampled_from(["daily deal", "end game", "play again", "new game", "start"]))
    def change_game(self, line):
        if self.host.type(line).endswith(("one?", "now?")):
            self.host.type("yes")
        self.agree("yes")

    @rule(returns=st.booleans())
    def kill_and_resume(self, returns):
        phones = [each for each in self.phones if each.is_in]
        seats = [each.state.board and each.state.may_move for each in phones]
        record, secret = self.is_in_play() and self.host.match.record, self.host.secret
        self.host.restart()
        assert self.host.secret == secret
        assert not record or self.host.match.record == record
        for phone, could_move in zip(phones, seats, strict=True) if returns else ():
            assert phone.connect().is_in
            assert not record or phone.state.may_move == could_move

    @rule(days=st.sampled_from([1, 1, -1]))
    def change_date(self, days):
        self.host.change_day(self.host.today + timedelta(days))

    @invariant()
    def no_finished_result_changes_but_by_its_own_undo(self):
        records = RecordsFile(Home(Path(self.folder.name))).load()
        now = {each.game_id: each for each in records.results}
        assert len(now) == len(records.results)
        for game_id, result in self.results.items():
            if game_id not in self.undone:
                # Once somebody else takes a name that was given up, the result bears the new one.
                scores = zip(result.scores, now[game_id].scores, strict=True)
                renamed = (replace(a, name=b.name) if "Zed" in b.name else a for a, b in scores)
                assert now[game_id] == replace(result, scores=tuple(renamed))
        self.results = now
        dailies = [(r.daily, records.people.person(s.name)) for r in now.values() for s in r.scores]
        counted = [each for each in dailies if each[0]]
        assert len(counted) == len(set(counted))

    @invariant()
    def no_seat_changes_hands_unasked(self):
        table = self.host.table
        seated = {each.person for each in table.stations[1:] if each.seats}
        for phone in self.phones:
            if phone.is_in and phone.name in seated:
                owners = self.owners.setdefault(phone.name, set())
                assert phone in owners or not (owners or phone.name in self.moved_at_host)
                owners.add(phone)
        if self.is_in_play() and not table.match.record.daily and len(table.match.people) > 1:
            at_host = {name for name in table.match.people if name not in seated}
            assert at_host.isdisjoint(name for name, owners in self.owners.items() if owners)

    @invariant()
    def nobody_removed_gets_in(self):
        assert not any(phone.is_in for phone in self.removed)

    @invariant()
    def every_connected_station_knows_whose_turn_it_is(self):
        if self.is_in_play():
            match = self.host.match
            for phone in (each for each in self.phones if each.is_in):
                assert phone.state.heading == f"{match.person_on_turn}'s turn"
                assert phone.state.board.turn == match.view.turn


TestAnyEvening = AnyEvening.TestCase
# Shrinking a failure would take minutes.
TestAnyEvening.settings = hypothesis_settings(
    max_examples=40, stateful_step_count=40, phases=[Phase.generate]
)
