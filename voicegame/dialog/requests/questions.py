"""Answers to questions about the game. They are made from the View and past events alone."""

from collections.abc import Sequence
from itertools import groupby

from engine import Card, Chain, Move, Place, View, cards_to_steal, missing_place, places_for
from voicegame.announcement import Part, Row, part, refusal
from voicegame.commands import Action, Command
from voicegame.dialog.match import Match
from voicegame.dialog.requests.reasons import wanted
from voicegame.wording.narration import Step, narrate_move, span

ACTIONS = (
    Action.SCORE,
    Action.TURN,
    Action.FACE_UP,
    Action.NEED,
    Action.LAST_TURN,
    Action.SINCE,
    Action.MY_CHAINS,
    Action.CHAINS,
    Action.STEALS,
    Action.LEFT,
    Action.THERE,
    Action.COUNT,
    Action.WHO_HAS,
)


def answer(match: Match, asker: int, question: Command) -> list[Part]:
    view, names = match.view, match.names
    match question.action, *question.arguments:
        case (Action.SCORE,):
            return [*scores(match), *_lead(match)]
        case Action.SCORE, str(name):
            return _compared(match, asker, match.seat_of(name))
        case (Action.TURN,):
            return [whose_turn(match)]
        case (Action.FACE_UP,):
            return cards_up(view)
        case (Action.NEED,):
            return _need(view)
        case Action.NEED, Card() as card:
            return _would_add(view, card)
        case (Action.LAST_TURN,):
            last = [step for step in match.steps if step.turn == match.turn_number - 1]
            return retold(last, names) or [part("no-last-turn")]
        case (Action.SINCE,):
            steps = match.steps_from(match.turn_after_last_of(asker))
            return retold(steps, names) or [part("nothing-since")]
        case (Action.MY_CHAINS,):
            return [_chains_of(view, asker, names)]
        case Action.CHAINS, *wanted:
            named = match.seat_of(wanted[0]) if wanted else None
            seats = range(len(names)) if named is None else [named]
            return [_chains_of(view, seat, names) for seat in seats]
        case (Action.STEALS,):
            return _steals(view, asker, names) or [part("nothing-to-steal")]
        case Action.LEFT, *rows:
            return _left(view, list(map(str, rows)))
        case Action.THERE, Place() as place:
            return [absence(view, place) or part("still-there", place=place)]
        case Action.WHO_HAS, Card() as card:
            return [holder(view, names, card) or part("held-by-nobody", face=card)]
    return [part("cards-left", count=len(view.face_down) + len(view.face_up))]


def named(move: Move) -> Place | Part:
    return move if isinstance(move, Place) else part(f"move-{move}")


def scores(match: Match) -> list[Part]:
    view = match.view
    return [part("score-of", name=match.names[s], cards=view.score(s)) for s in view.present]


def _lead(match: Match) -> list[Part]:
    view = match.view
    if view.is_over or len(view.present) == 1 or not view.chains:
        return []
    most = max(map(view.score, view.present))
    leaders = [match.names[seat] for seat in view.present if view.score(seat) == most]
    if len(leaders) == len(view.present):
        return [part("all-level")]
    return [part("leads", names=leaders, count=len(leaders))]


def _compared(match: Match, asker: int, named: int | None) -> list[Part]:
    view, names = match.view, match.names
    if named is None or named == asker:
        return [*scores(match), *_lead(match)]
    ahead, behind = sorted((asker, named), key=view.score, reverse=True)
    both = [part("score-of", name=names[s], cards=view.score(s)) for s in (ahead, behind)]
    by = view.score(ahead) - view.score(behind)
    return [*both, part("ahead-by", name=names[ahead], cards=by) if by else part("level")]


def whose_turn(match: Match) -> Part:
    return part("whose-turn", name=match.person_on_turn) if match.player else part("rule-game-over")


def cards_up(view: View) -> list[Part]:
    cards = [part("flipped", place=place, face=card) for place, card in view.face_up]
    return [part("face-up"), *cards] if cards else [part("nothing-face-up")]


def absence(view: View, place: Place) -> Part | None:
    """Why a place has no face-down card; None when it has one."""
    if error := missing_place(view.rules, place):
        return refusal(error)
    if card := dict(view.face_up).get(place):
        return part("rule-already-face-up", place=place, card=card)
    return None if place in view.face_down else part("rule-already-taken", place=place)


def holder(view: View, names: Sequence[str], card: Card) -> Part | None:
    """Where a card is, unless it lies face down."""
    if card not in view.rules.cards:
        return part("not-in-deck", face=card)
    up = (part("face-up-at", face=card, place=at) for at, face in view.face_up if face == card)
    held = (part("held-by", name=names[c.owner], face=card) for c in view.chains if card in c.cards)
    return next(up, None) or next(held, None)


def retold(steps: Sequence[Step], names: Sequence[str]) -> list[Part]:
    """Past turns, without their sounds, and all of it open to interruption."""
    parts = []
    for (_, seat), turn in groupby(steps, lambda step: (step.turn, step.before.turn or 0)):
        parts.append(part("turn-by", name=names[seat]))
        parts += [each.plain() for step in turn for each in narrate_move(step, names)]
    return parts


def _need(view: View) -> list[Part]:
    if view.is_over or not view.face_up:
        return [part("rule-game-over" if view.is_over else "need-any")]
    need = part("need", faces=wanted(view)) if view.wanted else part("nothing-adds")
    return [need, part("can-take")] if view.can_take else [need]


def _would_add(view: View, card: Card) -> list[Part]:
    if not view.face_up or card in view.cards_up:
        return _need(view)
    if card in view.wanted:
        return [part("would-add", face=card)]
    return [part("would-not-add", face=card), *_need(view)]


def _ends(chain: Chain) -> Part:
    if chain.corner:
        return span(chain)
    return part("chain-in-full", first=chain.cards[0], last=chain.cards[-1])


def _chains_of(view: View, seat: int, names: Sequence[str]) -> Part:
    spans = [_ends(chain) for chain in view.chains_of(seat)]
    return part("chains-of" if spans else "no-chains-of", name=names[seat], spans=spans)


def _steals(view: View, thief: int, names: Sequence[str]) -> list[Part]:
    return [
        part("can-steal", name=names[chain.owner], span=_ends(chain), cards=cards)
        for chain in view.chains
        if not view.is_over and (cards := cards_to_steal(view.rules, view.chains, chain, thief))
    ]


def _left(view: View, rows: Sequence[str]) -> list[Part]:
    places = places_for(view.rules)
    left = {*view.face_down, *(place for place, _ in view.face_up)}
    if not rows and len(left) == len(places):
        return [part("all-left", first=places[0], last=places[-1])]
    parts = []
    for letter, each in groupby(places, lambda place: place.row):
        if letter in rows or not rows:
            row = list(each)
            here = [place.column for place in row if place in left]
            gone = [place for place in row if place not in left]
            if not here or (not gone and len(row) > 1):
                parts.append(part("row-all-left" if here else "row-empty", row=Row(letter)))
            elif gone and len(gone) < len(here) - 1:
                parts.append(part("row-all-but", row=Row(letter), places=gone))
            else:
                parts.append(part("row-left", row=Row(letter), columns=here))
    return parts or [part("no-such-row", row=Row(places[-1].row))]
