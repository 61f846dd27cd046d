import io
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.catalogues import OUT_OF_THE_WAY, source, write_catalogue


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


class Server(ThreadingHTTPServer):
    """Serves one file. `cuts` are how many bytes each reply sends before it breaks off."""

    body, status, kind, cuts = b"", 200, "application/zip", ()
    refusals = ()
    """For each of the first requests, a status and its headers, or None to hang up."""
    honours_range = tells_length = True

    def offer(self, home, body, *, name="vosk-en", language="en", checksum=True, **entry):
        """It becomes the only model for hearing."""
        self.body, self.starts = body, []
        url = f"http://127.0.0.1:{self.server_port}/model.zip"
        usual = {
            "use": "vosk",
            "languages": [language],
            "licence": "MIT",
            "megabytes": len(body) // 10**6 + 1,
            "files": [source(url, body, checksum=checksum)],
        }
        write_catalogue(home, {"whisper-base": OUT_OF_THE_WAY, name: usual | entry})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        if server.refusals:
            self._refuse(server.refusals.pop(0))
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * server.honours_range
        cut = [*server.cuts[len(server.starts) :], None][0]
        server.starts.append(start)
        self.send_response(206 if start and server.status == 200 else server.status)
        self.send_header("Content-Type", server.kind)
        if server.tells_length:
            self.send_header("Content-Length", str(len(server.body) - start))
        self.end_headers()
        self.wfile.write(server.body[start:][:cut])

    def _refuse(self, refusal):
        if refusal:
            status, headers = refusal
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def running(handler):
    with Server(("127.0.0.1", 0), handler) as started:
        Thread(target=started.serve_forever, args=(0.02,), daemon=True).start()
        yield started
        started.shutdown()


@pytest.fixture
def server():
    with running(_Handler) as started:
        yield started
