"""The thorough check of a model that is in place."""

from contextlib import suppress

from voicegame.downloads import trial
from voicegame.downloads.catalogue import Model
from voicegame.downloads.stamp import DAMAGE_MARK, read_stamp, write_stamp
from voicegame.storage.home import Home


def examine(home: Home, model: Model) -> bool:
    """Whether it is sound, which `is_installed` then knows too. Raises TryLaterError."""
    is_sound = _is_sound(home, model)
    with suppress(OSError):
        if is_sound:
            (model.folder / DAMAGE_MARK).unlink(missing_ok=True)
        else:
            (model.folder / DAMAGE_MARK).touch()
    return is_sound


def _is_sound(home: Home, model: Model) -> bool:
    """One from an earlier release has no stamp, and gets it by being tried."""
    if not model.has_its_files(thoroughly=True):
        return False
    if read_stamp(model.folder):
        return True
    if not trial.works(home, model, model.folder):
        return False
    with suppress(OSError):
        write_stamp(model.folder, version="")
    return True
