"""The rates in force: the snapshot, then what the banks last published, then the override file."""

import logging
from datetime import timedelta

from lxml import etree
from sqlalchemy import JSON, Column, String, Table, select

from mansard.domain.agency import Agency
from mansard.domain.fetching import Fetcher, FetchError
from mansard.domain.rates import sources
from mansard.domain.rates.table import Rate, RateTable
from mansard.storage.schema import Moment, metadata, now

log = logging.getLogger(__name__)

rate_sheets = Table(
    "rate_sheets",
    metadata,
    Column("source", String, primary_key=True),
    Column("data", JSON, nullable=False),
    Column("refresh_at", Moment, nullable=False),
)

_FRESH_FOR = timedelta(hours=12)
_RETRY_AFTER = timedelta(minutes=30)
_FETCH_SECONDS = 5


class Rates:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self.urls = {sources.BANK_OF_RUSSIA: sources.BANK_OF_RUSSIA_URL, sources.ECB: sources.ECB_URL}

    def table(self) -> RateTable:
        bank_of_russia, ecb = self._sheet(sources.BANK_OF_RUSSIA), self._sheet(sources.ECB)
        # The Bank of Russia dates its rates a day ahead, and would otherwise displace all of the ECB's.
        covered = {rate.currency for rate in ecb}
        published = [*sources.snapshot(), *(rate for rate in bank_of_russia if rate.currency not in covered), *ecb]
        override = self._agency.settings.home / "rates.yaml"
        own = sources.read_rates_file(override) if override.exists() else []
        return RateTable([*sorted(published, key=lambda rate: rate.date), *own])

    def _sheet(self, source: str) -> list[Rate]:
        db = self._agency.db
        with db.read() as connection:
            row = connection.execute(select(rate_sheets).where(rate_sheets.c.source == source)).first()
        stored = [Rate.model_validate(rate) for rate in row.data["rates"]] if row else []
        if self._agency.settings.offline or (row and row.refresh_at > now()):
            return stored
        fetched = self._fetch(source)
        rates = fetched or stored
        values = {
            "data": {"version": 1, "rates": [rate.model_dump(mode="json") for rate in rates]},
            "refresh_at": now() + (_FRESH_FOR if fetched else _RETRY_AFTER),
        }
        with db.write_lightly() as connection:
            insert = db.insert(rate_sheets).values(source=source, **values)
            connection.execute(insert.on_conflict_do_update(index_elements=["source"], set_=values))
        return rates

    def _fetch(self, source: str) -> list[Rate]:
        parse = sources.parse_ecb if source == sources.ECB else sources.parse_bank_of_russia
        try:
            fetcher = self._agency.service(Fetcher)
            return parse(fetcher.get(self.urls[source], robots=False, seconds=_FETCH_SECONDS).content)
        except (FetchError, etree.XMLSyntaxError, ValueError, ArithmeticError, KeyError) as error:
            log.warning("The rates of the %s were not refreshed: %s", source, error)
            return []
