"""The offers of better hearing and of a natural voice. Nothing is fetched without a yes."""

from voicegame.announcement import Earcon, Part, part
from voicegame.commands import Action, Command
from voicegame.dialog.effects import Download
from voicegame.dialog.station import Station

NATURAL_VOICE = Command(Action.VOICE, ("natural",))


def offer(station: Station, command: Command) -> Part | None:
    """The question for a command that needs a download, if there is one to be had."""
    downloads = station.downloads
    if command == NATURAL_VOICE and downloads.voice_megabytes:
        licences = list(downloads.voice_licences)
        return part("offer-voice", megabytes=downloads.voice_megabytes, licences=licences)
    if command.action is Action.DOWNLOAD and downloads.megabytes:
        words = "offer-download" if downloads.helps_much else "offer-small-download"
        return part(words, megabytes=downloads.megabytes)
    return None


def accept(station: Station, command: Command) -> None:
    if not offer(station, command):
        station.refuse(part("nothing-to-download"))
        return
    station.do(Download(station.name, is_voice=command == NATURAL_VOICE))
    station.remark(part("download-accepted"))


def use_natural_voice(station: Station) -> None:
    """Natural voices come first in the list."""
    station.prefer(voice=0)
    station.remark(part("voice-natural").sounding(Earcon.CHANGED))
