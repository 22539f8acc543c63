"""The one way out to the web: checked addresses, robots.txt, a pace per host and bounded bodies."""

from mansard.domain.fetching.addresses import FetchError, parse_url
from mansard.domain.fetching.body import MAX_BYTES, unpack
from mansard.domain.fetching.fetcher import Fetched, Fetcher

__all__ = ["MAX_BYTES", "FetchError", "Fetched", "Fetcher", "parse_url", "unpack"]
