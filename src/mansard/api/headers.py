"""Security headers on every response."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_EVERYWHERE = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# Imported listings link to photos on the agency's own hosts.
_APP_POLICY = (
    f"{_EVERYWHERE}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob: https:; "
    "font-src 'self' data:; media-src 'self' blob:"
)
# FastAPI's two reference pages load their viewers from a CDN and start them with an inline script.
_REFERENCE_PAGES = ("/docs", "/redoc")
_REFERENCE_POLICY = (
    f"{_EVERYWHERE}; script-src 'unsafe-inline' https://cdn.jsdelivr.net; worker-src blob:; img-src data: https:; "
    "style-src 'unsafe-inline' https://cdn.jsdelivr.net https://fonts.googleapis.com; font-src https://fonts.gstatic.com"
)
# Any page may frame the widget, which has no key until that page hands it one that allows its origin.
_WIDGET_FRAME = "/embed.html"
_POLICIES = dict.fromkeys(_REFERENCE_PAGES, _REFERENCE_POLICY) | {
    _WIDGET_FRAME: _APP_POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")
}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SecurityHeaders:
    """Adds those that the route has not set itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        policy = _POLICIES.get(scope.get("path", ""), _APP_POLICY)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                headers = MutableHeaders(scope=message)
                for name, value in (*_HEADERS.items(), ("Content-Security-Policy", policy)):
                    headers.setdefault(name, value)
                if scope["path"] == _WIDGET_FRAME:
                    del headers["X-Frame-Options"]
            await send(message)

        await self._app(scope, receive, with_headers)
