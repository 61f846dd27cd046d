"""This computer's place at another's table: what its host last said, and its own devices."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands import Action
from voicegame.dialog.microphone import Microphone
from voicegame.inputs import Heard, Listening, Pressed, Speaking, Typed
from voicegame.outlook import Outlook
from voicegame.remote import protocol, states
from voicegame.runtime.environment import Environment
from voicegame.settings import Preferences
from voicegame.situation import Situation, Topic
from voicegame.understanding.grammar import Grammar
from voicegame.wording.narrator import Style

_BEFORE_A_TABLE = Situation(
    heeded=frozenset({Action.FLIP, Action.REPEAT, Action.HELP, Action.QUIT})
)


class GuestSeat:
    def __init__(self, environment: Environment, *, microphone: bool) -> None:
        self._environment = environment
        self.microphone = Microphone(works=microphone)
        self.voices = 0
        self.can_type = True
        self.was_signalled = False
        self.last_heard = ""
        self.state: protocol.State | None = None
        self.outlook = Outlook()
        self._situation = _BEFORE_A_TABLE

    @property
    def preferences(self) -> Preferences:
        return self._environment.preferences

    @property
    def style(self) -> Style:
        return Style.of(self.preferences, typing=not self.microphone.works)

    @property
    def situation(self) -> Situation:
        if self._situation is _BEFORE_A_TABLE and self.preferences.tap_to_talk:
            return Situation(heeded=frozenset())
        return replace(self._situation, patient=self.preferences.patient)

    @property
    def natural_voices(self) -> int:
        return len(self._environment.natural_voices) if self.voices else 0

    @property
    def can_play(self) -> bool:
        return self.can_type or self.microphone.works or self.microphone.has_worked

    @property
    def hears_a_song(self) -> bool:
        """At any other time, the host has no business knowing that this room is noisy."""
        return self._situation.topic is Topic.SONG

    def take(self, state: protocol.State) -> None:
        self.state = state
        self.outlook = states.outlook_of(state)
        self._situation = states.situation_of(state)

    def note_devices(self, news: Listening | Speaking, log: Callable[[Listening], None]) -> None:
        if isinstance(news, Listening):
            log(news)
            self.microphone.note(news)
        else:
            self.voices = news.voices

    def is_quit(self, item: Typed | Pressed | Heard) -> bool:
        if isinstance(item, Typed):
            phrase = Grammar(self._environment.language.vocabulary, typed=True).parse(item.line)
            return phrase is not None and phrase.action is Action.QUIT
        if isinstance(item, Heard) and not item.doubtful:
            return any(command.action is Action.QUIT for command in item.commands)
        return False
