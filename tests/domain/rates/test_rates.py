from decimal import Decimal

from mansard.domain.rates import Rates
from tests.support.site import loopback_site

ECB = (
    b'<Envelope xmlns="urn:x"><Cube><Cube time="2099-01-02"><Cube currency="USD" rate="1.25"/></Cube></Cube></Envelope>'
)
BANK_OF_RUSSIA = """<?xml version="1.0" encoding="windows-1251"?><ValCurs Date="03.01.2099">
<Valute><CharCode>EUR</CharCode><Nominal>1</Nominal><Name>Евро</Name><Value>100,00</Value></Valute>
<Valute><CharCode>USD</CharCode><Nominal>1</Nominal><Value>90,00</Value></Valute>
<Valute><CharCode>KZT</CharCode><Nominal>100</Nominal><Value>20,00</Value></Valute></ValCurs>""".encode("cp1251")


def test_the_snapshot_names_its_sources_and_guesses_nothing(agency):
    table = agency.service(Rates).table()
    assert [rate.source for rate in table.behind(["RUB", "USD"])] == ["currency-api", "ECB"]
    assert table.convert(Decimal(1), "EUR", "XXX") is None


def test_the_banks_are_asked_once_and_the_override_wins(any_agency):
    any_agency.settings.offline = False
    with loopback_site(any_agency) as site:
        site.pages = {"/ecb": (200, {}, ECB), "/cbr": (200, {}, BANK_OF_RUSSIA)}
        rates = any_agency.service(Rates)
        rates.urls = {"ECB": f"{site.url}/ecb", "Bank of Russia": f"{site.url}/cbr"}
        assert [rates.table().convert(Decimal(4), "EUR", code) for code in ("USD", "RUB", "KZT")] == [5, 400, 2000]
        (any_agency.settings.home / "rates.yaml").write_text("date: 2020-01-01\nper_eur: {USD: 2}")
        assert rates.table().convert(Decimal(4), "EUR", "USD") == 8
        assert len(site.seen) == 2
