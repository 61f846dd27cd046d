import pytest

from tests.helpers import language
from voicegame.hearing.recognizers.whisper.proof import unproven
from voicegame.hearing.recognizers.whisper.search import Transcript
from voicegame.hearing.recognizers.whisper.transcriber import Transcripts
from voicegame.understanding.grammar import Grammar


@pytest.mark.parametrize(
    ("prompted", "is_proven"), [("Echo 4.", True), ("Echo 4. 2, 0. Fs.", False)]
)
def test_a_place_that_runs_on_into_a_garbled_face_is_not_proven(prompted, is_proven):
    grammar = Grammar(language("en").vocabulary)
    phrase = grammar.parse("echo four")
    free = Transcript(prompted, -3.0, ()), Transcript("Ek of or", -9.0, ())
    readings = Transcripts([], *free, -9.0)
    assert (phrase not in unproven({phrase: 0.9}, readings, grammar, 0.0)) == is_proven
