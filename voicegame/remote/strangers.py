"""Connections that have not yet said who they are."""

from asyncio import WriteTransport
from collections import Counter


class Strangers:
    """A real guest speaks at once. So the oldest makes way, and a newcomer is never shut out."""

    def __init__(self, from_an_address: int, in_all: int) -> None:
        self._from_an_address = from_an_address
        self._in_all = in_all
        self._addresses: dict[WriteTransport, str] = {}

    def add(self, transport: WriteTransport, address: str) -> None:
        self._addresses[transport] = address
        ((fullest, count),) = Counter(self._addresses.values()).most_common(1)
        if count > self._from_an_address or len(self._addresses) > self._in_all:
            oldest = next(each for each, at in self._addresses.items() if at == fullest)
            self.discard(oldest)
            oldest.abort()

    def discard(self, transport: WriteTransport) -> None:
        self._addresses.pop(transport, None)
