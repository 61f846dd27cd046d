"""Why a card missed or cannot be taken, and the risk of another flip.

The odds come from the View alone. A miss is explained only as far back as it can be retold.
"""

from engine import Flipped, View
from voicegame.announcement import Either, Part, part
from voicegame.dialog.match import Match
from voicegame.wording.narration import Step


def why_miss(match: Match, seat: int | None) -> list[Part]:
    step = _latest_miss(match, seat)
    return [_explained(step)] if step else [part("no-miss"), *why_not(match.view)]


def why_not(view: View) -> list[Part]:
    """Why there is nothing to take, or nothing to add."""
    if view.is_over:
        return [part("rules-titles")]
    if not view.face_up:
        return [part("nothing-face-up"), part("why-short", needed=view.rules.min_chain)]
    faces = list(view.cards_up)
    if view.can_take:
        taking = [part("why-chain", faces=faces), part("can-take")]
    elif view.rules.corner_of(faces[0]):
        taking = [part("rule-whole-corner", count=len(faces))]
    else:
        only = part("why-only", faces=faces, count=len(faces))
        taking = [only, part("why-short", needed=view.rules.min_chain)]
    if not view.wanted:
        return [*taking, part("why-dead-end", faces=faces)]
    return taking if view.can_take else [*taking, part("help-going", faces=wanted(view))]


def risk(view: View) -> list[Part]:
    if view.is_over or not view.face_up:
        return [part("rule-game-over" if view.is_over else "risk-none")]
    if not view.wanted:
        return [part("nothing-adds"), part("say-take" if view.can_take else "say-pass")]
    fitting, left = len(view.wanted), len(view.face_down)
    return [
        part("risk-cards", count=fitting, left=left, faces=wanted(view)),
        part("risk-odds", odds=round(left / fitting)),
        part("risk-stake", count=len(view.face_up)) if view.can_take else part("risk-free"),
    ]


def wanted(view: View) -> Either:
    return Either(tuple(sorted(view.wanted)))


def _latest_miss(match: Match, seat: int | None) -> Step | None:
    """Of the last round. People ask about their own before a bot's."""
    steps = match.steps_from(match.turn_number - len(match.view.present))
    misses = [each for each in steps if _is_miss(each) and seat in (None, each.before.turn)]
    players = match.record.players
    by_people = [each for each in misses if not players[each.before.turn or 0].bot]
    return next(reversed(by_people or misses), None)


def _is_miss(step: Step) -> bool:
    return isinstance(step.events[0], Flipped) and step.events[0].missed


def _explained(step: Step) -> Part:
    flip, view = step.events[0], step.before
    assert isinstance(flip, Flipped)
    card, (first, *others) = flip.card, view.cards_up
    if bird := view.rules.corner_of(first) or view.rules.corner_of(card):
        return part("why-bird", first=first, face=card, bird=part(f"bird-{bird}"))
    if not view.wanted:
        return part("why-dead-end", faces=list(view.cards_up))
    if others:
        return part("why-not-at-end", faces=sorted(view.cards_up), wanted=wanted(view), face=card)
    if first.v == card.v or first.h == card.h:
        steps = abs(first.v - card.v) + abs(first.h - card.h)
        return part("why-too-far", first=first, face=card, steps=steps)
    return part("why-unlike", first=first, face=card)
