"""The dialog with no device around it, heard as a player hears it."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from tests.fitted import FITTED
from voicegame.announcement import Keep
from voicegame.dialog.dialog import Dialog
from voicegame.dialog.effects import (
    ChangeLanguage,
    Cue,
    FindUnfinished,
    Interrupt,
    Leave,
    Log,
    Reopen,
    Save,
    Say,
)
from voicegame.dialog.stages.start import Start
from voicegame.dialog.station import Station
from voicegame.inputs import (
    Downloadable,
    Elapsed,
    Heard,
    Pressed,
    QuestionPut,
    Quiet,
    Speaking,
    Typed,
)
from voicegame.language import find_language
from voicegame.settings import Settings
from voicegame.storage.saves import is_over
from voicegame.understanding.grammar import Grammar
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.speech import heard_as
from voicegame.wording.narrator import Narrator, Style


@cache
def matcher(language):
    return LazyMatcher(language.vocabulary, None, FITTED)


class Listener:
    """The people at one station. Each method returns what they then hear.

    They listen to the end of each answer, except inside `talking_over`, where words queue up as in
    the announcer and an interruption drops them.
    """

    def __init__(self, name, language, settings, microphone):
        self.language = language
        self.narrator = Narrator(language)
        self.station = Station(
            name,
            language.vocabulary,
            matcher(language),
            settings.preferences,
            settings.history,
            microphone=microphone,
        )
        self.station.speaker.note_voices(2)
        self.queue = []
        self.transcript = []
        self.questions_heard = []
        self.is_listening = True
        self.table = self

    @property
    def situation(self):
        return self.table.dialog.attendant(self.station).voice_input.situation

    @property
    def patience(self):
        return self.table.dialog.patience(self.station)

    @property
    def preferences(self):
        return self.station.preferences

    @property
    def spoken(self):
        """What the voice said of the last announcement."""
        last = [each for each in self.table.effects if isinstance(each, Say)][-1]
        return self.narrator.line(last.parts, Style(spoken=True))

    def step(self, happening):
        start = len(self.transcript)
        self.table.deliver(self.table.dialog.step(self.station, happening))
        return " ".join(self.transcript[start:])

    def type(self, *lines):
        return [self.step(Typed(line)) for line in lines][-1]

    def press(self, *keys):
        return [self.step(Pressed(key)) for key in keys][-1]

    def hear(self, text, **how):
        situation = self.situation
        phrase = Grammar(self.language.vocabulary, situation.names).parse(text)
        return self.step(Heard(text, phrase.commands, **{"version": situation.version} | how))

    def say(self, text, **how):
        """Everyday words, as if freely and rightly transcribed."""
        situation = self.situation
        found = self.station.interpreter.read(text, situation, typed=False)
        return self.step(replace(heard_as(text, found, situation), **{"is_clear": True} | how))

    def wait(self):
        assert self.patience is not None
        return self.step(Elapsed())

    def lose_sound(self):
        return self.step(Speaking(0))

    @contextmanager
    def talking_over(self):
        self.is_listening = False
        yield
        self.is_listening = True

    def listen(self, parts=None):
        """Let so many parts be spoken, or all of them."""
        start = len(self.transcript)
        playing = self.queue[:parts]
        del self.queue[:parts]
        for _, part, question in playing:
            style = Style.of(self.preferences)
            if (text := self.narrator.text(part, style)) and not self.station.speaker.is_lost:
                self.transcript.append(text)
            if question is not None:
                self.questions_heard.append(part)
                self.step(QuestionPut(question))
        if playing and not self.queue:
            self.step(Quiet(0))
        return " ".join(self.transcript[start:])

    def change_language(self, code):
        self.language = find_language(code)
        self.narrator = Narrator(self.language)
        words = (code, self.language.vocabulary, matcher(self.language))
        return self.table.dialog.change_language(self.station, *words)

    def take(self, effect):
        match effect:
            case Say(_, parts, question, follows_cue):
                self.queue += [(effect, each, None) for each in parts[:-1]]
                self.queue.append((effect, parts[-1], question))
                self.followed_cue = follows_cue
            case Cue(_, part):
                self.queue.append((effect, part, None))
            case Interrupt(_, keep):
                kept = [each for each in self.queue if each[1].vital and keep is not Keep.NOTHING]
                is_all = keep is Keep.VITAL
                self.queue = [each for each in kept if is_all or each[0] is kept[-1][0]]


class Host(Listener):
    def __init__(
        self, language, record, microphone, settings, listens, download_megabytes=0, **start
    ):
        super().__init__("host", language, settings, microphone)
        start.setdefault("downloads", Downloadable(download_megabytes, download_megabytes > 0))
        self.dialog = Dialog(self.station, settings.house_rules, Start(resume=record, **start))
        self.listeners = {"host": self}
        self.effects = []
        self.games = {}
        self.is_listening = listens
        self.deliver(self.dialog.begin())
        self.opening = " ".join(self.transcript)

    @property
    def saved(self):
        return [effect.record for effect in self.effects if isinstance(effect, Save)][-1]

    @property
    def moves(self):
        return " ".join(map(str, self.dialog.table.match.record.moves))

    @property
    def has_left(self):
        return Leave("host") in self.effects

    @property
    def settings(self):
        return Settings(self.preferences, self.dialog.table.house_rules, self.station.history)

    def logged(self, kind):
        return [dict(e.fields) for e in self.effects if isinstance(e, Log) and e.type == kind]

    def has(self, kind):
        return any(isinstance(effect, kind) for effect in self.effects)

    def seat_guest(self, name, language, person, **how):
        guest = self.listeners[name] = Listener(name, language, Settings(), True)
        guest.table = self
        self.deliver(self.dialog.admit(guest.station, person, **how))
        return guest

    def let_bots_play(self):
        said = []
        while self.dialog.is_busy:
            said.append(self.wait())
        return " ".join(said)

    def deliver(self, effects):
        self.effects += effects
        for effect in effects:
            if isinstance(effect, Save):
                self.games[effect.record.game_id] = effect.record
            if isinstance(effect, Reopen):
                game = self.games.get(effect.game_id)
                game = None if game is None or is_over(game) else game
                effects = [*effects, *self.dialog.reopen(game)]
            if isinstance(effect, FindUnfinished):
                effects = [*effects, *self.dialog.offer_found(None)]
            if isinstance(effect, ChangeLanguage):
                effects = [*effects, *self.listeners[effect.to].change_language(effect.code)]
        for effect in effects:
            if hasattr(effect, "to"):
                self.listeners[effect.to].take(effect)
        for listener in self.listeners.values():
            if listener.is_listening:
                listener.listen()
