"""Whether "take" is heard better just after the game has said "Say take"."""

import argparse
from collections import Counter
from dataclasses import replace
from functools import partial

from benchmarks.corpus import HELD_OUT_VOICES, TUNING_VOICES, Case
from benchmarks.hearing import by_this_checkout, outcome
from benchmarks.setups import SETUPS
from benchmarks.voices import spoken
from voicegame.commands import Action, Command
from voicegame.situation import Situation

_TAKES = ("Take.", "Take!", "take", "Take?", "Take,", "TAKE.")
_OTHERS = {"Help.": ("help",), "Repeat.": ("repeat",), "Wait.": ("pause",), "Thanks.": ()}
_PROMPTED = Situation(prompted=frozenset({Command(Action.TAKE)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--tuning", action="store_true", help="in place of the held-out voices")
    options = parser.parse_args()
    voices = TUNING_VOICES if options.tuning else HELD_OUT_VOICES
    for setup in options.setups:
        for kind, texts in (("take", dict.fromkeys(_TAKES, ("take",))), ("others", _OTHERS)):
            cases = [
                Case(kind, voice, text, expect, partial(spoken, text, voice))
                for voice in voices
                for text, expect in texts.items()
            ]
            for title, situation in (("unprompted", Situation()), ("prompted", _PROMPTED)):
                heard = (replace(case, situation=situation) for case in cases)
                counts = Counter(outcome(c, by_this_checkout(setup, "en", c)) for c in heard)
                print(f"{setup}, {kind}, {title}: {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
