"""Events to announcements: the news first, and no needless word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine import (
    Chain,
    Event,
    Flipped,
    GameEnded,
    Haul,
    Passed,
    Rules,
    Titles,
    Took,
    TurnBegan,
    View,
    places_for,
)
from voicegame.announcement import Earcon, Part, Tune, TuneKind, part

Fanfares = Sequence[Tune]
"""One for each seat, or none."""


@dataclass(frozen=True)
class Step:
    """One move, as everybody at the table knows it. Turns count from one."""

    before: View
    events: tuple[Event, ...]
    after: View
    turn: int
    member: str | None = None
    """Whose turn begins, if it is a team's."""

    @property
    def ends_turn(self) -> bool:
        return isinstance(self.events[-1], TurnBegan | GameEnded)

    @property
    def next_turn(self) -> int:
        return self.turn + self.ends_turn


def narrate(step: Step, names: Sequence[str]) -> list[Part]:
    return [*narrate_move(step, names), *what_follows(step, names)]


def what_follows(step: Step, names: Sequence[str]) -> list[Part]:
    parts, last = [], step.events[-1]
    if isinstance(last, TurnBegan):
        if step.after.seats == 1:
            parts.append(part("solo-turn", turn=step.next_turn))
        if step.after.seats > 1 or step.member:
            parts.append(turn_of(step.member or names[last.seat]))
    elif isinstance(last, Flipped) and not step.after.wanted:
        parts.append(part("nothing-adds"))
    return parts


def narrate_move(step: Step, names: Sequence[str], fanfares: Fanfares = ()) -> list[Part]:
    return [each for event in step.events for each in _narrate_event(event, step, names, fanfares)]


def _narrate_event(
    event: Event, step: Step, names: Sequence[str], fanfares: Fanfares
) -> Iterator[Part]:
    match event:
        case Flipped():
            yield shown(event)
            yield from _outcome(event, step)
        case Took(seat, haul):
            yield from _take(names[seat], haul, names)
            if haul.stolen:
                yield from _fanfare(seat, fanfares)
        case Passed(seat):
            yield part("passes", name=names[seat]).sounding(Earcon.MISS)
        case GameEnded(titles, by_agreement):
            ending = part("ended" if by_agreement else "no-chains-left")
            yield ending.sounding(Earcon.OVER).made_vital()
            yield from final_titles(titles, step.after, names, fanfares)


def every_place() -> list[Part]:
    return [part("place-alone", place=place) for place in places_for(Rules(corners=True))]


def likely_parts() -> list[Part]:
    """Every place and every face, and what most often follows them."""
    rules = Rules(corners=True)
    flips = zip(places_for(rules), sorted(rules.cards, key=sum), strict=True)
    usual = map(part, ("no-chain", "chain-lost", "take-or-flip", "nothing-adds"))
    chains = (part("chain", length=length) for length in range(2, 5))
    return [*(part("flipped", place=place, face=card) for place, card in flips), *usual, *chains]


def turn_of(name: str) -> Part:
    return part("turn", name=name)


def shown(flip: Flipped) -> Part:
    earcon = Earcon.MISS if flip.missed else Earcon.FLIP if flip.length == 1 else Earcon.ADDS
    return (
        part("flipped", place=flip.place, face=flip.card).sounding(earcon, flip.card).made_vital()
    )


def span(chain: Chain) -> Part:
    if chain.corner:
        return part("whole-bird", bird=part(f"bird-{chain.corner}"))
    return part("span", length=len(chain), first=chain.cards[0], last=chain.cards[-1])


def final_titles(
    titles: Titles, view: View, names: Sequence[str], fanfares: Fanfares = ()
) -> Iterator[Part]:
    def titled(message: str, seats: Sequence[int], **facts: object) -> Part:
        holders = [names[seat] for seat in seats]
        return part(message, names=holders, count=len(seats), **facts).made_vital()

    if not titles.winner:
        yield part("nobody-won").made_vital()
    elif titles.winner == titles.amazing:
        first = titles.winner[0]
        yield titled(
            "title-both", titles.winner, cards=view.score(first), length=view.longest(first)
        )
    else:
        yield titled("title-winner", titles.winner, cards=view.score(titles.winner[0]))
        yield titled("title-amazing", titles.amazing, length=view.longest(titles.amazing[0]))
    if titles.winner:
        yield from _fanfare(titles.winner[0], fanfares)
        for seat in view.present:
            if seat not in titles.winner:
                yield part("score-of", name=names[seat], cards=view.score(seat)).made_vital()
    if titles.dancer:
        yield titled("title-dancer", titles.dancer)
        yield part("music").sounding(Tune(TuneKind.DANCE))


def _fanfare(seat: int, fanfares: Fanfares) -> Iterator[Part]:
    if fanfares:
        yield part("music").sounding(fanfares[seat])


def _outcome(flip: Flipped, step: Step) -> Iterator[Part]:
    view = step.after
    if flip.missed:
        yield part("chain-lost" if len(step.before.face_up) > 1 else "no-chain")
        return
    if corner := view.rules.corner_of(flip.card):
        yield part("bird-so-far", bird=part(f"bird-{corner}"), length=flip.length)
    elif flip.length > 1:
        yield part("chain" if view.can_take else "in-line", length=flip.length)


def _take(name: str, haul: Haul, names: Sequence[str]) -> Iterator[Part]:
    spans = [span(chain) for chain in haul.chains]
    if haul.stolen:
        victims = [names[seat] for seat in dict.fromkeys(chain.owner for chain in haul.stolen)]
        owners = [part("possessive", name=victim) for victim in victims]
        steals = part("steals", name=name, owners=owners, count=len(haul.stolen), spans=spans)
        yield steals.sounding(Earcon.STEAL).made_vital()
    elif haul.joined:
        yield part("joins", name=name, spans=spans).sounding(Earcon.JOIN).made_vital()
    else:
        yield part("takes", name=name, spans=spans).sounding(Earcon.TAKE).made_vital()
    if cards := list(haul.turned_back):
        yield part("turned-back", faces=cards, count=len(cards)).made_vital()
