"""`voicegame hear`."""

import json
from argparse import Namespace
from pathlib import Path

from voicegame.announcement import TroubleError, part
from voicegame.audio.files import read_sound
from voicegame.commands import Action
from voicegame.hearing.listener import listener_for
from voicegame.runtime.environment import Environment
from voicegame.terminal.piped import print_line


def run(options: Namespace, here: Environment) -> int:
    listener = listener_for(here.recognizers(options), here.complain)
    if not listener.recognizers:
        return 1
    status = 0
    for name in options.files:
        try:
            found = listener.hear_recording(read_sound(Path(name)))
        except TroubleError as error:
            here.complain(error.part)
            status = 1
            continue
        # A lone row is half a command: in a game it only draws a question.
        found = [each for each in found if each.commands and each.commands[0].action != Action.ROW]
        commands = [str(c) for heard in found for c in heard.acts]
        unsure = [str(c) for heard in found for c in heard.asks]
        if options.json:
            print_line(json.dumps({"file": name, "commands": commands, "unsure": unsure}))
        else:
            result = "hear-commands" if commands else "hear-nothing"
            doubts = [part("hear-unsure", commands=unsure)] if unsure else []
            here.print(part(result, file=name, commands=commands), *doubts)
    return status
