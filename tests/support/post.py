"""A real SMTP server and a webhook receiver, both on loopback."""

import asyncio
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread

from aiosmtpd.smtp import SMTP

PATIENCE_SECONDS = 120


class Arrivals(Queue):
    def next(self):
        return self.get(timeout=PATIENCE_SECONDS)

    def all(self):
        return [self.get_nowait() for _ in range(self.qsize())]


class MailServer:
    def __init__(self):
        self.port = None
        self.mails = Arrivals()
        self.refusals = []

    @property
    def settings(self):
        sender = "Harbour Homes <desk@agency.example>"
        return {"smtp_host": "127.0.0.1", "smtp_port": self.port, "smtp_security": "none", "smtp_from": sender}

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802 - aiosmtpd's name
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients = envelope.rcpt_tos
        self.mails.put(mail)
        return "250 OK"


@contextmanager
def mail_server(tls=None, **options):
    """`tls` encrypts from the first byte; the options are those of aiosmtpd's SMTP."""
    handler, loop = MailServer(), asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def protocol():
        return SMTP(handler, hostname="mail.test", loop=loop, **options)

    async def stop():
        server.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    server = asyncio.run_coroutine_threadsafe(loop.create_server(protocol, "127.0.0.1", 0, ssl=tls), loop).result()
    handler.port = server.sockets[0].getsockname()[1]
    try:
        yield handler
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextmanager
def webhook_receiver():
    """It gives its `answers` in turn and then 204, and holds a post to /slow until `release` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.put((dict(self.headers), self.rfile.read(int(self.headers["Content-Length"]))))
            if self.path == "/slow":
                server.release.wait()
            status, headers = server.answers.pop(0) if server.answers else (204, {})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.answers, server.release = Arrivals(), [], Event()
        server.host = f"127.0.0.1:{server.server_port}"
        server.url = f"http://{server.host}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.release.set()
            server.shutdown()


def configure(agency, **settings):
    for name, value in settings.items():
        setattr(agency.settings, name, value)
