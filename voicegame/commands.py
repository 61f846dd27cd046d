"""What a player can ask for. Voice, keyboard and bots all make the same Command."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine import Card, Place


class Action(StrEnum):
    FLIP = "flip"
    FLIP_ANY = "flip-any"
    FLIP_AGAIN = "flip-again"
    """A wish to flip that names no place. It is no move: the game asks which card."""
    TAKE = "take"
    PASS = "pass"
    UNDO = "undo"
    END = "end"
    QUIT = "quit"
    PAUSE = "pause"
    CONTINUE = "continue"
    YES = "yes"
    NO = "no"
    SKIP = "skip"
    NEXT = "next"
    STOP = "stop"
    REPEAT = "repeat"
    HELP = "help"
    MORE = "more"
    RULES = "rules"
    TUTORIAL = "tutorial"
    REMATCH = "rematch"
    AWAY = "away"
    BACK = "back"
    HELLO = "hello"
    INVITE = "invite"
    JOIN = "join"
    CHAT = "chat"
    SAME_ROOM = "same-room"
    NEW_GAME = "new-game"
    ADD = "add"
    LEAVE = "leave"
    HAND = "hand"
    TALLY = "tally"
    RECORDS = "records"
    SOMEBODY_ELSE = "somebody-else"
    """This name is not the person whose record it has been given."""
    DAILY = "daily"
    SHARE = "share"
    LADDER = "ladder"
    SOUNDS = "sounds"
    SHAPE = "shape"
    SETTINGS = "settings"

    I_AM = "i-am"
    """Somebody introduces themselves."""
    CALL_ME = "call-me"
    """The speaker wants another name."""
    SPELL = "spell"
    RENAME = "rename"
    """The old name, and the new one."""
    PRONOUNCE = "pronounce"
    """A name, and how the voice should say it."""
    LANGUAGE = "language"

    SCORE = "score"
    TURN = "turn"
    FACE_UP = "face-up"
    NEED = "need"
    LAST_TURN = "last-turn"
    SINCE = "since"
    MY_CHAINS = "my-chains"
    CHAINS = "chains"
    STEALS = "steals"
    LEFT = "left"
    THERE = "there"
    COUNT = "count"
    WHO_HAS = "who-has"

    AIDS = "aids"
    WHERE = "where"
    WHAT_WAS = "what-was"
    HINT = "hint"
    HISTORY = "history"

    SET = "set"
    RAISE = "raise"
    LOWER = "lower"
    VOICE = "voice"
    STOP_LISTENING = "stop-listening"
    START_LISTENING = "start-listening"
    TALK = "talk"
    DOWNLOAD = "download"
    KEYS = "keys"
    BIND = "bind"
    MENU = "menu"
    EARLIER = "earlier"
    LATER = "later"

    NUMBER = "number"
    PEOPLE = "people"
    NAMES = "names"
    """The people in seating order. An empty name is a speaker who only said "me"."""
    BOTS = "bots"
    LEVEL = "level"
    DECK = "deck"
    CORNERS = "corners"
    MIN_CHAIN = "min-chain"
    TEAM = "team"
    TEAMS = "teams"
    """How many: none, one for everybody together, or more."""
    START = "start"

    # Recognised only so that they are not mistaken for something else.
    FACE = "face"
    ROW = "row"
    CHATTER = "chatter"


MOVES = frozenset({Action.FLIP, Action.FLIP_ANY, Action.TAKE, Action.PASS})
DECOYS = frozenset({Action.FACE, Action.ROW, Action.CHATTER})
ASKED_FIRST = frozenset({Action.UNDO, Action.END, Action.NEW_GAME, Action.QUIT, Action.DOWNLOAD})
YES_OR_NO = frozenset({Action.YES, Action.NO})
SET_UP_ANSWERS = frozenset(
    {
        Action.NUMBER,
        Action.PEOPLE,
        Action.NAMES,
        Action.BOTS,
        Action.LEVEL,
        Action.DECK,
        Action.CORNERS,
        Action.MIN_CHAIN,
        Action.TEAM,
        Action.TEAMS,
        Action.START,
    }
)

LONGEST_CHAT = 200

Argument = Place | Card | int | str


@dataclass(frozen=True)
class Command:
    action: Action
    arguments: tuple[Argument, ...] = ()

    def __str__(self) -> str:
        """As in `hear --json` and `--events`: a flip is just its place."""
        name = () if self.action is Action.FLIP else (self.action,)
        return " ".join(map(str, (*name, *self.arguments)))

    @property
    def place(self) -> Place | None:
        """The place to flip, if this is a flip."""
        first = self.arguments[0] if self.action is Action.FLIP else None
        return first if isinstance(first, Place) else None


def flip(place: Place) -> Command:
    return Command(Action.FLIP, (place,))


@dataclass(frozen=True)
class Phrase:
    """What one breath or one line means.

    `explicit` marks a form that nobody says by chance; `lettered`, a place said with a bare letter.
    """

    commands: tuple[Command, ...]
    explicit: bool = False
    lettered: bool = False
    loose: bool = field(default=False, compare=False)
    """An everyday form, which people also say to each other."""

    @property
    def action(self) -> Action:
        return self.commands[0].action
