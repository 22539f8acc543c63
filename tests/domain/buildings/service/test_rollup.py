from pathlib import Path

from mansard.demo import load_demo
from mansard.demo.buildings import demo_buildings
from mansard.domain.access import OPERATOR
from mansard.domain.buildings import rollup
from mansard.domain.buildings.check import check_names
from mansard.domain.buildings.rollup import Rollup, RollupInputs
from mansard.domain.buildings.sheet import wording_of
from mansard.domain.buildings.store import Buildings
from mansard.language.data import load_yaml
from tests.support.flat import FLAT, flat, listed, person


def with_doors(name, *widths):
    doors = [door | {"clear_width": width, "width": 1.1} for door, width in zip(FLAT["doors"], widths, strict=True)]
    return flat(name=name, city="München", doors=doors)


def test_buildings_are_ranked_by_verdict_and_then_by_figure(agency):
    store = agency.service(Buildings)
    plans = [with_doors("A", 1, 0.6, 0.6, 0.6), with_doors("B", 1, 1, 1, 0.6), with_doors("C", 1, 1, 1, 1)]
    store.add(OPERATOR, plans, shared=True)
    store.add(OPERATOR, [with_doors("Hidden", 1, 1, 1, 1)])
    guest = person(agency, "guest")

    def run(**inputs):
        return Rollup.of_city(
            agency, guest, RollupInputs(**{"city": "Munich", "check": "door_widths"} | inputs)
        ).result()

    result = run()
    assert [(one.values["name"], one.verdict) for one in result.findings] == [
        ("C", "pass"),
        ("B", "fail"),
        ("A", "fail"),
    ]
    totals = {name: result.metrics[name].value for name in ("buildings", "buildings_fail", "total_doors_too_narrow")}
    assert totals == {"buildings": 3, "buildings_fail": 2, "total_doors_too_narrow": 4}
    assert [one.values["name"] for one in run(worst_first=True).findings] == ["A", "B", "C"]
    assert {(one.code, one.verdict) for one in run(inputs={"room": "sauna"}).findings} == {("not_checked", "unknown")}
    assert run(city="Bonn").verdict == "unknown"


def test_each_check_names_metrics_of_its_own_to_rank_by():
    measures = load_yaml(Path(rollup.__file__).with_suffix(".yaml"))
    assert measures.keys() <= set(check_names())
    for name, named in measures.items():
        ranking = named.get("more_is_better") or named["less_is_better"]
        assert all(wording_of(name).has("en", f"metrics.{metric}") for metric in (ranking, *named.get("totals", [])))


def test_the_demo_shares_its_buildings_once_and_spares_real_listings(agency):
    listed(agency, "HH-1001")
    load_demo(agency)
    load_demo(agency)
    found = agency.service(Buildings).list(person(agency, "guest"))
    assert len(found) == len(demo_buildings())
    linked = {building.listing_id for building in found}
    assert "HH-1002" in linked and "HH-1001" not in linked
