"""`voicegame records`."""

from argparse import Namespace
from datetime import date

from voicegame.announcement import part
from voicegame.runtime.environment import Environment
from voicegame.wording.standings import described, latest_daily, share_line


def run(options: Namespace, environment: Environment) -> int:
    records = environment.records_file.load()
    if not records.earlier_bests:
        records = records.with_news(*environment.earlier_bests())
    for name in records.names:
        environment.print(*described(records.standing(name, date.today())))
    if not records.names:
        environment.print(part("records-empty"))
    if (result := latest_daily(records)) and result.daily:
        environment.print(share_line(result, result.daily, records))
    return 0
