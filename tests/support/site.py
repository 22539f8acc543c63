from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from mansard.domain.fetching import Fetcher
from mansard.domain.fetching.addresses import AddressGuard
from mansard.domain.fetching.pace import Pace


@contextmanager
def loopback_site(agency):
    """A server that the agency knows as portal.test. Every other name resolves to it too, but is not allowed."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.seen.append((self.path, self.headers))
            status, headers, body = server.pages.get(self.path, (404, {}, b""))
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.seen, server.slept = {}, [], []
        server.url = f"http://portal.test:{server.server_port}"
        guard = AddressGuard("portal.test", offline=False, resolver=lambda host, port: ["127.0.0.1"])
        agency.provide(Fetcher, Fetcher(agency, guard, Pace(agency.db, clock=lambda: 0, sleep=server.slept.append)))
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def listing_page(prices):
    cards = "".join(
        f'<article><h2><a href="/flat/{number}">Flat number {number}</a></h2><b>€{price} per month</b></article>'
        for number, price in prices.items()
    )
    return f'<html lang="en"><title>Flats</title><main>{cards}</main></html>'.encode()
