"""An agency's own site on another origin, with the widget's tag in its pages."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from mansard.domain.access import Keys, Role
from mansard.domain.embeds.policies import KeyPolicies, default_policy, script_tag

# Rules that would wreck a widget which shared the page's styles.
_STYLES = """html { font-size: 40px } body { font: 20px serif; color: #111; background: #fff }
* { letter-spacing: 3px !important; text-transform: uppercase !important }
button, dialog, iframe { display: none !important }"""
_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Agency</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/site.css"><main><h1>Homes</h1><a href="/en/about">About us</a></main>{tag}"""


class Site(ThreadingHTTPServer):
    """`/en/...` and `/de/...` are pages, `/en/flats/ID` a listing's. As a portal, it knows its broker by a cookie."""

    def __init__(self, server, role, limits):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mansard = server.url
        # By another host name than the server's, so that the browser treats the frame as a third party.
        self.url = f"http://{'127.0.0.1' if 'localhost' in server.url else 'localhost'}:{self.server_port}"
        self.caller, self.key = server.agency.service(Keys).create(role, "Website")
        policy = default_policy(role).model_copy(update={"origins": [self.url]} | limits)
        server.agency.service(KeyPolicies).save(self.caller.key_id, policy)
        self.tag = script_tag(server.url, role, self.key).replace(" async", ' data-listing-path="/flats/{id}" async')


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        if self.path == "/site.css":
            self._send(200, "text/css", _STYLES)
        elif self.path != "/mansard-pass":
            self._send(200, "text/html", _PAGE.format(language=self.path[1:3], tag=site.tag))
        elif broker := self.headers.get("Cookie", "").partition("broker=")[2]:
            asked = {"origin": site.url, "broker_id": broker, "name": broker}
            given = httpx.post(
                f"{site.mansard}/api/passes", json=asked, headers={"X-API-Key": site.key}, trust_env=False, timeout=60
            )
            self._send(given.status_code, "application/json", given.text)
        else:
            self._send(401, "application/json", json.dumps({}))

    def _send(self, status, media_type, text):
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header(
            "Content-Security-Policy",
            f"default-src 'self' data:; script-src {self.server.mansard}; frame-src {self.server.mansard}",
        )
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def agency_site(server, allowed_errors, role="visitor", **limits):
    with Site(server, Role(role), limits) as site:
        allowed_errors.append(f"A request left for {site.url}/")
        Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
