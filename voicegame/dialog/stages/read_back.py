"""What a change to the line-up changed, and nothing else."""

from collections.abc import Iterator

from voicegame.announcement import Part, part
from voicegame.dialog.stages.draft import Draft, in_words
from voicegame.settings import Lineup
from voicegame.understanding.vocabulary import Vocabulary


def what_changed(before: Draft, after: Draft, vocabulary: Vocabulary) -> list[Part]:
    old, new = before.lineup(vocabulary), after.lineup(vocabulary)
    parts = list(_players(old, new))
    had_help = {each.name: each.helped for each in before.people}
    for person in after.people:
        if person.helped != had_help.get(person.name, False):
            parts.append(part("hand", on=person.helped, name=person.name))
    if new.rules.deck != old.rules.deck:
        parts.append(part("changed-deck", deck=part(f"deck-{new.rules.deck}")))
    if new.rules.corners != old.rules.corners:
        parts.append(part("changed-corners", on=new.rules.corners))
    if new.rules.min_chain != old.rules.min_chain:
        parts.append(part("changed-chain", chain=new.rules.min_chain))
    return parts


def _players(old: Lineup, new: Lineup) -> Iterator[Part]:
    was, now = ({each.name: in_words(each) for each in lineup.players} for lineup in (old, new))
    come = [words for name, words in now.items() if was.get(name) != words]
    gone = [name for name in was if name not in now]
    are_teams = [[each.members for each in lineup.players if each.members] for lineup in (old, new)]
    kept = [[name for name in one if name in other] for one, other in ((was, now), (now, was))]
    renamed = [pair for pair in zip(old.people, new.people, strict=False) if len(set(pair)) > 1]
    if len(renamed) == 1 and len(old.people) == len(new.people):
        yield part("renamed", old=renamed[0][0], name=renamed[0][1])
        if len(come) <= 1:
            return
    if are_teams[0] != are_teams[1] or kept[0] != kept[1] or not kept[0]:
        yield part("changed-players", players=list(now.values()))
        return
    if come:
        yield part("changed-with", players=come)
    if gone:
        yield part("changed-without", players=gone)
