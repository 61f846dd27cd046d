"""The devices, the voice and the hearing of one game, wired together."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace

from voicegame.announcement import Part
from voicegame.audio.devices import Devices
from voicegame.audio.messages import Recorded, Status, Wanted
from voicegame.audio.samples import SILENT_DB, decibels
from voicegame.downloads.background import Downloads
from voicegame.downloads.catalogue import Model
from voicegame.hearing.ears import Ears
from voicegame.inputs import Input, Notice, Quiet
from voicegame.language.narration import likely_parts
from voicegame.language.narrator import Style
from voicegame.runtime.environment import Surroundings
from voicegame.settings import Settings
from voicegame.situation import Situation
from voicegame.speaking.announcer import Announcer
from voicegame.speaking.clips import clips_of
from voicegame.speaking.synthesiser import Synthesiser

_METER_FALL_DB = 0.5


class Sound:
    def __init__(
        self, options: Namespace, here: Surroundings, post: Callable[[Input | Quiet], None]
    ) -> None:
        """Raises TroubleError."""
        self._options, self._here, self._post = options, here, post
        settings = here.settings_file.settings
        choice = None if options.keyboard else here.recognizers(options)
        self._has_slow_voice = bool(here.natural_voices)
        self._prepared_for: tuple[Style, int, int] | None = None
        self._level = SILENT_DB
        synthesiser = (
            None if options.no_speech else Synthesiser(here.language.code, here.natural_voices)
        )
        self._ears = choice and Ears(choice, post)
        wanted = Wanted(bool(choice), bool(synthesiser), settings.microphone, settings.speaker)
        self._devices = Devices(wanted, self._tell, self._note_status, self._note_sound)
        self._announcer = synthesiser and Announcer(self._devices, synthesiser, post)
        lacking = self._models_to_offer() if choice else []
        self.downloads = Downloads(here.home, lacking, self._tell, self._take_up_models)

    def level(self) -> float:
        return self._level

    def say(self, parts: Sequence[Part], style: Style, settings: Settings, ticket: int) -> None:
        """With a screen reader, only the sounds."""
        if not self._announcer:
            self._post(Quiet(ticket))
            return
        narrator, style = self._here.narrator, replace(style, spoken=True, compact=False)
        texts = ("" if settings.screen_reader else narrator.text(each, style) for each in parts)
        clips = [
            c for p, text in zip(parts, texts, strict=True) for c in clips_of(p, text, settings)
        ]
        self._announcer.say(clips, ticket)
        if self._has_slow_voice and self._prepared_for != (style, settings.rate, settings.voice):
            self._prepared_for = (style, settings.rate, settings.voice)
            likely = (clips_of(p, narrator.text(p, style), settings) for p in likely_parts())
            self._announcer.prepare(clip for each in likely for clip in each)

    def interrupt(self, *, even_vital: bool = False) -> None:
        if self._announcer:
            self._announcer.interrupt(even_vital=even_vital)

    def expect(self, situation: Situation) -> None:
        if self._ears:
            self._ears.expect(situation)

    def close(self) -> None:
        for each in (self.downloads, self._announcer, self._devices, self._ears):
            if each:
                each.close()

    def _models_to_offer(self) -> list[Model]:
        options = self._options
        lacking = self._here.catalogue.lacking_for_hearing(self._here.language.base)
        return (
            []
            if options.recognizer
            else [m for m in lacking if not (options.model and m.use == "vosk")]
        )

    def _take_up_models(self) -> None:
        if self._ears:
            self._ears.use(self._here.recognizers(self._options))

    def _tell(self, news: Part) -> None:
        self._post(Notice(news))

    def _note_status(self, status: Status) -> None:
        if self._ears:
            self._ears.note_microphone(status.microphone)

    def _note_sound(self, sound: Recorded) -> None:
        self._level = max(decibels(sound.microphone), self._level - _METER_FALL_DB)
        if self._ears:
            self._ears.feed(sound)
