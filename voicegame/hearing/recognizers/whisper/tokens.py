"""Whisper's multilingual tokens."""

import json
import re
from pathlib import Path

from voicegame.language.grammar import squash


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._special = json.loads((folder / "added_tokens.json").read_text(encoding="utf-8"))
        printable = json.loads((folder / "vocab.json").read_text(encoding="utf-8"))
        self.end: int = printable.pop("<|endoftext|>")
        to_byte = _byte_for_character()
        self._ids = {bytes(map(to_byte.__getitem__, text)): id_ for text, id_ in printable.items()}
        self._texts = {id_: piece.decode(errors="replace") for piece, id_ in self._ids.items()}

    def text(self, token: int) -> str:
        return self._texts.get(token, "")

    def letters(self, token: int) -> str | None:
        """What a token adds to a phrase; None for one that has no place in a command."""
        text = self.text(token)
        return squash(text) if re.fullmatch(r"[\w .,!?¿¡'\-]+", text) else None

    def opening(self, language: str, prompt: str) -> list[int]:
        """The tokens that come before a transcript. Raises KeyError for an unknown language."""
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        words = re.findall(r" ?[^\W\d]+| ?\d+| ?[^\w\s]+", " " + prompt)
        context = [token for word in words for token in self._encode(word)]
        before = [self._special["<|startofprev|>"], *context] if context else []
        return before + [self._special[f"<|{name}|>"] for name in task]

    def _encode(self, word: str) -> list[int]:
        """Byte-pair encoding, in which a lower id is an earlier merge."""
        pieces = [bytes([byte]) for byte in word.encode()]
        while merges := [
            (self._ids[pair], at)
            for at in range(len(pieces) - 1)
            if (pair := pieces[at] + pieces[at + 1]) in self._ids
        ]:
            _, at = min(merges)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        return [self._ids[piece] for piece in pieces]


def _byte_for_character() -> dict[str, int]:
    """The vocabulary writes an unprintable byte as a character from U+0100 on."""
    shown = [byte for byte in range(256) if chr(byte).isprintable() and byte != ord(" ")]
    hidden = [byte for byte in range(256) if byte not in shown]
    return {chr(byte): byte for byte in shown} | {chr(256 + i): b for i, b in enumerate(hidden)}
