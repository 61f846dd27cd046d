"""The offer of better hearing. Nothing is fetched without a yes to it."""

from voicegame.announcement import Part, part
from voicegame.dialog.effects import Download
from voicegame.dialog.station import Station


def offer(station: Station) -> Part:
    return part("offer-download", megabytes=station.download_megabytes)


def accept(station: Station) -> None:
    station.do(Download(station.name))
    station.remark(part("download-accepted"))
