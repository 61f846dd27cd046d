"""What a screen is told: the station's outlook, and the captions."""

from collections.abc import Callable, Sequence
from typing import Protocol

from voicegame.announcement import part
from voicegame.commands import Cost
from voicegame.outlook import Outlook, in_words
from voicegame.runtime.environment import Environment
from voicegame.settings import Preferences
from voicegame.situation import Situation
from voicegame.terminal.screen import Scene
from voicegame.terminal.snapshot import Snapshot
from voicegame.wording.narrator import Style

_KEPT_CAPTIONS = 4


class Seat(Protocol):
    """This computer's place at a table, whether its own or another's."""

    @property
    def preferences(self) -> Preferences: ...
    @property
    def style(self) -> Style: ...
    @property
    def situation(self) -> Situation: ...
    @property
    def outlook(self) -> Outlook: ...
    @property
    def last_heard(self) -> str: ...


class SceneBuilder:
    def __init__(self, seat: Seat, environment: Environment, level: Callable[[], float]) -> None:
        self._seat = seat
        self._environment = environment
        self._level = level
        self._captions: list[str] = []
        self._new_captions: list[str] = []
        self._picture: Sequence[str] = ()
        self._commands = 0
        self._moves = 0
        self._moves_before_captions = 0

    def caption(self, text: str, picture: Sequence[str] = ()) -> None:
        self._new_captions.append(text)
        self._picture = picture or self._picture

    def scene(self, *, with_board: bool) -> Scene:
        outlook, narrator = self._seat.outlook, self._environment.narrator
        self._take_captions(outlook)
        vocabulary = self._environment.language.vocabulary
        places = outlook.view.face_down if outlook.view and not outlook.view.is_over else ()

        def completions() -> list[str]:
            spelled = (in_words(narrator, place).lower() for place in places)
            forms = (each for each in vocabulary.forms if each.command.action.cost > Cost.NOTHING)
            fixed = (" ".join(each.parts) for each in forms if not each.slots)
            return [*outlook.choices, *spelled, *(str(p).lower() for p in places), *fixed]

        return Scene(
            prompt=narrator.text(part("prompt")) + " ",
            hot_keys=set(outlook.hot_keys),
            completions=completions,
            is_walking=outlook.is_walking,
            level=self._level,
            board=self._snapshot(outlook) if with_board else None,
        )

    def clear_picture(self) -> None:
        self._picture = ()

    def _take_captions(self, outlook: Outlook) -> None:
        """Captions last until the next command: only moves can be reviewed, as they can by ear."""
        if not self._new_captions:
            return
        if outlook.commands != self._commands:
            self._commands = outlook.commands
            self._captions = []
            self._moves_before_captions = self._moves
        if outlook.moves == self._moves + 1:
            self._picture = ()
        self._moves = outlook.moves
        self._captions = [*self._captions, *self._new_captions][-_KEPT_CAPTIONS:]
        self._new_captions = []

    def _snapshot(self, outlook: Outlook) -> Snapshot:
        in_captions = max(0, outlook.moves - self._moves_before_captions)
        return Snapshot(
            preferences=self._seat.preferences,
            label=self._environment.narrator.text,
            view=outlook.view,
            names=outlook.names,
            shown=outlook.shown,
            marked=outlook.marked,
            earlier=outlook.earlier[: max(0, len(outlook.earlier) - in_captions)],
            captions=self._captions,
            picture=self._picture,
            menu=outlook.menu,
            item=outlook.focus,
            heard=self._seat.last_heard,
            microphone=outlook.microphone,
            keys=outlook.keys,
        )
