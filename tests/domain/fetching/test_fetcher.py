import gzip

import pytest

from mansard.domain.fetching import MAX_BYTES, Fetcher, FetchError, parse_url
from mansard.domain.fetching.addresses import AddressGuard
from tests.support.site import loopback_site


@pytest.fixture
def site(agency):
    with loopback_site(agency) as server:
        yield server


def cause_of(function, *arguments):
    with pytest.raises(FetchError) as raised:
        function(*arguments)
    return raised.value.cause


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "10.0.0.7", "169.254.1.1", "::1", "::ffff:10.0.0.7", "64:ff9b::a00:7"]
)
def test_the_guard_refuses_a_name_that_resolves_to_a_private_address(address):
    guard = AddressGuard("", offline=False, resolver=lambda host, port: [address])
    assert cause_of(guard.addresses, parse_url("https://portal.test/")) == "refused"


def test_offline_looks_nothing_up():
    guard = AddressGuard("", offline=True, resolver=lambda host, port: pytest.fail("looked up"))
    assert cause_of(guard.addresses, parse_url("https://portal.test/")) == "offline"


@pytest.mark.parametrize("url", ["ftp://portal.test/", "portal", "http://", "http://me:secret@portal.test/"])
def test_only_plain_http_urls_are_taken(url):
    assert cause_of(parse_url, url) == "bad_url"


def test_a_page_is_fetched_from_the_checked_address_under_its_own_name(agency, site):
    site.pages["/"] = (200, {"Content-Encoding": "gzip"}, gzip.compress(b"flats"))
    assert agency.service(Fetcher).get(site.url).content == b"flats"
    headers = site.seen[-1][1]
    assert headers["Host"] == site.url.removeprefix("http://")
    assert headers["User-Agent"].startswith("Mansard/")


def test_each_redirect_is_checked(agency, site):
    site.pages["/"] = (302, {"Location": site.url.replace("portal", "inner") + "/private"}, b"")
    assert cause_of(agency.service(Fetcher).get, site.url) == "refused"
    assert [path for path, _ in site.seen] == ["/robots.txt", "/"]


def test_robots_txt_and_its_crawl_delay_are_honoured(agency, site):
    site.pages = {"/robots.txt": (200, {}, b"User-agent: *\nDisallow: /x\nCrawl-delay: 4"), "/": (200, {}, b"a")}
    fetcher = agency.service(Fetcher)
    assert cause_of(fetcher.get, site.url + "/x") == "robots"
    fetcher.get(site.url)
    fetcher.get(site.url)
    assert site.slept == [4]


@pytest.mark.parametrize(("status", "attempts"), [(503, 3), (403, 1)])
def test_only_passing_faults_are_retried(agency, site, status, attempts):
    site.pages["/"] = (status, {}, b"")
    assert cause_of(agency.service(Fetcher).get, site.url) == "http_error"
    assert [path for path, _ in site.seen].count("/") == attempts


def test_the_size_limit_holds_after_decompression(agency, site):
    site.pages["/"] = (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(MAX_BYTES + 1)))
    assert cause_of(agency.service(Fetcher).get, site.url) == "too_large"
