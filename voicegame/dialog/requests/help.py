"""Help, page by page, and the rules by topic."""

from voicegame.announcement import part
from voicegame.commands import Action, Command
from voicegame.dialog.table import Context

ACTIONS = frozenset({Action.HELP, Action.MORE, Action.RULES})
PAGES = 7


class Help:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._page = 0

    def obey(self, command: Command) -> None:
        context = self._context
        if command.action is Action.HELP:
            self._page = 0
            context.say(*context.mode.help())
        elif command.action is Action.MORE:
            self._page = self._page % PAGES + 1
            context.say(part(f"help-page-{self._page}"))
            if self._page < PAGES:
                context.say(part("help-has-more"))
        else:
            match = context.mode.match
            topic = "-".join(map(str, ("rules", *command.arguments)))
            context.say(part(topic, needed=match.view.rules.min_chain if match else 2))
