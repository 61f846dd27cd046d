"""Giving and correcting names."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine import InvalidGameError, check_names
from voicegame.announcement import Earcon, part, refusal
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match, renamed
from voicegame.dialog.question import Question
from voicegame.dialog.requests import records, stand_ins
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.people import are_names, is_short_for
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import similarity

CHANGES = (Action.I_AM, Action.CALL_ME, Action.SPELL, Action.RENAME)
_LIKENESS_OF_A_CORRECTION = 0.5


def unnamed_seats(names: Sequence[str], vocabulary: Vocabulary) -> list[int]:
    return [seat for seat, name in enumerate(names) if name in vocabulary.names.seats]


def seat_meant(
    command: Command, names: Sequence[str], speaker: int | None, vocabulary: Vocabulary
) -> int | None:
    """Whose name a command changes; None for somebody new."""
    name = command.arguments[0]
    if name in names:
        return names.index(name)
    unnamed = unnamed_seats(names, vocabulary)
    if command.action is Action.I_AM:
        return speaker if speaker in unnamed else next(iter(unnamed), None)
    likeness = {
        seat: similarity(each, str(name)) for seat, each in enumerate(names) if seat not in unnamed
    }
    if max(likeness.values(), default=0) >= _LIKENESS_OF_A_CORRECTION:
        return max(likeness, key=likeness.__getitem__)
    if speaker is not None:
        return speaker
    return next(iter(unnamed), 0 if len(names) == 1 else None)


def question_whose(name: str, people: Sequence[str]) -> Question | None:
    """Asks about each person in turn, from the one whose name is most alike."""
    question = None
    for person in sorted(people, key=partial(similarity, name)):
        rename = Command(Action.RENAME, (person, name))
        words = part("confirm", commands=[rename]).sounding(Earcon.UNSURE)
        question = Question(words, commands=(rename,), otherwise=question)
    return question


def is_own_new_name(command: Command, old: str) -> bool:
    """Another name may be a newcomer's, and a spelling may put right one that was misheard."""
    return command.action is not Action.SPELL and is_short_for(old, str(command.arguments[-1]))


def pronounce(station: Station, command: Command) -> None:
    name, form = map(str, command.arguments)
    station.changes.forget()
    station.prefer(spoken_names={**station.preferences.spoken_names, name: form})
    station.say(part("pronounced", name=name).sounding(Earcon.CHANGED))


def obey(table: Table, station: Station, command: Command) -> None:
    """In a game. The set-up has its own way."""
    match = table.match
    assert match
    asker = table.asker(station, match)
    everybody = [*match.names, *match.members]
    speaker = everybody.index(
        station.person if station.person in everybody else match.person_at(asker)
    )
    if command.action is Action.SPELL and station.changes.last_name in everybody:
        speaker = everybody.index(station.changes.last_name)
    meant = seat_meant(command, everybody, speaker, station.vocabulary)
    if command.action is Action.CALL_ME:
        meant = speaker
    name = str(command.arguments[-1])
    seat = None if meant is None else match.seat_of(everybody[meant])
    if meant is None or seat is None or seat in match.view.gone:
        station.ask(
            Question(part("offer-seat", name=name), commands=(Command(Action.ADD, (name,)),))
        )
    elif table.station_of(everybody[meant]) is not station:
        station.refuse(part("seat-elsewhere", name=match.names[seat]))
    elif name != everybody[meant]:
        _rename(table, station, match, everybody[meant], command)
    elif match.record.players[seat].away:
        stand_ins.obey(table, station, match, Command(Action.BACK, (name,)))
    else:
        station.say(part("hello-to", name=name))


def _rename(table: Table, station: Station, match: Match, old: str, command: Command) -> None:
    name, is_host = str(command.arguments[-1]), station is table.host
    try:
        check_names([name])
    except InvalidGameError as error:
        station.refuse(refusal(error))
        return
    # An absent guest's name is no obstacle at the host, where they may now be sitting.
    guests = (each.person for each in (table.stations[1:] if is_host else table.guests))
    for other in {*match.everybody, *guests} - {old}:
        if not are_names(other, name):
            has_left = other in match.people_who_left
            station.refuse(part("name-has-seat" if has_left else "name-is-taken", name=other))
            return
    is_person, way_back = old in match.people, records.way_back_from_rename(table, old, name)
    _use_name(table, station, match, old, name)
    if is_person:
        is_sure = command.action is Action.RENAME or is_own_new_name(command, old)
        records.follow_rename(table, old, name, is_sure=is_sure)
        station.changes.note(way_back)
    station.changes.note(partial(_use_name, table, station, match, name, old))


def _use_name(table: Table, station: Station, match: Match, old: str, name: str) -> None:
    match.rename(old, name)
    station.changes.last_name = name
    table.roster.rename(old, name)
    if old in station.seats:
        station.seats = frozenset([name])
        station.person = name
        # An earlier line-up still has the old name, which would be a seat for nobody.
        table.roster.departed.add(old)
    if last := station.history.last_game:
        players = tuple(renamed(each, old, name) for each in last.players)
        station.note_history(last_game=replace(last, players=players))
    table.say(part("renamed", old=old, name=name).sounding(Earcon.CHANGED))
    table.save(match)
