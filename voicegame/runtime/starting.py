"""From the flags of `play` to what the dialog starts with."""

from argparse import Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path
from secrets import randbelow
from typing import Any

from engine import Deck, InvalidGameError, Level, Player, Record, Rules
from voicegame.announcement import TroubleError, refusal
from voicegame.dialog.stages.draft import Draft
from voicegame.dialog.stages.start import LARGEST_SEED, Start
from voicegame.game_ids import new_game_id
from voicegame.inputs import Notice
from voicegame.records import Records
from voicegame.runtime.display import has_board
from voicegame.runtime.environment import Environment
from voicegame.runtime.inbox import Inbox
from voicegame.settings import Lineup
from voicegame.storage.saves import Saves
from voicegame.storage.tables_file import TablesFile, mark_before_first_game, marks_of

_FIXED_BY_THE_DAY = ("bots", "level", "deck", "corners", "min_chain", "resume")
_FIXED_BY_A_SAVE = ("players", "bots", "level", "deck", "corners", "min_chain")


def start_for(options: Namespace, environment: Environment, saves: Saves, *, hosts: bool) -> Start:
    seed = randbelow(LARGEST_SEED) if options.seed is None else options.seed
    shows_board = has_board(environment.preferences)
    start = Start(
        seed,
        is_seed_secret=options.seed is None,
        today=date.today(),
        ceremony=not options.no_ceremony,
        has_board=shows_board,
    )
    if options.daily:
        return _daily(start, options, environment, saves)
    if options.resume is not None:
        waiting = TablesFile(environment.home).waiting_at() if hosts else set()
        return replace(start, resume=_resumed(options, saves, waiting))
    flagged = {
        "deck": options.deck and Deck(options.deck),
        "corners": options.corners,
        "min_chain": options.min_chain,
        "level": options.level and Level(options.level),
    }
    rules = {name: value for name, value in flagged.items() if value}
    try:
        Rules(flagged["deck"] or Deck.STANDARD, options.corners)
        start = replace(start, rules=rules, lineup=_lineup(options, rules, environment))
    except InvalidGameError as error:
        raise TroubleError("item-as-is", item=refusal(error)) from error
    if options.save:
        saves.reserve(options.save)
    elif not start.lineup:
        return replace(start, unfinished=saves.resume_latest(only_if_newest=True))
    return start


def _lineup(options: Namespace, rules: dict[str, Any], environment: Environment) -> Lineup | None:
    """`--bots 1` alone is a game against one bot; more bots alone play each other."""
    if options.players is None and options.bots is None:
        return None
    vocabulary = environment.language.vocabulary
    if options.players is not None:
        names = options.players.split(",")
    else:
        names = vocabulary.names.seats[:1] if options.bots < 2 else []
    people = tuple(Player(name.strip()) for name in names)
    draft = Draft(people, options.bots or 0, Level.MEDIUM, Deck.STANDARD)
    return replace(draft, **rules).lineup(vocabulary)


def _resumed(options: Namespace, saves: Saves, waiting: set[str]) -> Record | None:
    """`waiting` marks where hosts were stopped. That may be after a game, or before the first."""
    for name in _FIXED_BY_A_SAVE:
        if getattr(options, name):
            raise TroubleError("resume-with-flags", flag=f"--{name.replace('_', '-')}")
    if not options.resume and mark_before_first_game(saves.latest) in waiting:
        if options.save:
            saves.reserve(options.save)
        return None

    def is_awaited(game: Record) -> bool:
        return not waiting.isdisjoint(marks_of(game, saves.path))

    named = Path(options.resume) if options.resume else None
    record = saves.resume_named(named) if named else saves.resume_latest(or_else=is_awaited)
    if record is None and saves.passed_over:
        raise TroubleError("item-as-is", item=saves.passed_over[0])
    if record is None:
        raise TroubleError("nothing-to-resume")
    if options.save and not saves.is_using(options.save):
        saves.reserve(options.save)
        # A copy is a game of its own, but a daily try stays the only one.
        record = record if record.daily else replace(record, game_id=new_game_id())
        saves.save(record)
    return record


def load_records(environment: Environment, inbox: Inbox) -> Records:
    earlier = environment.earlier_bests()
    try:
        records = environment.records_file.load()
    except TroubleError as error:
        inbox.put(Notice(error.part))
        return Records().with_news(*earlier)
    # Written at once, since whose they are is known only until the next game is dealt.
    if earlier and not records.earlier_bests:
        environment.records_file.add(earlier)
        return records.with_news(*earlier)
    return records


def _daily(start: Start, options: Namespace, environment: Environment, saves: Saves) -> Start:
    for name in _FIXED_BY_THE_DAY:
        if getattr(options, name) is not None and getattr(options, name) is not False:
            raise TroubleError("daily-with-flags", flag=f"--{name.replace('_', '-')}")
    try:
        lineup = _lineup(options, {}, environment)
    except InvalidGameError as error:
        raise TroubleError("item-as-is", item=refusal(error)) from error
    if lineup and len(lineup.players) > 1:
        raise TroubleError("daily-is-alone")
    if options.save:
        saves.reserve(options.save)
    day = options.daily if isinstance(options.daily, date) else None
    return replace(start, is_daily=True, day=day, lineup=lineup)
