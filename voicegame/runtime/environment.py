"""What every command starts from: the game's folder, the settings and the language."""

import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from voicegame.announcement import Part, TroubleError
from voicegame.downloads.catalogue import Catalogue
from voicegame.hearing.choice import NAMES, VOSK, WHISPER, Choice, find_vosk_model
from voicegame.language import Language, find_language, system_language
from voicegame.records import EarlierBest
from voicegame.settings import Preferences
from voicegame.storage.home import Home
from voicegame.storage.records_file import RecordsFile
from voicegame.storage.settings_file import SettingsFile
from voicegame.terminal.piped import print_line
from voicegame.understanding.guessing import Matcher
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.wording.narrator import Narrator


class Environment:
    def __init__(self) -> None:
        self.home = Home.find()
        self.settings_file = SettingsFile(self.home)
        self.records_file = RecordsFile(self.home)
        self.language = Language()
        self._narrator: Narrator | None = None

    @property
    def preferences(self) -> Preferences:
        return self.settings_file.settings.preferences

    def choose_language(self, flagged: str | None) -> None:
        """The flag's, else the settings', else the system's. Only a wrong flag is an error."""
        if flagged is not None:
            self.use_language(self.find_language(flagged))
            return
        for code in (self.preferences.language, system_language()):
            with suppress(TroubleError):
                self.use_language(self.find_language(code))
                return

    def find_language(self, code: str) -> Language:
        """Raises TroubleError."""
        return find_language(code, [self.home.locales])

    def use_language(self, language: Language) -> None:
        self.language = language
        self._narrator = None

    @property
    def narrator(self) -> Narrator:
        self._narrator = self._narrator or Narrator(self.language)
        return self._narrator

    def earlier_bests(self) -> list[EarlierBest]:
        """The settings' personal bests have no name, so they go to whoever played last."""
        history = self.settings_file.settings.history
        people = history.last_game.people if history.last_game else []
        name = next(iter(people), self.language.vocabulary.names.seats[0])
        return [EarlierBest(name, rules, turns) for rules, turns in history.bests.items()]

    def matcher(self) -> Matcher:
        return self.matcher_for(self.language)

    def matcher_for(self, language: Language) -> Matcher:
        return LazyMatcher(language.vocabulary, self._meaning_model(language), self.home.cache)

    def use_flags(self, options: Namespace) -> None:
        """They hold for this run only."""
        if options.screen_reader:
            self.settings_file.override(screen_reader=True, tap_to_talk=True)
        if options.plain:
            self.settings_file.override(plain=True)
        if options.scan:
            self.settings_file.override(scanning=True)

    def _meaning_model(self, language: Language) -> Path | None:
        with suppress(TroubleError):
            return next(iter(self.catalogue.installed("meaning", language.base)), None)
        return None

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.home)

    @property
    def natural_voices(self) -> list[Path]:
        with suppress(TroubleError):
            if not self.catalogue.lacking_piper():
                return self.catalogue.installed("piper", self.language.base)
        return []

    def recognizers(self, options: Namespace) -> Choice:
        """What `--recognizer` and `--model` ask for. Raises TroubleError."""
        choice = self._installed_recognizers(self.language, options)
        if options.model and options.recognizer == WHISPER:
            choice = replace(choice, whisper=options.model.absolute())
        elif options.model:
            choice = replace(choice, vosk=find_vosk_model(options.model).absolute())
        if options.recognizer and not choice.available:
            raise TroubleError("recognizer-not-installed", name=options.recognizer)
        return choice

    def can_hear(self, language: Language, options: Namespace) -> bool:
        return bool(self._installed_recognizers(language, options).available)

    def _installed_recognizers(self, language: Language, options: Namespace) -> Choice:
        installed = {name: self.catalogue.installed(name, language.base) for name in NAMES}
        models = {name: folders[0] for name, folders in installed.items() if folders}
        return Choice(
            language,
            vosk=models.pop(VOSK, None),
            whisper=models.pop(WHISPER, None),
            only=options.recognizer,
            meaning=self._meaning_model(language),
            cache=self.home.cache,
            others=models,
        )

    def print(self, *parts: Part) -> None:
        print_line(self.narrator.line(parts))

    def complain(self, trouble: Part) -> None:
        with suppress(OSError):
            print(self.narrator.text(trouble), file=sys.stderr)
