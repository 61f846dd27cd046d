"""Stand-ins for SAPI and for AppKit, under pyttsx3's real drivers for them."""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import soundfile


class COMError(Exception):
    pass


@dataclass
class Token:
    Id: str
    attributes: dict[str, str]
    is_broken: bool = False

    def GetDescription(self):  # noqa: N802
        return self.Id

    def GetAttribute(self, name):  # noqa: N802
        if name not in self.attributes:
            raise COMError(name)
        return self.attributes[name]


def sapi_modules(tokens, spoken):
    """The first token is the default. `spoken` gets the voice and the step of each render."""

    def create(name):
        if name.lower() == "sapi.spfilestream":
            return MagicMock()

        def speak(_text):
            if voice.Voice.is_broken:
                raise COMError
            with Path(voice.AudioOutputStream.Open.call_args.args[0]).open("wb") as file:
                soundfile.write(file, np.ones(99) / 2, 22050, format="WAV")
            spoken.append((voice.Voice.Id, voice.Rate))

        voice = SimpleNamespace(
            Voice=tokens[0], GetVoices=lambda: tokens, Speak=speak, AudioOutputStream=None
        )
        return voice

    client = MagicMock(CreateObject=create)
    return {
        "comtypes": MagicMock(client=client, COMError=COMError),
        "comtypes.client": client,
        "comtypes.gen": MagicMock(),
        "pythoncom": MagicMock(),
    }


def appkit_modules(locales, default):
    """`locales` has each voice's identifier and locale, in the system's order."""

    class NSObject:
        alloc = classmethod(lambda cls: cls())

    synthesiser = MagicMock()
    synthesiser.availableVoices.return_value = list(locales)
    synthesiser.attributesForVoice_ = lambda name: {
        "VoiceIdentifier": name,
        "VoiceLocaleIdentifier": locales[name],
    }
    synthesiser.alloc().initWithVoice_().voice.return_value = default
    return {
        "objc": MagicMock(python_method=lambda method: method),
        "AppKit": MagicMock(NSSpeechSynthesizer=synthesiser),
        "Foundation": MagicMock(NSObject=NSObject),
        "PyObjCTools": MagicMock(),
        "PyObjCTools.AppHelper": MagicMock(PyObjCAppHelperRunLoopStopper=NSObject),
    }
