"""The way from sound to commands, for the microphone and for files alike."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine import Place
from voicegame.announcement import Part, part
from voicegame.audio.samples import Samples, silence
from voicegame.commands import Action
from voicegame.hearing import pauses
from voicegame.hearing.choice import Choice, load
from voicegame.hearing.decoding import Decoder, place_to_flip
from voicegame.hearing.echo import BLOCK, EchoGuard
from voicegame.hearing.endpointer import FRAME, Endpointer
from voicegame.hearing.loudness import LevelHints, SoundSensor
from voicegame.hearing.recognizer import Recognizer
from voicegame.hearing.utterance import Utterance
from voicegame.inputs import Heard, Input, Notice, PlaceHeard
from voicegame.situation import Situation, Topic
from voicegame.understanding import speech
from voicegame.understanding.guessing import Matcher
from voicegame.understanding.meaning.matcher import LazyMatcher
from voicegame.understanding.speech import Opinion
from voicegame.understanding.vocabulary import Vocabulary
from voicegame.understanding.words import squash

_SHORTEST_SECONDS = 0.12
_LEAST_HEIGHT_DB = 10.0
_SHORTEST_PLACE_SECONDS, _LONGEST_PLACE_SECONDS = 0.4, 1.8
_EARLY_TRIES = 3
_LONGEST_EARLY_SECONDS = 3.0
_RUNNING_TALK_SECONDS = 3.0
_SAME_WORD_SECONDS = 0.25
_REMEMBERED_SITUATIONS = 32


@dataclass
class _Turn:
    """What is known so far of the speech that is still open."""

    utterance: Utterance | None = None
    """As it was when it was last decoded."""
    opinion: Opinion = field(default_factory=Opinion)
    heard: Heard = field(default_factory=lambda: Heard(""))
    is_own_voice: bool = False
    glanced_at: float = 0.0
    """The end of the speech at the last glance."""
    glances: int = 0
    decodings: int = 0
    held: PlaceHeard | None = None
    """The place that the game has been told to say. It is owed a Heard."""
    longest_pause: float = pauses.to_end(np.inf)


class Listener:
    def __init__(
        self,
        recognizers: Sequence[Recognizer],
        vocabulary: Vocabulary,
        matcher: Matcher | None = None,
    ) -> None:
        self.recognizers = recognizers
        self._decoder = Decoder(recognizers, vocabulary, matcher)
        self._endpointer = Endpointer()
        self._hints = LevelHints()
        self._situations: deque[tuple[float, Situation]] = deque(maxlen=_REMEMBERED_SITUATIONS)
        self.expect(Situation())
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._echo = EchoGuard()
        self._endpointer.restart()
        self._decoder.forget()
        self._sensor = SoundSensor()
        self._unblocked: Samples = np.zeros((2, 0), np.float32)
        self._unframed: Samples = silence(0)
        self._situations.clear()
        self._situations.append((0, self._situation))
        self._turn = _Turn()
        self._talk_ended = -np.inf
        self._is_live = True

    def expect(self, situation: Situation) -> None:
        self._situation = situation
        self._situations.append((self._endpointer.now, situation))
        self._decoder.expect(situation)

    def warm_up(self) -> None:
        self._decoder.warm_up()

    def hear_recording(self, sound: Samples, speaker: Samples | None = None) -> list[Heard]:
        """Hear a whole recording afresh."""
        self._start_afresh()
        # A glance only hurries the answer, and nobody waits for this one.
        self._is_live = False
        found = list(self.feed(sound, np.zeros_like(sound) if speaker is None else speaker))
        self._is_live = True
        if self._endpointer.quiet is not None:
            found += [*self._decode(), *self._conclude()]
        return [each for each in found if isinstance(each, Heard)]

    def feed(self, microphone: Samples, speaker: Samples) -> Iterator[Input]:
        """Take any length of the microphone, with what the speaker played meanwhile."""
        waiting = np.hstack([self._unblocked, [microphone, speaker]])
        whole = waiting.shape[1] // BLOCK * BLOCK
        self._unblocked = waiting[:, whole:]
        for at in range(0, whole, BLOCK):
            cleaned = self._echo.clean(waiting[0, at : at + BLOCK], waiting[1, at : at + BLOCK])
            self._unframed = np.concatenate([self._unframed, cleaned])
            if len(self._unframed) >= FRAME:
                frame, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
                yield from self._take_frame(frame)

    @property
    def _began_in(self) -> Situation:
        """The situation when the open speech began."""
        start = self._endpointer.start
        earlier = [situation for since, situation in self._situations if since <= start]
        return earlier[-1] if earlier else self._situations[0][1]

    def _take_frame(self, frame: Samples) -> Iterator[Input]:
        ends = self._endpointer
        ends.feed(frame, self._turn.longest_pause, is_echo=self._echo.is_only_echo)
        is_song = self._situation.topic is Topic.SONG
        if self._echo.echo_possible:
            self._sensor.forget()
        elif change := self._sensor.feed(frame, ends.now, ends.level, ends.room, is_song=is_song):
            yield change
        if not (self._situation.heeded and self.recognizers):
            yield from self._abandon()
        elif ends.quiet is not None:
            yield from self._follow(ends.quiet)
        elif self._turn.held:
            yield from self._abandon()

    def _follow(self, quiet: float) -> Iterator[Input]:
        ends, turn = self._endpointer, self._turn
        if ends.is_resuming:
            # From half a word, a recogniser would guess the rest.
            return
        if quiet >= pauses.GLANCE and self._is_live:
            yield from self._glance()
        # In running talk, decoding at every breath would take most of a core.
        is_short = ends.end - ends.start <= _LONGEST_EARLY_SECONDS
        follows_talk = ends.start - self._talk_ended < _RUNNING_TALK_SECONDS and not turn.held
        is_early = is_short and turn.decodings < _EARLY_TRIES and not follows_talk
        if quiet >= (pauses.to_decode if is_early else pauses.to_end)(ends.height):
            yield from self._decode()
            if quiet >= self._pause_to_end() and not ends.is_rising:
                yield from self._conclude()

    def _glance(self) -> Iterator[Input]:
        ends, turn = self._endpointer, self._turn
        could_be_place = _SHORTEST_PLACE_SECONDS <= ends.end - ends.start <= _LONGEST_PLACE_SECONDS
        is_new = turn.glanced_at != ends.end and turn.glances < _EARLY_TRIES
        if turn.held or not (could_be_place and is_new and Action.FLIP in self._began_in.heeded):
            return
        turn.glanced_at = ends.end
        turn.glances += 1
        utterance = ends.utterance()
        if self._stands_out(utterance) and not self._echo.is_own_voice(utterance):
            yield from self._hold(self._decoder.glance(utterance, self._began_in))

    def _decode(self) -> Iterator[Input]:
        ends, turn = self._endpointer, self._turn
        earlier = turn.utterance
        if earlier and (earlier.start, earlier.end) == (ends.start, ends.end):
            return
        before, situation = turn.heard, self._began_in
        turn.utterance = utterance = ends.utterance()
        turn.opinion, turn.heard = Opinion(), Heard("", version=situation.version)
        stands_out = self._stands_out(utterance)
        turn.is_own_voice = stands_out and self._echo.is_own_voice(utterance)
        if stands_out and not turn.is_own_voice:
            turn.decodings += 1
            is_covered = self._echo.covers(utterance)
            turn.opinion, turn.heard = self._decoder.hear(
                utterance, situation, is_over_echo=is_covered
            )
        if earlier and self._has_missed_more(earlier, before):
            turn.heard = speech.doubted(turn.heard, situation)
        if place := place_to_flip(turn.heard):
            yield from self._hold(place)
            if self._decoder.is_disputed(turn.heard, utterance):
                turn.heard = speech.doubted(turn.heard, situation)
        turn.longest_pause = max(turn.longest_pause, self._pause_to_end())

    def _stands_out(self, utterance: Utterance) -> bool:
        is_speech = utterance.height >= _LEAST_HEIGHT_DB and utterance.seconds >= _SHORTEST_SECONDS
        return is_speech and not self._echo.is_remnant(utterance)

    def _has_missed_more(self, earlier: Utterance, before: Heard) -> bool:
        """Whether the speaker went on after a place, and the recogniser left those words out."""
        heard = self._turn.heard
        is_unchanged = heard.commands == before.commands and place_to_flip(heard) is not None
        has_more_words = len(squash(heard.text)) > len(squash(before.text)) + 1
        more = self._endpointer.sounding_after(earlier.end + _SAME_WORD_SECONDS)
        return is_unchanged and not has_more_words and more >= _SHORTEST_SECONDS

    def _hold(self, place: Place | None) -> Iterator[Input]:
        turn = self._turn
        if place and not turn.held:
            turn.held = PlaceHeard(place, self._began_in.version)
            turn.longest_pause = max(turn.longest_pause, pauses.HOLD)
            yield turn.held

    def _pause_to_end(self) -> float:
        turn = self._turn
        is_filler = self._decoder.is_filler(turn.heard.text)
        more = pauses.for_more(turn.opinion, turn.heard, is_filler=is_filler)
        pause = max(pauses.to_end(self._endpointer.height), more)
        return pause * (pauses.PATIENCE if self._began_in.patient else 1)

    def _conclude(self) -> Iterator[Input]:
        turn = self._turn
        heard, utterance = turn.heard, turn.utterance
        is_asleep = self._began_in.heeded <= {Action.START_LISTENING}
        self._close()
        if utterance is None:
            return
        if heard.text and not heard.commands:
            self._talk_ended = utterance.end
        if turn.is_own_voice and not self._echo.gave_up:
            self._echo.note_leak(utterance)
            if self._echo.gave_up:
                yield Notice(part("echo-too-strong"))
        # After "stop listening", what people say is not even passed on.
        is_news = (heard.text or heard.is_clear) and not is_asleep
        if turn.held or heard.commands or is_news:
            self._decoder.note(heard, utterance)
            yield heard
            if hint := self._hints.judge(utterance):
                yield hint

    def _abandon(self) -> Iterator[Input]:
        held = self._turn.held
        self._close()
        if held:
            yield Heard("", version=held.version)

    def _close(self) -> None:
        self._endpointer.close()
        self._turn = _Turn()


def listener_for(choice: Choice, tell: Callable[[Part], None]) -> Listener:
    """A model that fails is told of, and left out."""
    matcher = LazyMatcher(choice.language.vocabulary, choice.meaning, choice.cache)
    return Listener(load(choice, tell), choice.language.vocabulary, matcher)
