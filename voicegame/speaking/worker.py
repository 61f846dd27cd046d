"""The process in which speech is rendered. No one voice that fails may leave the game mute."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from voicegame.audio.samples import Samples, silence
from voicegame.processes.workers import Link, serve
from voicegame.speaking import natural
from voicegame.speaking.system import SystemVoices

Voice = Callable[[str, int], Samples]
"""Renders a text at a rate."""


def _natural_voices(folders: Sequence[Path]) -> Iterator[Voice]:
    for folder in folders:
        voice = partial(natural.render, folder)
        if len(_rendered(voice, "1", 200)):
            yield voice


def _system_voices(language: str) -> list[Voice]:
    # Each system's driver raises errors of its own.
    try:
        system = SystemVoices()
    except Exception:
        return []
    names = []
    with suppress(Exception):
        names = system.for_language(language)
    return [partial(system.render, voice=name) for name in names or [""]]


def _rendered(voice: Voice, text: str, rate: int) -> Samples:
    # Piper and ONNX Runtime raise all sorts.
    with suppress(Exception):
        return voice(text, rate)
    return silence(0)


def _render_with_stand_in(voices: list[Voice], number: int, text: str, rate: int) -> Samples:
    """When a voice gives no sound, the next one that does takes its place."""
    for voice in (*voices[number:], *voices[:number]):
        if len(samples := _rendered(voice, text, rate)):
            voices[number] = voice
            break
    return samples


def _main(link: Link) -> None:
    language, folders = link.receive()
    voices = [*_natural_voices(folders), *_system_voices(language)]
    if not voices:
        return
    link.send(len(voices))
    while True:
        text, rate, number = link.receive()
        link.send(_render_with_stand_in(voices, number % len(voices), text, rate))


if __name__ == "__main__":
    serve(_main)
