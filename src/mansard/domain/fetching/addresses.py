"""Which addresses may be fetched."""

import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal

import httpx

from mansard.errors import UpstreamError

Cause = Literal[
    "bad_url", "refused", "offline", "unreachable", "timeout", "robots", "http_error", "too_large", "unreadable"
]
Resolver = Callable[[str, int], list[str]]

MAX_URL_LENGTH = 2000
_DEFAULT_PORTS = {"http": 80, "https": 443}
# IPv6 ranges whose last 32 bits are an IPv4 address: NAT64, and the old compatible and translated forms.
_CARRIES_IPV4 = [ip_network(prefix) for prefix in ("64:ff9b::/96", "::/96", "::ffff:0:0:0/96")]


class FetchError(UpstreamError):
    def __init__(self, cause: Cause, message: str, http_status: int | None = None, body: bytes = b"") -> None:
        super().__init__(message)
        self.cause = cause
        self.http_status = http_status
        self.body = body


def parse_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text.strip())
        host = url.host
    except (httpx.InvalidURL, ValueError) as error:
        raise FetchError("bad_url", "That is not a valid URL") from error
    if url.scheme not in _DEFAULT_PORTS or not host or "%" in host or not 0 < port_of(url) < 65536:
        raise FetchError("bad_url", "Only http and https URLs with a host can be read")
    if url.userinfo:
        raise FetchError("bad_url", "A URL with a user name or password is not fetched")
    if len(text) > MAX_URL_LENGTH:
        raise FetchError("bad_url", f"The URL is longer than {MAX_URL_LENGTH} characters")
    return url.copy_with(fragment=None)


def port_of(url: httpx.URL) -> int:
    return _DEFAULT_PORTS[url.scheme] if url.port is None else url.port


def system_resolver(host: str, port: int) -> list[str]:
    return list(dict.fromkeys(str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        if inner := address.ipv4_mapped or address.sixtofour:
            return is_public(inner)
        if any(address in network for network in _CARRIES_IPV4):
            return is_public(IPv4Address(address.packed[-4:]))
        if address.is_site_local or address.is_reserved:
            return False
    return address.is_global and not address.is_multicast


class AddressGuard:
    """`allow` lists hosts, or `host:port`, that are fetched even when private, and even offline."""

    def __init__(self, allow: str, offline: bool, resolver: Resolver = system_resolver) -> None:
        self._allowed = {entry.strip().lower() for entry in allow.split(",")} - {""}
        self._offline = offline
        self._resolve = resolver

    def addresses(self, url: httpx.URL) -> list[str]:
        """The checked addresses of a URL's host. Connect to these, since a second lookup may answer differently."""
        host, port = url.raw_host.decode().rstrip("."), port_of(url)
        names = {host, url.host, f"[{host}]"}
        allowed = bool(self._allowed & (names | {f"{name}:{port}" for name in names}))
        refusal = FetchError("refused", f"{host} is a private address. To read it, name it in MANSARD_FETCH_ALLOW")
        literal = _as_address(host)
        if not allowed and (host.split(".")[-1] == "localhost" or (literal and not is_public(literal))):
            raise refusal
        if self._offline and not allowed:
            raise FetchError("offline", f"Mansard is offline (MANSARD_OFFLINE), so {host} was not contacted")
        try:
            found = [host] if literal else self._resolve(host, port)
        except (OSError, UnicodeError):
            found = []
        if not found:
            raise FetchError("unreachable", f"The host {host} was not found")
        if not allowed and not all(is_public(ip_address(address)) for address in found):
            raise refusal
        return found


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
