"""`voicegame host`."""

from argparse import Namespace

from voicegame.cli import play
from voicegame.runtime.environment import Environment


def run(options: Namespace, environment: Environment) -> int:
    return play.run(options, environment, hosts=True)
