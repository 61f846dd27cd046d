"""A floor under the held-out figures, on a small fixed sample. The benchmarks give the figures."""

from collections import Counter

import pytest

from benchmarks.corpus import real_cases, sampled
from benchmarks.hearing import by_this_checkout, outcome
from benchmarks.setups import NO_DOWNLOAD, WHISPER

pytestmark = pytest.mark.needs("shared")
WITH_WHISPER = pytest.mark.needs("whisper")
CLIPS = 12


@pytest.mark.parametrize(
    ("setup", "kind", "good", "least"),
    [
        pytest.param(WHISPER, "nato", ["right"], 11, marks=WITH_WHISPER),
        pytest.param(WHISPER, "nato 15 dB over a talker", ["right"], 8, marks=WITH_WHISPER),
        pytest.param(WHISPER, "letters", ["right", "asked"], 10, marks=WITH_WHISPER),
        pytest.param(WHISPER, "other-words", ["missed", "nudged"], 10, marks=WITH_WHISPER),
        (NO_DOWNLOAD, "nato", ["right", "asked"], 7),
    ],
)
def test_held_out_speakers_are_heard_and_no_wrong_card_is_shown(setup, kind, good, least):
    cases = sampled([case for case in real_cases() if case.held_out and case.kind == kind], CLIPS)
    counts = Counter(outcome(case, by_this_checkout(setup, "en", case)) for case in cases)
    assert counts["wrong move"] == 0
    assert sum(counts[name] for name in good) >= least
