"""Search at 100,000 listings, beside filtering the same listings in Python."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from mansard.demo.agency import demo_listings
from mansard.domain.agency import Agency
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.settings import Settings

SIZE = 100_000
SEARCHES = {
    "city, price and pet": Criteria(city="Hamburg", max_price=2000, currency="EUR", pet=True),
    "features alone": Criteria(features=["balcony", "parking"]),
    "everything by price": Criteria(sort="price_asc"),
}


def seconds(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    demo = demo_listings()
    with tempfile.TemporaryDirectory() as home, closing(Agency(Settings(home=Path(home), database_url=None))) as agency:
        catalogue = agency.service(Catalogue)
        copies = (demo[number % len(demo)].model_copy(update={"id": f"X-{number}"}) for number in range(SIZE))
        print(f"save {SIZE:,}: {seconds(lambda: catalogue.save(copies)):.1f} s")
        for name, criteria in SEARCHES.items():
            runs = [seconds(lambda criteria=criteria: search_listings(agency, criteria)) for _ in range(7)]
            print(f"{name}: {statistics.median(runs) * 1000:.0f} ms")
        baseline = seconds(lambda: sum(listing.city == "Hamburg" for listing in catalogue.all()))
        print(f"baseline, by city in Python: {baseline * 1000:.0f} ms")


if __name__ == "__main__":
    main()
