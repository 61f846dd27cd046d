"""The `state` message: made from what a station may know, and read back by a computer.

The table's hidden faces are never looked at here: only its View, and the cards of a miss.
"""

from itertools import groupby

from engine import Chain, Deck, InvalidGameError, Place, Rules, View, places_for
from voicegame.announcement import part
from voicegame.commands import MOVES, Action, Command
from voicegame.dialog import permissions
from voicegame.dialog.attendant import Attendant
from voicegame.dialog.controls.menu import YES_AND_NO
from voicegame.dialog.match import Match
from voicegame.dialog.station import Station
from voicegame.dialog.table import Table
from voicegame.outlook import Outlook, in_words, outlook_at, style_at
from voicegame.remote import protocol
from voicegame.remote.moments import Moments
from voicegame.remote.wire import command_of, encodable, face_of, order_of
from voicegame.situation import Recent, Situation, Topic
from voicegame.wording.narrator import Narrator, Style
from voicegame.wording.plain_text import printable

_ANSWERS = MOVES | {Action.NEXT, Action.SKIP}
_FOR_THE_MOVER = MOVES | {Action.LEAVE, Action.HAND}
_ALWAYS = tuple(map(Command, (Action.REPEAT, Action.HELP, Action.RULES, Action.QUIT)))


class States:
    """Makes them for one moment, wording the board only once for each language."""

    def __init__(self, table: Table, moments: Moments) -> None:
        self._table = table
        self._moment, self._turn = moments.now, moments.turn
        self._choices = table.stage.choices()
        self._boards: dict[tuple[Narrator, tuple[int, ...], bool], protocol.Board] = {}

    def at(
        self, attendant: Attendant, narrator: Narrator, language: str, *, is_computer: bool
    ) -> protocol.State:
        table, station = self._table, attendant.station
        question = station.question
        answers, choices = self._buttons(station)
        return protocol.State(
            moment=self._moment,
            turn=self._turn,
            language=language,
            heading=_heading(table, narrator),
            may_move=table.stage.may_move(station) and not table.is_paused,
            question=narrator.text(question.words, style_at(station)) if question else None,
            answers=tuple(_choice(each, narrator) for each in answers),
            choices=tuple(_choice(each, narrator) for each in choices),
            board=self._board(table.match, station, narrator) if table.match else None,
            hearing=_hearing(attendant.voice_input.situation) if is_computer else None,
            terminal=_terminal(outlook_at(table, attendant, narrator)) if is_computer else None,
            name=encodable(station.person),
        )

    def _buttons(self, station: Station) -> tuple[list[Command], list[Command]]:
        table, question = self._table, station.question
        go_on = [Command(Action.CONTINUE)] if table.is_held else []
        every = [c for c in (*go_on, *self._choices) if permissions.may(table, station, c)]
        if not table.stage.may_move(station):
            every = [command for command in every if command.action not in _FOR_THE_MOVER]
        answers = [command for command in every if command.action in _ANSWERS or command in go_on]
        if question and question.topic is Topic.YES_OR_NO:
            answers = list(YES_AND_NO)
        faces = Command(Action.SET, ("pictures", "off" if station.preferences.pictures else "on"))
        return answers, [each for each in (*every, faces, *_ALWAYS) if each not in answers]

    def _board(self, match: Match, station: Station, narrator: Narrator) -> protocol.Board:
        here = tuple(self._table.seats_at(station, match))
        key = narrator, here, station.preferences.pictures
        if key not in self._boards:
            self._boards[key] = _board(match, *key)
        return self._boards[key]


def _choice(command: Command, narrator: Narrator) -> protocol.Choice:
    return protocol.Choice(in_words(narrator, command), order_of(command))


def _heading(table: Table, narrator: Narrator) -> str:
    match = None if table.stage.topic is Topic.SONG else table.match
    if match and not match.view.is_over:
        return narrator.text(part("board-turn", name=match.person_on_turn))
    return narrator.text(part("rule-game-over" if match else "game-title"))


def _board(
    match: Match, narrator: Narrator, here: tuple[int, ...], pictures: bool
) -> protocol.Board:
    view, rules, style = match.view, match.view.rules, Style(pictures=pictures)
    shown, face_down = dict(view.face_up or match.missed), set(view.face_down)

    def cell(place: Place) -> protocol.Cell:
        face = shown.get(place)
        if face and place in face_down:
            label = narrator.text(part("flipped", place=place, face=face), style)
            return protocol.Cell(str(place), "missed", label, str(face))
        if face:
            label = narrator.text(part("cursor-face-up", place=place, face=face), style)
            return protocol.Cell(str(place), "up", label, str(face))
        if place in face_down:
            return protocol.Cell(str(place), "down", in_words(narrator, place))
        return protocol.Cell(str(place), "gone", narrator.text(part("cursor-gone", place=place)))

    def person(seat: int, name: str) -> protocol.Person:
        cards = view.score(seat)
        label = narrator.text(part("score-of", name=name, cards=cards))
        facts = (cards, view.longest(seat), label, seat in here, seat in view.gone)
        return protocol.Person(printable(name), *facts)

    rows = groupby(places_for(rules), lambda place: place.row)
    return protocol.Board(
        deck=rules.deck.value,
        corners=rules.corners,
        min_chain=2 if rules.min_chain == 2 else 3,
        design=tuple(map(str, sorted(rules.cards))),
        rows=tuple(tuple(map(cell, row)) for _, row in rows),
        players=tuple(person(seat, name) for seat, name in enumerate(match.names)),
        turn=view.turn,
        chains=tuple(protocol.Held(c.owner, tuple(map(str, c.cards))) for c in view.chains),
        animals=tuple(narrator.text(part("animal-signs")).split()) if pictures else (),
    )


def _hearing(situation: Situation) -> protocol.Hearing:
    recent = situation.recent
    places, person = tuple(map(str, recent.places)), printable(recent.person or "")[:100] or None
    return protocol.Hearing(
        version=situation.version,
        names=tuple(printable(name)[:100] for name in situation.names),
        setting_up=situation.setting_up,
        heeded=tuple(sorted(map(str, situation.heeded))),
        topic=situation.topic.name.lower() if situation.topic else None,
        asked=order_of(situation.asked) if situation.asked else None,
        prompted=tuple(map(order_of, sorted(situation.prompted, key=str))),
        in_company=situation.in_company,
        party=situation.party,
        pictures=situation.pictures,
        recent=protocol.Recent(places, recent.are_places_fresh, person, recent.setting),
    )


def _terminal(outlook: Outlook) -> protocol.Terminal:
    return protocol.Terminal(
        hot_keys=tuple(key[:100] for key in outlook.hot_keys),
        keys=tuple((key[:100], words) for key, words in outlook.keys),
        menu=tuple(outlook.menu),
        focus=outlook.focus,
        marked=tuple(sorted(map(str, outlook.marked))),
        is_walking=outlook.is_walking,
        microphone=outlook.microphone,
        earlier=tuple(outlook.earlier),
        moves=outlook.moves,
        commands=outlook.commands,
    )


def situation_of(state: protocol.State) -> Situation:
    hearing = state.hearing
    if hearing is None:
        return Situation(heeded=frozenset())
    view = _view_of(state.board) if state.board else None
    recent = hearing.recent
    places = tuple(map(Place.parse, recent.places))
    return Situation(
        version=hearing.version,
        names=hearing.names,
        setting_up=hearing.setting_up,
        heeded=frozenset(action for action in Action if action in hearing.heeded),
        rules=view.rules if view else Rules(),
        open_places=frozenset(view.face_down) if view else None,
        topic=Topic.__members__.get((hearing.topic or "").upper()),
        asked=command_of(hearing.asked) if hearing.asked else None,
        prompted=frozenset(map(command_of, hearing.prompted)),
        in_company=hearing.in_company,
        party=hearing.party,
        pictures=hearing.pictures,
        recent=Recent(places, recent.are_places_fresh, recent.person, recent.setting),
    )


def outlook_of(state: protocol.State) -> Outlook:
    """A host's text is no more trusted with the terminal than a name is."""
    board, terminal = state.board, state.terminal
    if terminal is None:
        return Outlook()
    cells = [cell for row in board.rows for cell in row] if board else []
    return Outlook(
        view=_view_of(board) if board else None,
        names=[printable(person.name) for person in board.players] if board else (),
        shown={Place.parse(cell.place): face_of(cell.face) for cell in cells if cell.face},
        marked=frozenset(map(Place.parse, terminal.marked)),
        earlier=list(map(printable, terminal.earlier)),
        moves=terminal.moves,
        commands=terminal.commands,
        choices=[printable(each.label).lower() for each in (*state.answers, *state.choices)],
        menu=list(map(printable, terminal.menu)),
        focus=terminal.focus,
        hot_keys=terminal.hot_keys,
        keys=[(printable(key), printable(words)) for key, words in terminal.keys],
        is_walking=terminal.is_walking,
        microphone=terminal.microphone,
    )


def _view_of(board: protocol.Board) -> View | None:
    """None for a board that no game could have."""
    try:
        rules = Rules(Deck(board.deck), board.corners, board.min_chain)
    except InvalidGameError:
        return None
    if (board.turn or 0) >= len(board.players):
        return None
    cells = [(Place.parse(cell.place), cell) for row in board.rows for cell in row]
    chains = (tuple(map(face_of, held.faces)) for held in board.chains)
    return View(
        rules,
        len(board.players),
        board.turn,
        tuple(place for place, cell in cells if cell.state in ("down", "missed")),
        tuple((p, face_of(cell.face)) for p, cell in cells if cell.state == "up" and cell.face),
        tuple(
            Chain(held.owner, cards, rules.corner_of(cards[0]))
            for held, cards in zip(board.chains, chains, strict=True)
        ),
        frozenset(seat for seat, person in enumerate(board.players) if person.has_left),
    )
