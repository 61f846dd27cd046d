"""Through the virtual room, beside a baseline: from the end of speech to the answer.

The places are a stretch of a real game, with the whole game's mix of new and seen cards. A face is
found by its sound, so that figure holds only for a baseline that says faces as this checkout does.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random
from time import sleep, time

import numpy as np
import soxr
from scipy.signal import correlate

from benchmarks.baseline import THIS_CHECKOUT, Program, add_baseline_flag, megabytes
from benchmarks.corpus import HELD_OUT_VOICES, bare, flite, read
from benchmarks.room import Game, Room, Tape
from benchmarks.setups import SETUPS, WHISPER, home_for
from benchmarks.synthetic import DIGITS
from engine import Card, Level, Move, Place, Player, Record, Rules, bot_move, deal, record_to_data
from voicegame.audio.samples import PLAY_RATE, RATE, Samples
from voicegame.speaking.synthesiser import Synthesiser

_PEOPLE = ("allison", "barry", "christine")
_SPEECH_RATE = 190
_FRESH_MOVES = 4
_LEAD = RATE // 4
_ANSWER_SECONDS = 3
_FACE_SECONDS = 1.2
_EXACT = ("Whose turn is it?", "Score.", "What is face up?", "How many cards are left?", "Repeat.")
_EVERYDAY = (
    "Could you tell me who is ahead?",
    "Sorry, whose go is it now?",
    "Can you say that one more time?",
    "How many cards have we still got?",
    "I don't know what to do next.",
    "Which cards are turned up at the moment?",
    "Tell me what the scores are, please.",
)
_INTERRUPTIONS = 3


def summary(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none answered"
    median, most = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:.0f} ms, 95% within {most:.0f} ms, of {len(seconds)}"


def whole_game() -> Record:
    """A standard game between two who remember as well as the medium bot."""
    record = Record(Rules(), (Player("Ada"), Player("Ben")), deal(Rules(), Random(1)))
    while not (view := record.replay()[0].view).is_over:
        move = bot_move(view, record.sightings(), Level.MEDIUM, 1, len(record.moves))
        record = record.with_move(move)
    return record


def card_kind(moves: Sequence[Move], at: int) -> str:
    if moves[at] in moves[max(0, at - _FRESH_MOVES) : at]:
        return "just shown"
    return "seen" if moves[at] in moves[:at] else "new"


def typical_stretch(moves: Sequence[Move], count: int) -> range:
    """The moves that hold this many flips, in most nearly the mix of all of them."""
    flips = [at for at, move in enumerate(moves) if isinstance(move, Place)]
    whole = Counter(card_kind(moves, at) for at in flips)

    def difference(first: int) -> float:
        part = Counter(card_kind(moves, at) for at in flips[first : first + count])
        return sum(abs(part[kind] / count - whole[kind] / len(flips)) for kind in whole)

    first = min(range(len(flips) - count + 1), key=difference)
    return range(flips[first], flips[first + count - 1] + 1)


@dataclass
class Timer:
    room: Room
    game: Game
    mouth: Tape
    speaker: Tape

    def answer(self, sound: Samples) -> float | None:
        """Say something; returns the seconds from its end to the first sound of the answer."""
        self.game.catch_up()
        started = time()
        self.room.say(np.pad(bare(sound), _LEAD))
        if not self.game.next(lambda event: event["type"] == "said", _ANSWER_SECONDS):
            return None
        sleep(0.4)
        answer = [at for at in self.speaker.audible if at > started]
        return answer[0] - self.mouth.audible[-1] if answer else None

    def face(self, words: Samples) -> float:
        """Seconds from the end of the last speech until these words began to play."""
        spoke_until = self.mouth.audible[-1]
        times, sound = self.speaker.since(spoke_until)
        start = int(correlate(np.pad(sound, (0, len(words))), words, "valid").argmax())
        return float(times[start] - spoke_until)

    def hush(self) -> None:
        self.game.type("stop")
        sleep(0.3)
        self.game.settle()


def time_places(timer: Timer, record: Record, stretch: range, synthesiser: Synthesiser) -> str:
    firsts, faces, kinds = [], [], Counter[str]()
    for at in stretch:
        move, made = record.moves[at], len(timer.game.events("move"))
        if isinstance(move, Place):
            kinds[card_kind(record.moves, at)] += 1
            first = timer.answer(read(f"nato/{_PEOPLE[at % len(_PEOPLE)]}-{move}.flac"))
            sleep(_FACE_SECONDS)
            timer.hush()
            if first and len(timer.game.events("move")) > made:
                firsts.append(first)
                faces.append(timer.face(_face_words(record.table[move], synthesiser)))
                continue
        timer.game.type(str(move))
        timer.game.expect("move")
        timer.hush()
    return f"places {dict(kinds)}: first sound {summary(firsts)}; face {summary(faces)}"


def _face_words(card: Card, synthesiser: Synthesiser) -> Samples:
    text = " ".join(DIGITS[int(number) - 1] for number in str(card).split("/"))
    words = synthesiser.render(f"{text.capitalize()}.", _SPEECH_RATE, 0)
    return bare(soxr.resample(words, PLAY_RATE, RATE))


def time_sentences(timer: Timer, sentences: Sequence[str]) -> str:
    delays = []
    for number, text in enumerate(sentences):
        delays.append(timer.answer(flite(text, HELD_OUT_VOICES[number % 2])))
        timer.hush()
    return summary([each for each in delays if each])


def time_interruptions(timer: Timer) -> str:
    delays = []
    for _ in range(_INTERRUPTIONS):
        timer.game.type("rules")
        timer.room.say(flite("Stop talking."))
        if stop := timer.game.next(lambda event: event.get("command") == "stop", 2):
            sleep(0.6)
            delays.append(max(0, timer.speaker.audible[-1] - stop["time"]))
    return summary(delays)


def measure(program: Program, setup: str, count: int) -> None:
    title = f"{program.name}, {setup}"
    record = whole_game()
    stretch = typical_stretch(record.moves, count)
    with (
        home_for(setup, rate=_SPEECH_RATE) as home,
        Room() as room,
        closing(Synthesiser("en")) as synthesiser,
    ):
        save = home / "game.json"
        so_far = replace(record, moves=record.moves[: stretch.start])
        save.write_text(json.dumps(record_to_data(so_far)))
        with (
            program.play(home, ["--resume", save], room.env) as game,
            room.taping("mouth") as mouth,
            room.taping("speaker") as speaker,
        ):
            print(f"{title}, listening with {game.wait_until_listening()['recognizer']}")
            sleep(3)
            game.settle()
            timer = Timer(room, game, mouth, speaker)
            print(f"{title}, {time_places(timer, record, stretch, synthesiser)}", flush=True)
            print(f"{title}, exact questions: {time_sentences(timer, _EXACT)}", flush=True)
            print(f"{title}, everyday sentences: {time_sentences(timer, _EVERYDAY)}", flush=True)
            print(f"{title}, a recognised stop to silence: {time_interruptions(timer)}")
            print(f"{title}, all its processes: {megabytes(game.process.pid)} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=[WHISPER])
    parser.add_argument("--places", type=int, default=16)
    add_baseline_flag(parser)
    options = parser.parse_args()
    for setup in options.setups:
        measure(THIS_CHECKOUT, setup, options.places)
        if options.baseline:
            measure(options.baseline, setup, options.places)


if __name__ == "__main__":
    main()
