"""A typed turn with 5,000 projects and 200,000 units, beside the same turns with no master data."""

import asyncio
from itertools import islice, product
from statistics import median
from time import perf_counter

from benchmarks.bench import Bench, duration, empty_agency, spread
from mansard.agents.intake import turns
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.chats.store import Chats
from mansard.domain.masters import Project, Tower, Unit, store

PROJECTS = 5000
CHATS = 30
TURN_WITHIN = 0.15
BROKER = Caller(key_id="key_benchmark", role=Role.BROKER, name="Asha")
SYLLABLES = ("ka", "lo", "mi", "ra", "ve", "su", "no", "ta", "bri", "zel", "dor", "pan")
ENDINGS = ("Heights", "Residency", "Enclave", "Towers")
NAMES = [
    f"{''.join(parts).title()} {ENDINGS[index % len(ENDINGS)]}"
    for index, parts in enumerate(islice(product(SYLLABLES, repeat=4), PROJECTS))
]


def stock(agency: Agency, names: list[str]) -> None:
    """Two towers of twenty units in each project."""
    records: list[Project | Tower | Unit] = []
    flat = {"family": "home", "subtype": "apartment", "bedrooms": 2, "bathrooms": 2, "area_m2": 70}
    for index, name in enumerate(names):
        place = {"city": "Mumbai", "country": "IN", "locality": f"Sector {index % 200}"}
        records.append(project := Project(id=f"p{index}", name=name, rent_min=40_000, rent_max=90_000, **place))
        for letter in "AB":
            tower = Tower(id=f"t{index}{letter}", project_id=project.id, name=f"Tower {letter}", total_floors=20)
            within = {"project_id": project.id, "tower_id": tower.id}
            units = [Unit(id=f"{tower.id}-{n}", number=f"{n}01", floor=n, **within, **flat) for n in range(1, 21)]
            records += [tower, *units]
    with agency.db.write() as connection:
        store.write(agency.db, connection, records, store.next_revision(agency.db, connection))


async def timings(agency: Agency, names: list[str]) -> list[float]:
    taken = []
    for name in names[:: len(names) // CHATS]:
        chat_id = agency.service(Chats).start(BROKER)
        opener = f"2bhk {name.lower()}, 60k rent"
        for text in (opener, "tower B 1201, deposit 3 months", "lift, gym, parking, balcony, garden", "actually 65k"):
            started = perf_counter()
            result = await turns.answer(agency, BROKER, chat_id, text)
            taken.append(perf_counter() - started)
        assert result.draft.fields["price"].value == 65_000
    return taken


def run(bench: Bench) -> None:
    names = NAMES[:: bench.pick(full=1, short=20)]
    with empty_agency() as agency:
        _, *bare = asyncio.run(timings(agency, names))
    with empty_agency() as agency:
        stock(agency, names)
        first, *rest = asyncio.run(timings(agency, names))
    subject = f"An intake turn, with {len(names) * 40:,} units"
    bench.within(subject, median(rest), TURN_WITHIN, f"no master data, {duration(median(bare))}")
    bench.show("Those turns", f"{spread(rest)}; the first {duration(first)}")
