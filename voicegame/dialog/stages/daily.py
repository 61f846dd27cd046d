"""The daily deal: who plays it, which try counts, and what is only practice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta

from engine import DAILY_RULES, Player, Record, daily_deal, daily_par
from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.effects import Reopen
from voicegame.dialog.match import Match
from voicegame.dialog.requests.records import is_spare
from voicegame.dialog.table import Table
from voicegame.game_ids import game_id_of, new_game_id
from voicegame.people import is_short_for


class Daily:
    def __init__(
        self,
        table: Table,
        begin: Callable[[Match], None],
        resume: Callable[[Record, Sequence[Part]], None],
    ) -> None:
        self._table = table
        self._begin = begin
        self._resume = resume
        self._name = ""
        self._is_guess = False
        self._day: date | None = None
        """If one was named."""
        self._opened: Record | None = None
        """As it stood when it was dealt, or taken up again."""

    def open(self, people: Sequence[str], day: date | None = None) -> None:
        """For the first of these people, or else for whoever is likeliest."""
        table = self._table
        names = [*people, *self._likely_players(), *table.host.vocabulary.names.seats]
        here = [each for each in names if each not in table.roster.departed]
        self._name, self._day = next(iter(here), names[0]), day
        self._is_guess = set(people) != {self._name}
        if game_id := self._try_to_go_on_with():
            table.host.do(Reopen(table.host.name, game_id))
        else:
            self._deal()

    def reopen(self, record: Record | None) -> None:
        if not (record and record.daily):
            self._deal()
            return
        opening = part("daily-goes-on", name=self._name, day=record.daily)
        # Its player may have been renamed in another game since.
        player, *others = record.players
        if self._table.records.people.are_same(player.name, self._name):
            players = (replace(player, name=self._name), *others)
            record = replace(record, players=players, game_id=game_id_of(record))
        self._opened = record
        self._resume(record, [opening, *self.todays_deal(self._name), *self._way_to_change()])

    def change_player(self, command: Command) -> bool:
        """Until a move is made, another name is another player, and not a new name for this one."""
        if command.action not in (Action.I_AM, Action.CALL_ME) or not self._is_untouched:
            return False
        name = str(command.arguments[0])
        had_no_name = is_spare(self._table, self._name)
        is_same_player = self._has_moves if had_no_name else is_short_for(self._name, name)
        if is_same_player:
            return False
        self.open([name], self._day)
        return True

    def todays_deal(self, name: str) -> list[Part]:
        has_tried = self._table.records.tries_of(name, self._table.today)
        return [] if has_tried else [part("daily-today-waits")]

    @property
    def _is_untouched(self) -> bool:
        match = self._table.match
        return match is not None and match.record == self._opened

    @property
    def _has_moves(self) -> bool:
        return bool(self._opened and self._opened.moves)

    def _likely_players(self) -> list[str]:
        """Somebody who keeps up the daily deal comes first, and a spare name last."""
        table, last = self._table, self._table.host.history.last_game
        records, yesterday = table.records, table.today - timedelta(days=1)
        tried = (each.name for each in reversed(records.tries) if each.day >= yesterday)
        present = (records.people.person(name)[-1] for name in tried)
        names = [self._name, *present, *(last.people if last else ()), *records.names]
        return sorted(filter(None, names), key=lambda name: is_spare(table, name))

    def _try_to_go_on_with(self) -> str | None:
        """The id of its game, which may be over. With no day named, it may be yesterday's."""
        table, match = self._table, self._table.match
        tries = table.records.tries_of(self._name, self._day or table.today)
        if not tries and not self._day:
            tries = table.records.tries_of(self._name, table.today - timedelta(days=1))
            # Asked for in the middle of yesterday's, it can only mean today's.
            tries = [each for each in tries if not (match and match.record.game_id == each)]
        return next(iter(tries), None)

    def _deal(self) -> None:
        table, name, day = self._table, self._name, self._day or self._table.today
        players, seed = (Player(name),), day.toordinal()
        record = Record(DAILY_RULES, players, daily_deal(day), seed=seed, game_id=new_game_id())
        words = [part("daily-begins", name=name, day=day, par=daily_par(day))]
        if day == table.today and not table.records.tries_of(name, day):
            record = replace(record, daily=day)
        else:
            record = replace(record, assisted=True)
            words.append(part("daily-again" if day == table.today else "daily-other-day"))
        # A deal that nobody began is not worth a file of its own.
        takes_its_file = self._is_untouched and not self._has_moves
        self._opened, match = record, Match(record)
        table.save(match, is_new=not takes_its_file)
        table.say(*words, *self._way_to_change())
        self._begin(match)

    def _way_to_change(self) -> list[Part]:
        is_needed = is_spare(self._table, self._name) or len(self._table.records.names) > 1
        return [part("daily-other-name")] if self._is_guess and is_needed else []
