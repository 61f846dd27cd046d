"""The `voicegame` command."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from voicegame.announcement import Part, TroubleError
from voicegame.cli.arguments import early_language, is_for_play, parse
from voicegame.processes.failures import LogFile, log
from voicegame.processes.native import unloadable
from voicegame.runtime.environment import Environment

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    given = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            # Windows would give a file or a pipe its old code page and its own line ends.
            if not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    environment = Environment()
    log_file = LogFile(environment.home.helper_log)
    log.addHandler(log_file)
    options = None
    try:
        environment.choose_language(early_language(given))
        options = parse(given, environment.narrator)
        # Each command loads only the libraries that it needs.
        status: int = import_module(f"voicegame.cli.{options.command}").run(options, environment)
    except TroubleError as error:
        _complain(environment, given, error.part)
        return 1 if options else 2
    except ImportError as error:
        _complain(environment, given, unloadable(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        log.removeHandler(log_file)
    return status


def _complain(environment: Environment, given: Sequence[str], trouble: Part) -> None:
    environment.complain(trouble)
    if is_for_play(given) and not {"--no-speech", "--screen-reader"}.intersection(given):
        # The voice may need the very library that is at fault.
        with suppress(ImportError):
            from voicegame.runtime.voice import say_aloud

            say_aloud(environment, trouble)
