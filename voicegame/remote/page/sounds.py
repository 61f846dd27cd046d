"""The game's own sounds as MP3, which is small and which every phone plays."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from engine import Card
from voicegame.announcement import Earcon, Tune, TuneKind
from voicegame.audio.samples import PLAY_RATE, Samples
from voicegame.speaking.earcons import card_tone, earcon
from voicegame.speaking.tunes import tune

_MIDDLE = 5
_COMPRESSION = 0.9

# There is one tune of each kind, whatever the seed. The page itself moves a card's tone sideways.
_SOUNDS: dict[str, Callable[[], Samples]] = {
    **{f"earcon-{kind}": partial(earcon, kind) for kind in Earcon},
    **{f"tune-{kind}": partial(tune, Tune(kind)) for kind in TuneKind},
    **{f"card-{v}": partial(card_tone, Card(v, _MIDDLE)) for v in range(1, 10)},
}
NAMES = tuple(_SOUNDS)


def as_mp3(name: str) -> bytes | None:
    """None where the sound library is missing or cannot write MP3: words then come alone."""
    file = BytesIO()
    try:
        import soundfile

        samples = _SOUNDS[name]()
        soundfile.write(file, samples, PLAY_RATE, format="MP3", compression_level=_COMPRESSION)
    except (ImportError, OSError, RuntimeError, TypeError, ValueError):
        return None
    return file.getvalue()
