"""A way to a host that a test can cut and mend."""

import socket
from contextlib import suppress
from threading import Lock, Thread
from urllib.parse import urlsplit


class Relay:
    def __init__(self, invitation):
        self._target = ("127.0.0.1", urlsplit(invitation).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._is_cut = False
        self._lock = Lock()
        self.url = invitation.replace(f":{self._target[1]}", f":{self._listener.getsockname()[1]}")
        Thread(target=self._accept, daemon=True).start()

    def cut(self):
        with self._lock:
            self._is_cut = True
            for end in self._ends:
                _shut(end)

    def mend(self):
        self._is_cut = False

    def close(self):
        self.cut()
        _shut(self._listener)
        for each in (self._listener, *self._ends):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                with self._lock:
                    if self._is_cut:
                        near.close()
                        continue
                    far = socket.create_connection(self._target)
                    self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=_copy, args=ends, daemon=True).start()


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _shut(sink)


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
