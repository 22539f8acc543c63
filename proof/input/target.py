"""The server under test, with the only site that it may reach."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from proof.input import fenced
from proof.input.files import good_file
from proof.rig.server import Server, scratch


@dataclass(frozen=True)
class Target:
    server: Server
    client: httpx.Client
    site: str


class _Site(BaseHTTPRequestHandler):
    """Serves a feed, /tags/N and /redirects/N, and refuses webhooks so that there are deliveries to retry."""

    def do_GET(self) -> None:
        match self.path.split("/"):
            case ["", "tags", number]:
                self._answer(HTTPStatus.OK, b"<br>" * int(number))
            case ["", "redirects", number] if int(number):
                self._answer(HTTPStatus.FOUND, b"", location=f"/redirects/{int(number) - 1}")
            case _:
                self._answer(HTTPStatus.OK, good_file("flats.csv"))

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self._answer(HTTPStatus.BAD_REQUEST, b"")

    def log_message(self, *_: object) -> None:
        pass

    def _answer(self, status: HTTPStatus, content: bytes, location: str = "") -> None:
        self.send_response(status)
        if location:
            self.send_header("Location", location)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def fenced_server(settings: Mapping[str, str]) -> Iterator[Target]:
    """The demo, offline and with no mail server or model download."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Site) as site, scratch() as folder:
        Thread(target=site.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{site.server_port}"
        closed = {"MANSARD_OFFLINE": "true", "MANSARD_FETCH_ALLOW": address, "HF_HUB_OFFLINE": "1"}
        try:
            with (
                Server(folder, {**settings, **closed}, program=(sys.executable, "-P", fenced.__file__)) as server,
                # A kept connection may be closed just as it is used again.
                server.client(limits=httpx.Limits(max_keepalive_connections=0)) as client,
            ):
                yield Target(server, client, f"http://{address}")
        finally:
            site.shutdown()
