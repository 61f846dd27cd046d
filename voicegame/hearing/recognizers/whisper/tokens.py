"""Whisper's multilingual tokens."""

import codecs
import json
import re
from collections.abc import Iterable
from pathlib import Path
from unicodedata import category

from voicegame.understanding.words import squash

# With the full stops and commas of Chinese, Hindi and Arabic.
_PUNCTUATION = " .,!?¿¡'-\u3002\u3001\uff0c\uff01\uff1f\u0964\u060c\u061f"


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._special = json.loads((folder / "added_tokens.json").read_text(encoding="utf-8"))
        printable = json.loads((folder / "vocab.json").read_text(encoding="utf-8"))
        self.end: int = printable.pop("<|endoftext|>")
        to_byte = _byte_for_character()
        self._ids = {bytes(map(to_byte.__getitem__, text)): id_ for text, id_ in printable.items()}
        self._pieces = {id_: piece for piece, id_ in self._ids.items()}

    def text(self, tokens: Iterable[int]) -> str:
        return b"".join(self._pieces[token] for token in tokens).decode(errors="ignore").strip()

    def spell(self, unfinished: bytes, token: int) -> tuple[str, bytes] | None:
        """The letters that a token adds to a phrase, and the bytes of one that it leaves open.

        Beyond the Latin alphabet, one letter often takes several tokens. The answer is None for a
        token that has no place in a command.
        """
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            text = decoder.decode(unfinished + self._pieces[token])
        except (KeyError, UnicodeDecodeError):
            return None
        if not all(each in _PUNCTUATION or category(each)[0] in "LMN" for each in text):
            return None
        return squash(text), decoder.getstate()[0]

    def is_punctuation(self, token: int) -> bool:
        text = self._pieces[token].decode(errors="replace")
        return all(each in _PUNCTUATION for each in text)

    def task(self, language: str) -> list[int]:
        """The tokens that start a transcript. Raises KeyError for an unknown language."""
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        return [self._special[f"<|{name}|>"] for name in names]

    def prompt(self, text: str) -> list[int]:
        """The tokens that make a text seem to have been said just before."""
        words = re.findall(r" ?[^\W\d]+| ?\d+| ?[^\w\s]+", " " + text)
        return [self._special["<|startofprev|>"], *(t for w in words for t in self._encode(w))]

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
