"""The devices, the voice and the hearing of one game, wired together."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from voicegame.announcement import Keep, Part, TroubleError
from voicegame.audio.devices import Devices
from voicegame.audio.messages import Recorded, Status, Wanted
from voicegame.audio.samples import SILENT_DB, decibels
from voicegame.dialog.effects import Say
from voicegame.downloads.background import BackgroundDownload
from voicegame.downloads.catalogue import HEARING, NATURAL_VOICE, Model
from voicegame.hearing.choice import WHISPER
from voicegame.hearing.process import HearingProcess
from voicegame.inputs import Downloadable, Input, Notice, QuestionPut, Quiet, VoiceInstalled
from voicegame.language import Language
from voicegame.runtime.environment import Environment
from voicegame.settings import Preferences
from voicegame.situation import Situation
from voicegame.speaking.announcer import Announcer
from voicegame.speaking.clips import Clip, clips_of, without_first
from voicegame.speaking.synthesiser import Synthesiser
from voicegame.wording.narration import every_place, likely_parts
from voicegame.wording.narrator import Style

_METER_FALL_DB = 0.5


class Sound:
    def __init__(
        self, options: Namespace, environment: Environment, post: Callable[[Input], None]
    ) -> None:
        """Raises TroubleError."""
        self._options = options
        self._environment = environment
        self._post = post
        preferences = environment.preferences
        choice = None if options.keyboard else environment.recognizers(options)
        self._has_slow_voice = bool(environment.natural_voices)
        self._prepared_for: object = None
        self._cued_text = ""
        self._level = SILENT_DB
        synthesiser = None
        if not options.no_speech:
            synthesiser = Synthesiser(environment.language.code, environment.natural_voices)
        self._hearing = HearingProcess(choice, post) if choice else None
        wanted = Wanted(
            bool(choice), bool(synthesiser), preferences.microphone, preferences.speaker
        )
        self._devices = Devices(wanted, self._tell, self._note_status, self._note_sound)
        self._announcer = Announcer(self._devices, synthesiser, post) if synthesiser else None
        lacking = self._models_to_offer() if choice else []
        self._download = BackgroundDownload(
            environment.home, lacking, post, self._take_up, lambda: post(self.downloadable)
        )
        self._download.look_after(self._models_in_use())

    @property
    def downloadable(self) -> Downloadable:
        lacking = (model for model in self._download.lacking if not model.is_installed)
        megabytes = self._download.megabytes_to_offer
        is_deaf = bool(megabytes) and not self.can_hear(self._environment.language)
        voice = self._voice_to_offer()
        return Downloadable(
            megabytes,
            helps_much=is_deaf or (bool(megabytes) and any(m.use == WHISPER for m in lacking)),
            voice_megabytes=sum(model.megabytes for model in voice),
            voice_licences=tuple(model.licence for model in voice),
            natural_voices=len(self._environment.natural_voices),
        )

    def level(self) -> float:
        return self._level

    def say(self, say: Say, style: Style, preferences: Preferences, ticket: int) -> None:
        put = None if say.question is None else QuestionPut(say.question)
        if not self._announcer:
            if put:
                self._post(put)
            self._post(Quiet(ticket))
            return
        clips = [clip for each in say.parts for clip in self._clips(each, style, preferences)]
        if say.follows_cue and clips and clips[0].text == self._cued_text:
            clips = without_first(clips)
        self._announcer.say(clips, ticket, put)
        self._prepare(self._announcer, style, preferences)

    def cue(self, word: Part, style: Style, preferences: Preferences) -> None:
        if self._announcer:
            clips = self._clips(word, style, preferences)
            self._cued_text = " ".join(clip.text for clip in clips)
            self._announcer.cue(clips)

    def interrupt(self, keep: Keep) -> None:
        if self._announcer:
            self._announcer.interrupt(keep)

    def expect(self, situation: Situation) -> None:
        if self._hearing:
            self._hearing.expect(situation)

    def download(self, *, is_voice: bool) -> Downloadable:
        if is_voice:
            self._download.fetch(self._voice_to_offer())
        else:
            self._download.start()
        return self.downloadable

    def can_hear(self, language: Language) -> bool:
        return self._environment.can_hear(language, self._options)

    def follow_language(self) -> Downloadable:
        """A model named by a flag was for the first language."""
        environment = self._environment
        if self._options.recognizer != WHISPER:
            self._options.model = None
        if not self.can_hear(environment.language):
            self._options.recognizer = None
        if self._announcer:
            self._announcer.change_language(environment.language.code, environment.natural_voices)
        self._has_slow_voice = bool(environment.natural_voices)
        self._prepared_for = None
        self.restart_hearing()
        self._download.lacking = self._models_to_offer() if self._hearing else []
        return self.downloadable

    def restart_hearing(self) -> None:
        """With whatever models there are now."""
        if self._hearing:
            self._hearing.use(self._environment.recognizers(self._options))

    def close(self) -> None:
        for each in (self._download, self._announcer, self._devices, self._hearing):
            if each:
                each.close()

    def _clips(self, message: Part, style: Style, preferences: Preferences) -> list[Clip]:
        """With a screen reader, only the sounds."""
        spoken = replace(style, spoken=True, compact=False)
        narrator = self._environment.narrator
        text = "" if preferences.screen_reader else narrator.text(message, spoken)
        return list(clips_of(message, text, preferences))

    def _prepare(self, announcer: Announcer, style: Style, preferences: Preferences) -> None:
        """A spoken place is answered with that place, so no time may go on rendering it."""
        manner = (style, preferences.rate, preferences.voice, preferences.screen_reader)
        if manner == self._prepared_for:
            return
        self._prepared_for = manner
        parts = every_place() if self._hearing else []
        if self._has_slow_voice:
            parts += likely_parts()
        # Worded on the announcer's thread, when each one's turn comes.
        announcer.prepare(c for each in parts for c in self._clips(each, style, preferences))

    def _models_to_offer(self) -> list[Model]:
        options, environment = self._options, self._environment
        if options.recognizer:
            return []
        lacking = environment.catalogue.lacking_for_hearing(environment.language.base)
        return [model for model in lacking if not (options.model and model.use == "vosk")]

    def _voice_to_offer(self) -> list[Model]:
        environment = self._environment
        # A catalogue that cannot be read does not stop a game by keyboard.
        with suppress(TroubleError):
            lacking = environment.catalogue.lacking_for_voice(environment.language.base)
            if self._announcer and not any(map(self._download.is_fetching, lacking)):
                return lacking
        return []

    def _models_in_use(self) -> list[Model]:
        uses = [
            *(HEARING if self._hearing and not self._options.recognizer else ()),
            *(NATURAL_VOICE if self._announcer else ()),
        ]
        with suppress(TroubleError):
            return self._environment.catalogue.serving(self._environment.language.base, *uses)
        return []

    def _take_up(self, model: Model) -> None:
        """Use a model that has just been installed."""
        environment = self._environment
        if model.use in HEARING:
            self.restart_hearing()
        elif self._announcer and (voices := environment.natural_voices):
            self._announcer.change_language(environment.language.code, voices)
            self._has_slow_voice = True
            self._prepared_for = None
            self._post(self.downloadable)
            self._post(VoiceInstalled())

    def _tell(self, news: Part) -> None:
        self._post(Notice(news))

    def _note_status(self, status: Status) -> None:
        if self._hearing:
            self._hearing.note_microphone(status.microphone)

    def _note_sound(self, sound: Recorded) -> None:
        self._level = max(decibels(sound.microphone), self._level - _METER_FALL_DB)
        if self._hearing:
            self._hearing.feed(sound)
