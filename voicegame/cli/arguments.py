"""The command line. Its help is in `locales/`, as `cli-` and the name of a command or a flag."""

import re
from argparse import ArgumentParser, HelpFormatter, Namespace
from argparse import _ArgumentGroup as _Group
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from engine import Deck, Level
from voicegame.announcement import Either, TroubleError, part
from voicegame.hearing.choice import NAMES
from voicegame.wording.narrator import Narrator

_GAMES = ("play", "host", "join")
_COMMANDS = (*_GAMES, "hear", "replay", "doctor", "models", "deck", "records")
_LATEST = ""


_LAST_PORT = 65535

# argparse words its errors in English only.
_FAULTS = {
    "arguments-unknown": r"unrecognized arguments: (?P<text>.*)",
    "arguments-missing": r"the following arguments are required: (?P<flag>.*)",
    "argument-no-value": r"argument (?P<flag>\S+): expected .*",
    "argument-no-number": r"argument (?P<flag>\S+): invalid int value: '(?P<text>.*)'",
    "argument-no-choice": r".*?: invalid choice: '?(?P<text>.*?)'? \(choose from (?P<known>.*)\)",
}


class _Parser(ArgumentParser):
    def __init__(self, **how: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **how)

    def error(self, message: str) -> NoReturn:
        for fault, pattern in _FAULTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                facts: dict[str, object] = dict(found.groupdict())
                if "known" in facts:
                    facts["known"] = Either(tuple(re.findall(r"\w+", found["known"])))
                raise TroubleError(fault, **facts)
        raise TroubleError("bad-arguments", reason=message)


def early_language(arguments: Sequence[str]) -> str | None:
    """`--lang`, which is needed before the rest can be explained."""
    parser = _Parser()
    parser.add_argument("--lang")
    code: str | None = parser.parse_known_args(arguments)[0].lang
    return code


def is_for_play(arguments: Sequence[str]) -> bool:
    return not set(arguments[:1]).intersection(_COMMANDS[len(_GAMES) :])


def parse(arguments: Sequence[str], narrator: Narrator) -> Namespace:
    """Raises TroubleError."""

    def text(name: str) -> str:
        return narrator.text(part(f"cli-{name}"))

    class Formatter(HelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            super().add_usage(
                usage, actions, groups, f"{text('usage')} " if prefix is None else prefix
            )

    def listed(parser: ArgumentParser) -> _Group:
        group = parser.add_argument_group(text("heading"))
        group.add_argument("-h", "--help", action="help", help=text("help"))
        return group

    def command(name: str) -> _Group:
        about = text(f"command-{name}")
        group = listed(
            commands.add_parser(name, help=about, description=about, formatter_class=Formatter)
        )
        flag(group, "--lang", metavar="CODE")
        return group

    def flag(to: _Group, name: str, about: str = "", **how: Any) -> None:
        to.add_argument(name, help=text(about or name.lstrip("-")), **how)

    def switches(to: _Group, *names: str) -> None:
        for name in names:
            flag(to, name, action="store_true")

    parser = _Parser(prog="voicegame", description=text("about"), formatter_class=Formatter)
    commands = parser.add_subparsers(title=text("commands"), dest="command", required=True)
    listed(parser)
    play, host, join, hear, replay, doctor, models, deck, _records = map(command, _COMMANDS)

    for each in (play, host):
        flag(each, "--players", metavar="NAMES")
        flag(each, "--bots", type=_count, metavar="N")
        flag(each, "--level", choices=list(map(str, Level)))
        flag(each, "--deck", choices=list(map(str, Deck)))
        flag(each, "--min-chain", type=int, choices=(2, 3))
        flag(each, "--seed", type=int, metavar="N")
        flag(each, "--save", type=Path, metavar="FILE")
        flag(each, "--resume", nargs="?", const=_LATEST, metavar="FILE")
        flag(each, "--daily", nargs="?", type=_day, const=True, metavar="YYYY-MM-DD")
        switches(each, "--corners", "--no-ceremony")
        flag(each, "--listen", metavar="ADDRESS", about="listen-address")
        flag(each, "--port", type=_port, metavar="N")
    flag(join, "url", nargs="?", metavar="URL")
    flag(join, "--name", metavar="NAME", about="guest-name")
    switches(join, "--watch")
    for each in (play, host, join):
        flag(each, "--events", type=Path, metavar="FILE")
        switches(each, "--keyboard", "--no-speech", "--screen-reader", "--plain", "--scan")

    for each in (play, host, join, hear, doctor):
        flag(each, "--recognizer", choices=NAMES, type=str.lower)
        flag(each, "--model", type=Path, metavar="DIR")
    for each in (hear, replay):
        flag(each, "files", nargs="+", metavar="FILE")
        switches(each, "--json")

    flag(doctor, "--microphone", metavar="NAME")
    flag(doctor, "--speaker", metavar="NAME")
    switches(doctor, "--devices", "--listen", "--no-speech")

    flag(models, "action", nargs="?", choices=("list", "install", "remove"), default="list")
    flag(models, "name", nargs="?")
    flag(models, "--from", type=Path, dest="origin", metavar="PATH")
    switches(models, "--yes", "--no-speech")

    flag(deck, "file", type=Path, metavar="FILE.pdf")
    flag(deck, "--paper", choices=("a4", "letter"), type=str.lower, default="a4")
    flag(deck, "--deck", choices=list(map(str, Deck)))

    names_command = bool(arguments) and not arguments[0].startswith("-")
    asks_for_help = list(arguments[:1]) in (["-h"], ["--help"])
    return parser.parse_args(arguments if names_command or asks_for_help else ["play", *arguments])


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) > _LAST_PORT:
        raise TroubleError("not-a-port", text=text)
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise TroubleError("not-a-day", text=text) from error


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text.strip()):
        raise TroubleError("not-a-count", text=text)
    return int(text)
