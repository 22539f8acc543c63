"""From an address to its offers. A failure is an outcome with a cause, so that other pages can still be used."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from mansard.concurrency.processes import IN_THIS_THREAD, Processes
from mansard.concurrency.threads import give_way
from mansard.domain.agency import Agency
from mansard.domain.capacity import Helpers
from mansard.domain.fetching import Fetched, Fetcher, FetchError, parse_url
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.pages import read_page
from mansard.errors import TooLargeError

DEFAULT_LIMIT = 50
MAX_LIMIT = 1000
MAX_PAGES = 10
_AT_ONCE = 5

# A second reader for a page in which the first finds nothing.
Fallback = Callable[[Fetched], list[MarketOffer]]

_DETAILS = {
    "no_offers": "The page shows no offers",
    "bot_wall": "The site answered with a bot wall, which Mansard does not work around",
    "needs_javascript": "The page needs JavaScript to show its offers. Save it from a browser and read the file",
}
_PAGE_TYPES = ("html", "xml", "text/", "json", "octet-stream")


class PageSource:
    """The pages that one key can read: saved ones first, then the web."""

    def __init__(self, agency: Agency, key_id: str) -> None:
        self._agency = agency
        self._key_id = key_id
        self.readers = agency.service(Helpers).pages
        self._started: dict[str, Future[Fetched]] = {}

    def start(self, urls: Iterable[str]) -> None:
        """Fetch several pages at once, for `get` to collect."""
        pool = ThreadPoolExecutor(_AT_ONCE, "fetch")
        self._started |= {url: pool.submit(self._load, url) for url in urls}
        pool.shutdown(wait=False)

    def get(self, url: str) -> Fetched:
        give_way()
        return self._started[url].result() if url in self._started else self._load(url)

    def _load(self, url: str) -> Fetched:
        return self._agency.service(SavedPages).get(self._key_id, url) or self._agency.service(Fetcher).get(url)


def read_offers(
    source: PageSource, url: str, limit: int = DEFAULT_LIMIT, pages: int = 1, fallback: Fallback | None = None
) -> PageOffers:
    """Up to `limit` offers from a page and, following its next-page links, from up to `pages` pages in all."""
    result = _read_one(source, url, limit, fallback)
    visited = {url}
    while result.next_url and result.next_url not in visited and result.pages_read < pages and result.read < limit:
        visited.add(result.next_url)
        following = _read_one(source, result.next_url, MAX_LIMIT, fallback)
        if following.failed:
            result.detail = f"The next page was not read. {following.detail}"
            break
        known = {offer.url for offer in result.offers}
        new = [offer.model_copy(update={"page": url}) for offer in following.offers if offer.url not in known]
        result.offers = [*result.offers, *new][:limit]
        result.read = len(result.offers)
        result.total += len(new)
        result.pages_read += 1
        result.next_url = following.next_url
    return result


def offers_in(
    fetched: Fetched, url: str, limit: int, fallback: Fallback | None = None, readers: Processes = IN_THIS_THREAD
) -> PageOffers:
    """The offers of a page that is already at hand, filed under `url`."""
    page = readers.run(read_page, fetched.content, fetched.url, fetched.content_type, limit)
    offers = [MarketOffer.model_validate(offer, from_attributes=True) for offer in page.offers]
    found = fallback(fetched) if fallback and page.outcome in ("no_offers", "needs_javascript") else []
    offers = [offer.model_copy(update={"page": url}) for offer in offers or found[:limit]]
    return PageOffers(
        url=url,
        title=page.title,
        outcome="offers" if offers else page.outcome,
        detail=None if offers else _DETAILS.get(page.outcome),
        offers=offers,
        read=len(offers),
        total=len(found) or page.total,
        next_url=page.next_url,
        read_by_model=bool(found),
    )


def _read_one(source: PageSource, url: str, limit: int, fallback: Fallback | None) -> PageOffers:
    try:
        return _fetch_and_read(source, url, limit, fallback)
    except TooLargeError as error:
        return PageOffers(url=url, outcome="too_large", detail=str(error))


def _fetch_and_read(source: PageSource, url: str, limit: int, fallback: Fallback | None) -> PageOffers:
    try:
        fetched = source.get(url)
    except FetchError as error:
        if error.body and source.readers.run(read_page, error.body, str(parse_url(url)), None, 1).outcome == "bot_wall":
            return PageOffers(url=url, outcome="bot_wall", detail=_DETAILS["bot_wall"], http_status=error.http_status)
        return PageOffers(url=url, outcome=error.cause, detail=str(error), http_status=error.http_status)
    if fetched.content_type and not any(kind in fetched.content_type.lower() for kind in _PAGE_TYPES):
        return PageOffers(url=url, outcome="unreadable", detail="The address gives a file, not a web page")
    return offers_in(fetched, url, limit, fallback, source.readers)
