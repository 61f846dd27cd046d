"""How somebody did: their best take, and the best chance that they missed."""

from collections.abc import Iterator

from engine import Card, Flipped, Place, Took
from voicegame.announcement import Part, part
from voicegame.dialog.match import Match
from voicegame.wording.narration import span


def looked_back(match: Match, seat: int, *, is_alone: bool) -> list[Part]:
    name, view = match.names[seat], match.view
    events = (event for step in match.steps for event in step.events)
    hauls = [each.haul for each in events if isinstance(each, Took) and each.seat == seat]
    take = part("no-take-yet", name=name, over=view.is_over)
    if chains := [(chain, bool(haul.stolen)) for haul in hauls for chain in haul.chains]:
        chain, is_steal = max(chains, key=lambda each: (len(each[0]), each[1]))
        take = part(
            "best-take", name=name, cards=view.score(seat), span=span(chain), steal=is_steal
        )
    _, missed = max(_missed(match, seat), key=lambda each: each[0], default=(0, None))
    # During a game, even "none" would tell of cards that have turned back.
    is_praised = view.is_over and chains and is_alone
    last = missed or (part("no-missed-chance") if is_praised else None)
    return [take, last] if last else [take]


def _missed(match: Match, seat: int) -> Iterator[tuple[int, Part]]:
    """Each turn that ended while a shown card would have added, with the cards then face up.

    A card that still lies face down in a running game is left out, or this would be a memory aid.
    """
    shown: dict[Card, Place] = {}
    hidden = () if match.view.is_over else match.view.face_down
    for step in match.steps:
        view, event = step.before, step.events[0]
        if view.turn == seat and view.face_up and step.ends_turn:
            for card in sorted(view.wanted & shown.keys()):
                if shown[card] not in hidden:
                    facts = {"faces": sorted(view.cards_up), "face": card, "place": shown[card]}
                    yield len(view.face_up), part("missed-chance", **facts)
        if isinstance(event, Flipped):
            shown[event.card] = event.place
