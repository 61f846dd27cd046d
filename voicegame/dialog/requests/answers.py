"""Every question about the table, before a game too. None depends on a card that is unseen."""

from voicegame.announcement import Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.requests import glossary, overview, questions, reasons, records, steering
from voicegame.dialog.requests.look_back import looked_back
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table

_ABOUT_THE_LINEUP = (Action.PLAYERS, Action.TEAM_OF, Action.RECAP)
_RULE_BEHIND = {
    Action.TURN: "draw",
    Action.WHO_NEXT: "draw",
    Action.LONGER: "length",
    Action.COUNT: "decks",
    Action.NEED: "neighbours",
    Action.WHY_MISS: "miss",
    Action.WHY_NOT: "taking",
    Action.RISK: "taking",
    Action.STEALS: "stealing",
}
ACTIONS = tuple(
    {*questions.ACTIONS, *_ABOUT_THE_LINEUP, *_RULE_BEHIND, Action.UNSEEN, Action.LOOK_BACK}
)
_MOST_LOOKED_BACK = 3


def obey(table: Table, station: Station, question: Command) -> None:
    action = question.action
    if table.match:
        station.say(*_answer(table, station, table.match, question))
    elif action in _RULE_BEHIND:
        station.say(*glossary.entry(table, station, _RULE_BEHIND[action]))
        station.ask_again()
    elif action in _ABOUT_THE_LINEUP and table.stage.people and station is table.host:
        table.stage.read_out(station)
    elif action is Action.LOOK_BACK and station is table.host:
        records.obey(table, station, Command(Action.RECORDS, question.arguments))
    else:
        steering.refuse(table, station, question)


def _answer(table: Table, station: Station, match: Match, question: Command) -> list[Part]:
    view, name = match.view, question.name
    match question.action:
        case Action.WHY_MISS:
            return reasons.why_miss(match, match.seat_of(name))
        case Action.WHY_NOT:
            return reasons.why_not(view)
        case Action.RISK:
            return reasons.risk(view)
        case Action.WHO_NEXT:
            return overview.who_is_next(match, name)
        case Action.PLAYERS:
            return overview.who_plays(match)
        case Action.TEAM_OF:
            return overview.teams(match, name)
        case Action.LONGER:
            return overview.how_much_longer(match)
        case Action.UNSEEN:
            return overview.unseen(match)
        case Action.RECAP:
            return _recap(table, match)
        case Action.LOOK_BACK:
            return _look_back(table, station, match, name)
    return questions.answer(match, table.asker(station, match), question)


def _recap(table: Table, match: Match) -> list[Part]:
    view = match.view
    standing = questions.scores(match) if view.chains else [part("no-takes-yet")]
    if view.is_over:
        return [part("rule-game-over"), *standing]
    left = part("cards-left", count=len(view.face_down) + len(view.face_up))
    return [*standing, left, *table.stage.prompt(), *[part("paused")] * table.is_paused]


def _look_back(table: Table, station: Station, match: Match, name: str | None) -> list[Part]:
    """Nobody knows who is speaking, so a few people at one station each get theirs."""
    players, named = match.record.players, match.seat_of(name)
    here = [seat for seat in table.seats_at(station, match) if not players[seat].bot]
    seats = [named] if named is not None else here or [table.asker(station, match)]
    if len(seats) > _MOST_LOOKED_BACK:
        return [part("how-to", command=Command(Action.LOOK_BACK, (match.names[seats[0]],)))]
    return [each for seat in seats for each in looked_back(match, seat, is_alone=len(seats) == 1)]
