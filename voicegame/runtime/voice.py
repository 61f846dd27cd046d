"""Speech for the commands that are not a game."""

from queue import SimpleQueue
from typing import Self

from voicegame.announcement import Part
from voicegame.audio.devices import Devices
from voicegame.audio.messages import Wanted
from voicegame.inputs import Input, Quiet
from voicegame.runtime.environment import Environment
from voicegame.speaking.announcer import Announcer
from voicegame.speaking.clips import clips_of
from voicegame.speaking.synthesiser import Synthesiser
from voicegame.wording.narrator import Style


class Voice:
    """Says nothing, and takes no time, where there is no speaker."""

    def __init__(self, environment: Environment, devices: Devices | None = None) -> None:
        self._environment = environment
        self._preferences = environment.preferences
        wanted = Wanted(microphone=False, speaker=True, speaker_name=self._preferences.speaker)
        self._devices = devices or Devices(wanted, tell=lambda _: None)
        self._news: SimpleQueue[Input] = SimpleQueue()
        self._synthesiser = Synthesiser(environment.language.code, environment.natural_voices)
        self._announcer = Announcer(self._devices, self._synthesiser, self._news.put)
        self._ticket = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                self.finish()
        finally:
            self._announcer.close()
            self._devices.close()

    def try_out(self, text: str) -> int:
        """Render before anything is said; returns the number of voices. Raises NoVoiceError."""
        self._synthesiser.render(text, self._preferences.rate, self._preferences.voice)
        return self._synthesiser.voices()

    def say(self, *parts: Part) -> None:
        self._ticket += 1
        texts = (
            (each, self._environment.narrator.text(each, Style(spoken=True))) for each in parts
        )
        clips = [clip for each, text in texts for clip in clips_of(each, text, self._preferences)]
        self._announcer.say(clips, self._ticket)

    def finish(self) -> None:
        """Wait until all has been said."""
        self.say()
        while self._news.get() != Quiet(self._ticket):
            pass


def say_aloud(environment: Environment, trouble: Part) -> None:
    """Somebody who cannot see the terminal must learn why the game did not start."""
    if not environment.preferences.screen_reader:
        with Voice(environment) as voice:
            voice.say(trouble)
