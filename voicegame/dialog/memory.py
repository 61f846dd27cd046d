"""What has just been talked about at one station, which is what "it" and "her" then mean."""

from collections.abc import Sequence

from engine import Place
from voicegame.announcement import Part
from voicegame.commands import Action, Command, Cost
from voicegame.settings import SCALES, SWITCHES
from voicegame.situation import Recent
from voicegame.understanding.names import players_in
from voicegame.understanding.words import Words, split

# In any other message a place is only an example.
_ABOUT_A_PLACE = ("flipped", "hint-flip", "seen-at", "still-there", "face-up-at")
_ABOUT_A_SETTING = {f"setting-{name}": name for name in (*SCALES, *SWITCHES)}
_SCORE = Command(Action.SCORE)


class Memory:
    def __init__(self) -> None:
        self._places: list[Place] = []
        self._are_places_fresh = False
        self._is_same_answer = False
        self._words: Words = ()
        self._setting: str | None = None
        self._question = _SCORE

    def recent(self, names: Sequence[str]) -> Recent:
        named = players_in(self._words, names)
        person = named[0] if len(named) == 1 else None
        places = tuple(dict.fromkeys(self._places))
        return Recent(places, self._are_places_fresh, person, self._setting)

    def asked_of(self, name: str) -> Command:
        """The last question again, for "And Lily?"."""
        action = self._question.action
        return Command(action, (*self._question.arguments[: len(action.parameters) - 1], name))

    def note_sentence(self, text: str) -> None:
        self._words = split(text)

    def note_command(self, command: Command) -> None:
        action = command.action
        takes_a_name = action.cost is Cost.WORDS and "name?" in action.parameters
        self._question = command if takes_a_name else _SCORE
        self._setting = None
        self._note_place(command.argument("place"))

    def note_said(self, parts: Sequence[Part]) -> None:
        for each in parts:
            if each.message in _ABOUT_A_PLACE:
                self._note_place(each.arguments["place"])
            elif each.message in _ABOUT_A_SETTING:
                self._setting = _ABOUT_A_SETTING[each.message]

    def end_answer(self) -> None:
        self._is_same_answer = False

    def new_turn(self) -> None:
        """The last card may have been somebody else's."""
        self._are_places_fresh = self._is_same_answer = False

    def _note_place(self, place: object) -> None:
        if isinstance(place, Place):
            self._places = [*(self._places if self._is_same_answer else ()), place]
            self._are_places_fresh = self._is_same_answer = True
