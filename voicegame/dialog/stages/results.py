"""What a finished game adds to the records, and what is said of it after the titles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine import Record, Rival, Took, daily_par
from voicegame.announcement import Part, part
from voicegame.dialog.match import Match
from voicegame.dialog.requests.records import tally
from voicegame.dialog.table import Table
from voicegame.game_ids import deal_of, game_id_of, new_game_id
from voicegame.records import Result, Score, kind_of
from voicegame.wording.standings import share_line


def conclude_game(table: Table, match: Match) -> None:
    result = _result(table, match)
    is_practice = not result.is_contest and match.was_played_out
    if is_practice and result.scores:
        table.say(*(each.made_vital() for each in _practice(table, match, result)))
    table.evening = table.evening.with_news(result)
    people = [score for score in result.scores if score.name in match.people]
    if people or table.records.result_of(result.game_id):
        table.add_records(replace(result, scores=tuple(people)))
    if result.daily:
        table.say(share_line(result, result.daily, table.records).made_vital())
    if result.is_contest and len(table.evening.results) > 1:
        table.say(*tally(table))


def identified(table: Table, record: Record) -> Record:
    """A game that was saved with no id gets that of its stored result, or else a new one."""
    return replace(record, game_id=game_id_of(record) or _stored_id(table, record) or new_game_id())


def _stored_id(table: Table, record: Record) -> str | None:
    match, deal = Match(record), deal_of(record)
    scores = tuple(each for each in _scores(match) if each.name in match.people)
    for result in reversed(table.records.results if match.view.is_over else ()):
        if result.game_id.startswith(deal) and result.scores == scores:
            return result.game_id
    return None


def beaten_rival(match: Match) -> Rival | None:
    """In a game that was played out, by a rival who never left and has no share of the win."""
    players, winners = match.record.players, match.view.titles.winner
    if not match.was_played_out or any(players[seat].bot for seat in winners):
        return None
    left = {change.seat for change in match.record.company}
    return next((p.rival for seat, p in enumerate(players) if p.rival and seat not in left), None)


def _scores(match: Match) -> tuple[Score, ...]:
    record, view = match.record, match.view
    is_contest = len(record.players) > 1
    takes = (event for step in match.steps for event in step.events if isinstance(event, Took))
    steals = Counter(take.seat for take in takes for _ in take.haul.stolen)
    return tuple(
        Score(
            name,
            view.score(seat),
            view.longest(seat),
            steals[seat],
            won=is_contest and seat in view.titles.winner,
        )
        for seat in view.present
        for name in record.players[seat].members or [record.players[seat].name]
    )


def _result(table: Table, match: Match) -> Result:
    record = match.record
    is_contest = len(record.players) > 1
    tries = table.records.tries_of(record.players[0].name, record.daily) if record.daily else []
    is_daily = record.game_id in tries and match.was_played_out and not is_contest
    is_fair = match.was_played_out and not record.assisted and not record.bot_moves
    return Result(
        game_id=record.game_id,
        day=table.today,
        rules=kind_of(record.rules),
        scores=_scores(match),
        is_contest=is_contest,
        turns=match.steps[-1].turn if is_fair and not is_contest else None,
        rival=beaten_rival(match),
        daily=record.daily if is_daily else None,
    )


def _practice(table: Table, match: Match, result: Result) -> Iterator[Part]:
    if match.record.bot_moves:
        return
    if not (result.daily and result.turns):
        yield part("solo-result", turns=match.steps[-1].turn)
    if result.turns is None:
        yield part("solo-assisted")
        return
    if result.daily and result.turns < daily_par(result.daily):
        yield part("under-par")
    standings = (table.records.standing(score.name, table.today) for score in result.scores)
    bests = [each.bests[result.rules] for each in standings if result.rules in each.bests]
    if bests and min(bests) <= result.turns:
        yield part("solo-best", turns=min(bests))
    else:
        yield part("solo-new-best")
