"""Places that are pointed at with words: "top left", "the one below it", "that one again"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from engine import Place, places_for
from voicegame.commands import Argument
from voicegame.situation import Situation, Topic
from voicegame.understanding.files import POINTER_SLOTS, Pointing
from voicegame.understanding.matching import Matching
from voicegame.understanding.words import Words, folded, split

Item = TypeVar("Item")
Values = Mapping[str, Argument]
"""What stood in each slot."""

_STEPS = {"above": (-1, 0), "below": (1, 0), "left": (0, -1), "right": (0, 1)}
_ENDS: Mapping[int, Argument] = {-1: 1, 0: "", 1: "last"}
_MOST_OPTIONS = 2


@dataclass(frozen=True)
class Pointer:
    kind: Pointing
    options: tuple[Place, ...]
    """The places that fit: none, one or two."""
    is_sure: bool

    @property
    def written(self) -> Place:
        """The place that stands for it in the sentence."""
        return next(iter(self.options), Place("A", 1))


def with_places(
    words: Words, matching: Matching, without: Pointing | None = None
) -> tuple[Words, list[Pointer]]:
    """The sentence with a place's own words for each pointer."""
    done: Words = ()
    pointers = []
    while words:
        found = [each for each in _pointers(words, done, matching) if each[1].kind is not without]
        length = max((end for end, _ in found), default=1)
        if longest := [pointer for end, pointer in found if end == length]:
            pointers.append(_joined(longest))
        done += _named(pointers[-1].written, words[:length], matching) if longest else words[:1]
        words = words[length:]
    return done, pointers


def _joined(readings: Sequence[Pointer]) -> Pointer:
    """Words that can be read in two ways point at both cards."""
    own = [each for each in readings if each.kind is readings[0].kind]
    places = [place for each in own for place in each.options]
    return Pointer(own[0].kind, _at_most_two(places), all(each.is_sure for each in own))


def _at_most_two(places: Sequence[Place]) -> tuple[Place, ...]:
    distinct = tuple(sorted(set(places)))
    return distinct if len(distinct) <= _MOST_OPTIONS else ()


def _named(place: Place, instead_of: Words, matching: Matching) -> Words:
    row = next(each for each in matching.vocabulary.slots["row_word"] if each.value == place.row)
    first, *_, last = split(f"{row.spellings[0]} {place.column}")
    last = last._replace(ends_question=instead_of[-1].ends_question)
    return first._replace(gap=instead_of[0].gap), last


def _pointers(words: Words, before: Words, matching: Matching) -> Iterator[tuple[int, Pointer]]:
    """Those that the words begin with, and their lengths."""
    situation, present = matching.situation, set(folded(words))

    def spots_at(at: int) -> list[tuple[int, Pointer]]:
        found = _pointers(words[at:], before, matching)
        return [(at + end, each) for end, each in found if each.kind is Pointing.SURE]

    def slot_ends(slot: str, words: Words, at: int) -> Iterator[int]:
        if slot != "spot":
            return matching.slot_ends(slot, words, at)
        return iter({end for end, _ in spots_at(at)})

    for kind, template in matching.vocabulary.pointers:
        is_unasked = kind is Pointing.EITHER and situation.topic is not Topic.EITHER
        if is_unasked or any(map(present.isdisjoint, template.needs)):
            continue
        for end, filled in template.ends(words, 0, slot_ends):
            slots = dict(filled)
            spot, _ = slots.pop("spot", ()), slots.pop("word", ())
            values = {POINTER_SLOTS[s]: matching.value(s, slots[s]) or "" for s in slots}
            anchor = _anchor(values, before, matching)
            if spot:
                anchor = _joined([each for at, each in spots_at(end - len(spot)) if at == end])
            if anchor.options or kind not in (Pointing.SAME, Pointing.IT):
                yield end, _pointer(kind, values, anchor, situation)


def _anchor(values: Values, before: Words, matching: Matching) -> Pointer:
    """The place in the pointer, else the one before it in the sentence, else the recent ones."""
    if named := _place_in(values) or _last_place(before, matching):
        return Pointer(Pointing.SAME, (named,), is_sure=True)
    recent = matching.situation.recent
    return Pointer(Pointing.SAME, recent.places, recent.are_places_fresh)


def _pointer(kind: Pointing, values: Values, anchor: Pointer, situation: Situation) -> Pointer:
    anchors, is_sure = anchor.options, anchor.is_sure
    if kind is Pointing.EITHER:
        fitting = _one_of(anchors, values)
    elif kind in (Pointing.SAME, Pointing.IT):
        fitting = list(anchors)
    elif "way" in values:
        fitting = [each for at in anchors for each in _beside(at, values, situation)]
    elif "same" in values.values():
        fitting = [each for at in anchors for each in _spots(_in_line(at, values), situation)]
    else:
        fitting, is_sure = _spots(values, situation), True
    # One that is gone is kept, so that the game can say so.
    options = _at_most_two(_open(fitting, situation) or fitting[:1])
    return Pointer(kind, options, is_sure and kind is not Pointing.VAGUE)


def _one_of(options: Sequence[Place], values: Values) -> list[Place]:
    """By the order in which they were said, or by where they lie. Both, if that is no help."""
    rows, columns = sorted({p.row for p in options}), sorted({p.column for p in options})
    if way := _STEPS.get(str(values.get("way"))):
        values = {"down": _ENDS[way[0]], "across": _ENDS[way[1]]}
    found = [
        *_counted(options, values.get("nth", "")),
        *(p for p in options if p.row in _counted(rows, values.get("down", ""))),
        *(p for p in options if p.column in _counted(columns, values.get("across", ""))),
    ]
    return found or list(options)


def _place_in(values: Values) -> Place | None:
    row, column = values.get("row"), values.get("column")
    return Place(str(row), column) if row and isinstance(column, int) else None


def _last_place(words: Words, matching: Matching) -> Place | None:
    for at in reversed(range(1, len(words))):
        row, column = matching.value("row", words[at - 1 : at]), words[at : at + 1]
        if place := _place_in({"row": row or "", "column": matching.value("column", column) or ""}):
            return place
    return None


def _open(places: Sequence[Place], situation: Situation) -> list[Place]:
    known = situation.open_places
    return [each for each in places if known is None or each in known]


def _beside(anchor: Place, values: Values, situation: Situation) -> list[Place]:
    way, far = str(values["way"]), int(str(values.get("steps", 1)))

    def moved(*ways: str) -> list[Place]:
        steps = ((far * down, far * across) for down, across in map(_STEPS.__getitem__, ways))
        places = (Place(chr(ord(anchor.row) + down), anchor.column + by) for down, by in steps)
        return [each for each in places if each in places_for(situation.rules)]

    if way in _STEPS:
        return moved(way)
    # "Next to" is first of all in the same row.
    return _open(moved("left", "right", "below", "above"), situation)[:_MOST_OPTIONS]


def _in_line(anchor: Place, values: Values) -> Values:
    own = {"down": ord(anchor.row) - ord("A") + 1, "across": anchor.column}
    return {slot: own[slot] if value == "same" else value for slot, value in values.items()}


def _spots(values: Values, situation: Situation) -> list[Place]:
    """A row or a column that is not said is the middle one."""
    places = places_for(situation.rules)
    if "nth" in values:
        return _counted(places, values["nth"])
    rows = [list(row) for _, row in groupby(places, lambda place: place.row)]
    # A last row of a card or two is hardly a row to somebody who looks at the table.
    long_rows = [row for row in rows if 2 * len(row) > len(rows[0])]
    down, across = values.get("down", "middle"), values.get("across", "middle")
    if "row" in values:
        chosen = [row for row in rows if row[0].row == values["row"]]
    elif "up" in values:
        chosen = _counted(rows[::-1], values["up"])
    elif down == "last" and across != 1:
        chosen = rows[len(long_rows) - 1 :]
    else:
        chosen = _counted(long_rows if down == "middle" else rows, down)
    if "back" in values:
        return [place for row in chosen for place in _counted(row[::-1], values["back"])]
    return [place for row in chosen for place in _counted(row, across)]


def _counted(items: Sequence[Item], nth: Argument) -> list[Item]:
    last = len(items) - 1
    named = {"last": [last], "middle": [last // 2, (last + 1) // 2], "either": [0, last]}
    positions = [nth - 1] if isinstance(nth, int) else named.get(str(nth), [])
    return [items[at] for at in positions if 0 <= at <= last]
