"""The last release, taken from git, which every figure stands beside."""

import io
import os
import pickle
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from voicegame.audio.samples import Samples

RELEASE = "a92bfa6"
_PROJECT = Path(__file__).parents[1]

# This runs in the release's own code, where the names are those of that time.
_LISTENER = """
import pickle, sys
from pathlib import Path
from voicegame.hearing.choice import Choice, load
from voicegame.hearing.listener import Listener
from voicegame.hearing.whisper import network
from voicegame.language import find_language
from voicegame.situation import Situation

network._THREADS = 1
language = find_language(sys.argv[1])
choice = Choice(language, whisper=Path(sys.argv[2]) if sys.argv[2] else None)
listener = Listener(load(choice, sys.exit), language.vocabulary)
while sys.stdin.buffer.peek(1):
    sound, party = pickle.load(sys.stdin.buffer)
    listener.expect(Situation(party=party))
    found = listener.hear_recording(sound)
    pickle.dump([(str(c), heard.ask) for heard in found for c in heard.commands], sys.stdout.buffer)
    sys.stdout.flush()
"""


@contextmanager
def exported() -> Iterator[dict[str, str]]:
    """The variables under which Python imports the release, and not this checkout."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=_PROJECT)
    with TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        folder = Path(name)
        files.extractall(folder, filter="data")
        for data in ("locales", "models"):
            (folder / data).rename(folder / "voicegame" / data)
        yield {"PYTHONPATH": name, "PYTHONSAFEPATH": "1"}


class ReleaseListener:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        assert process.stdout
        self._input, self._output = process.stdin, process.stdout
        self.pid = process.pid

    def hear(self, sound: Samples, *, party: bool = False) -> list[tuple[str, bool]]:
        """Each command, and whether it would be asked about."""
        pickle.dump((sound, party), self._input)
        self._input.flush()
        found: list[tuple[str, bool]] = pickle.load(self._output)
        return found


@contextmanager
def release_listener(code: str, whisper: Path | None) -> Iterator[ReleaseListener]:
    command = [sys.executable, "-c", _LISTENER, code, str(whisper or "")]
    pipe = subprocess.PIPE
    with (
        exported() as variables,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, env=os.environ | variables) as process,
    ):
        yield ReleaseListener(process)
