"""Fetches one URL: resolve, check, connect to the checked address, and again on each redirect."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import httpx
from protego import Protego
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from mansard import __version__
from mansard.concurrency.threads import give_way
from mansard.domain.agency import Agency
from mansard.domain.fetching.addresses import AddressGuard, FetchError, parse_url
from mansard.domain.fetching.body import read_body
from mansard.domain.fetching.pace import Pace

ROBOT_NAME = "Mansard"
USER_AGENT = f"{ROBOT_NAME}/{__version__} (self-hosted reader of property listing pages)"
MAX_REDIRECTS = 5
ATTEMPTS = 3
SECONDS_PER_STEP = 10.0
SECONDS_PER_PAGE = 30.0
_ROBOTS_SECONDS = 3600
_ROBOTS_BYTES = 512 * 1024
_ROBOTS_KEPT = 500
_LONGEST_RETRY_WAIT = 5
_TRANSIENT = {429, 500, 502, 503, 504}
_HEADERS = {
    "User-Agent": USER_AGENT,
    "Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.5",
    "Accept-Encoding": "gzip, deflate",
}


@dataclass(frozen=True)
class Fetched:
    url: str
    content: bytes
    content_type: str | None = None


@dataclass(frozen=True)
class _Reply:
    status: int
    headers: httpx.Headers
    content: bytes


class _TransientError(FetchError):
    retry_after = 0


class Fetcher:
    def __init__(self, agency: Agency, guard: AddressGuard | None = None, pace: Pace | None = None) -> None:
        self._guard = guard or AddressGuard(agency.settings.fetch_allow, agency.settings.offline)
        self._pace = pace or Pace(agency.db)
        self._robots: dict[str, tuple[float, Protego]] = {}

    @cached_property
    def transport(self) -> httpx.BaseTransport:
        # A bare transport has no cookies and no proxy. Connections are not kept: the pool knows them by address,
        # and one verified for a host must not serve another host at the same address.
        return httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))

    def get(
        self, url: str, *, robots: bool = True, seconds: float = SECONDS_PER_PAGE, limit: int | None = None
    ) -> Fetched:
        """`robots=False` is for a data service's published endpoint; pages always honour robots.txt."""
        give_way()
        return self._follow(parse_url(url), self._pace.clock() + seconds, robots, limit)

    def _follow(self, url: httpx.URL, deadline: float, robots: bool, limit: int | None = None) -> Fetched:
        for _ in range(MAX_REDIRECTS + 1):
            addresses = self._guard.addresses(url)
            if robots:
                rules = self._rules(url, deadline)
                if not rules.can_fetch(str(url), ROBOT_NAME):
                    raise FetchError("robots", f"The robots.txt of {url.host} does not allow reading this page")
                self._pace.wait(url.netloc.decode(), deadline, rules.crawl_delay(ROBOT_NAME) or 0)
            retrying = Retrying(
                retry=retry_if_exception(_worth_retrying),
                stop=stop_after_attempt(ATTEMPTS),
                wait=self._retry_wait,
                sleep=self._pace.sleep,
                reraise=True,
            )
            reply = retrying(self._request, url, addresses, deadline, limit)
            if reply.status < 300:
                return Fetched(str(url), reply.content, reply.headers.get("content-type"))
            try:
                url = parse_url(str(url.join(reply.headers["location"])))
            except (httpx.InvalidURL, ValueError) as error:
                raise FetchError("bad_url", "The page redirects to an invalid URL") from error
        raise FetchError("unreachable", f"The page redirects more than {MAX_REDIRECTS} times")

    def _rules(self, url: httpx.URL, deadline: float) -> Protego:
        address = url.copy_with(raw_path=b"/robots.txt")
        cached = self._robots.get(str(address))
        if cached and cached[0] > self._pace.clock():
            return cached[1]
        try:
            text = self._follow(address, deadline, robots=False).content[:_ROBOTS_BYTES]
        except FetchError as error:
            # RFC 9309: a missing robots.txt allows everything, and an unreachable one nothing.
            if error.http_status is None:
                raise
            if error.http_status >= 500 or error.http_status == 429:
                message = f"{error} for its robots.txt, so the page was not read"
                raise FetchError("http_error", message, error.http_status) from error
            text = b""
        rules = Protego.parse(text.decode("utf-8-sig", errors="replace"))
        if len(self._robots) >= _ROBOTS_KEPT:
            self._robots.clear()
        self._robots[str(address)] = (self._pace.clock() + _ROBOTS_SECONDS, rules)
        return rules

    def _request(self, url: httpx.URL, addresses: list[str], deadline: float, limit: int | None) -> _Reply:
        try:
            response = self._connect(url, addresses, deadline)
            try:
                encoding = response.headers.get("content-encoding", "")
                content = read_body(self._chunks(response, deadline), encoding, limit)
            finally:
                response.close()
        except httpx.TimeoutException as error:
            raise FetchError("timeout", f"{url.host} did not answer in time") from error
        except httpx.HTTPError as error:
            raise _TransientError("unreachable", f"The connection to {url.host} failed: {error}") from error
        status = response.status_code
        if status < 300 or response.has_redirect_location:
            return _Reply(status, response.headers, content)
        message = f"The site answered HTTP {status}"
        if status not in _TRANSIENT:
            raise FetchError("http_error", message, status, content)
        failure = _TransientError("http_error", message, status, content)
        if asked := response.headers.get("retry-after"):
            failure.retry_after = int(asked[:9]) if asked.isdecimal() else _LONGEST_RETRY_WAIT + 1
        raise failure

    def _connect(self, url: httpx.URL, addresses: list[str], deadline: float) -> httpx.Response:
        seconds = min(SECONDS_PER_STEP, deadline - self._pace.clock())
        if seconds <= 0:
            raise httpx.ConnectTimeout("No time is left")
        request = httpx.Request(
            "GET",
            url.copy_with(host=addresses[0]),
            headers=_HEADERS | {"Host": url.netloc.decode()},
            extensions={"sni_hostname": url.raw_host.decode(), "timeout": httpx.Timeout(seconds).as_dict()},
        )
        try:
            return self.transport.handle_request(request)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            if len(addresses) == 1:
                raise
            return self._connect(url, addresses[1:], deadline)

    def _chunks(self, response: httpx.Response, deadline: float) -> Iterator[bytes]:
        for chunk in response.iter_raw():
            if self._pace.clock() > deadline:
                raise httpx.ReadTimeout("The body came too slowly")
            yield chunk

    def _retry_wait(self, state: RetryCallState) -> float:
        failure = state.outcome.exception() if state.outcome else None
        asked = failure.retry_after if isinstance(failure, _TransientError) else 0
        return max(self._pace.interval * state.attempt_number, asked)


def _worth_retrying(error: BaseException) -> bool:
    return isinstance(error, _TransientError) and error.retry_after <= _LONGEST_RETRY_WAIT
