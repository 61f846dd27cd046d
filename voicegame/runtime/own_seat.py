"""This computer's place at its own table."""

from voicegame.dialog.dialog import Dialog
from voicegame.outlook import Outlook, outlook_at, style_at
from voicegame.runtime.environment import Environment
from voicegame.settings import Preferences
from voicegame.situation import Situation
from voicegame.wording.narrator import Style


class OwnSeat:
    def __init__(self, dialog: Dialog, environment: Environment) -> None:
        self._table = dialog.table
        self._attendant = dialog.attendant(dialog.table.host)
        self._environment = environment

    @property
    def preferences(self) -> Preferences:
        return self._table.host.preferences

    @property
    def style(self) -> Style:
        return style_at(self._table.host)

    @property
    def situation(self) -> Situation:
        return self._attendant.voice_input.situation

    @property
    def outlook(self) -> Outlook:
        return outlook_at(self._table, self._attendant, self._environment.narrator)

    @property
    def last_heard(self) -> str:
        return self._attendant.voice_input.last_heard
