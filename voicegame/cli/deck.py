"""`voicegame deck`."""

from argparse import Namespace
from pathlib import Path

from engine import Deck, Rules
from voicegame.announcement import TroubleError, part
from voicegame.art.printing import deck_pdf
from voicegame.runtime.environment import Environment
from voicegame.storage.files import write_whole

_PDF = b"%PDF"


def run(options: Namespace, environment: Environment) -> int:
    path: Path = options.file
    rules = Rules(Deck(options.deck)) if options.deck else Rules(corners=True)
    title, guide = (environment.narrator.text(part(name)) for name in ("game-title", "deck-guide"))
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(_PDF)) not in (b"", _PDF):
                    raise TroubleError("would-overwrite-other", file=path)
        write_whole(path, deck_pdf(rules, options.paper, title, guide))
    except OSError as error:
        raise TroubleError("cannot-write", file=path, reason=error.strerror) from error
    environment.print(part("deck-written", file=path, count=len(rules.cards)))
    return 0
