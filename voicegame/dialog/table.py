"""What all parts of the dialog share, and the mode that the conversation is in."""

from dataclasses import replace
from typing import Any

from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.effects import Effect, Leave, Log, Remember, Say
from voicegame.dialog.match import Match
from voicegame.inputs import SoundBegan, SoundEnded
from voicegame.language.vocabulary import Vocabulary
from voicegame.settings import Detail, Settings
from voicegame.situation import IN_PLAY


class Context:
    def __init__(self, settings: Settings, vocabulary: Vocabulary, *, microphone: bool) -> None:
        self.settings = settings
        self.vocabulary = vocabulary
        self.microphone = microphone
        self.deaf = self.more_follows = False
        self.voices = self.command_count = self.download_megabytes = 0
        self.is_saving = True
        self.mode = Mode(self)
        self.version = self.turn_version = self.question_version = 0
        self.last_said: tuple[Part, ...] = ()
        self._effects: list[Effect] = []
        self._parts: list[Part] = []
        self._repeatable: list[Part] = []
        self._remembered = settings
        self.is_leaving = False

    @property
    def hears_freely(self) -> bool:
        return self.microphone and not self.deaf and not self.settings.tap_to_talk

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def log(self, kind: str, **fields: object) -> None:
        self.command_count += kind == "command"
        self.do(Log(kind, fields))

    def say(self, *parts: Part) -> None:
        self._parts += parts
        self._repeatable += parts

    def remark(self, *parts: Part) -> None:
        """Say something in passing, so that "repeat" still gives the news before it."""
        self._parts += parts

    def refuse(self, reason: Part, *more: Part) -> None:
        self.say(reason.sounding(Earcon.REFUSED), *more)

    def first_times(self, topic: str, times: int = 1) -> bool:
        """Count an explanation or an offer, over all games; true while it is still due."""
        told = self.settings.told.get(topic, 0)
        if told < times:
            self.change(told={**self.settings.told, topic: told + 1})
        return told < times

    def explain(self, explanation: Part, times: int = 2) -> None:
        detail = Detail.BRIEF if self.settings.braille else self.settings.detail
        if detail is Detail.FULL or (
            detail is Detail.NORMAL and self.first_times(explanation.message, times)
        ):
            self.say(explanation)

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)

    def new_turn(self) -> None:
        """A move that somebody began to say before now is too late."""
        self.turn_version = self.version = self.version + 1

    def new_question(self) -> None:
        """A yes or no that somebody began to say before now answers something else."""
        self.question_version = self.version = self.version + 1

    def go(self, mode: "Mode") -> None:
        self.mode = mode
        self.new_turn()
        self.new_question()
        mode.enter()

    def leave(self) -> None:
        match = self.mode.match
        is_saved = self.is_saving and match and match.is_worth_resuming
        self.say(part("goodbye-saved" if is_saved else "goodbye"))
        self.is_leaving = True

    def drain(self) -> list[Effect]:
        """The effects so far. All words come as one announcement, after what they tell of."""
        effects, self._effects = self._effects, []
        if self.settings != self._remembered:
            effects.append(Remember(self.settings))
            self._remembered = self.settings
        if self._parts:
            effects.append(Say(tuple(self._parts)))
        self.last_said = tuple(self._repeatable) or self.last_said
        self._parts, self._repeatable = [], []
        return [*effects, Leave()] if self.is_leaving else effects


class Mode:
    """One stage of the conversation. It gets each command first, and may leave it to the rest."""

    heeded: frozenset[Action] = IN_PLAY - {Action.YES, Action.NO}
    setting_up = False
    match: Match | None = None

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def patience(self) -> float | None:
        """Seconds of quiet until `time_out`."""
        return None

    @property
    def is_busy(self) -> bool:
        """Whether it goes on by itself, with nothing wanted from anybody."""
        return False

    def enter(self) -> None:
        self.context.say(*self.prompt())

    def prompt(self) -> list[Part]:
        """Where things stand, and what is wanted."""
        return []

    def help(self) -> list[Part]:
        return self.prompt()

    def choices(self) -> list[Command]:
        """What is most useful now, for the menu."""
        return []

    def obey(self, command: Command) -> bool:
        return False

    def read(self, line: str) -> bool:
        """Take a typed line that is no command."""
        return False

    def sense(self, sound: SoundBegan | SoundEnded) -> None:
        """Take a sound in the room."""

    def time_out(self) -> None:
        """Go on after the quiet that `patience` asked for."""
