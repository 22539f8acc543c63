from mansard.demo import load_demo
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue


def test_loading_again_keeps_the_agencys_edits(agency):
    load_demo(agency)
    catalogue = agency.service(Catalogue)
    catalogue.save([catalogue.get("HH-1001").model_copy(update={"title": "Edited"})])
    before = list(catalogue.all())
    load_demo(agency)
    assert list(catalogue.all()) == before
    assert len(before) >= 36
    assert {listing.family for listing in before} == {"home", "office", "retail", "land", "industrial"}
    assert "## Dogs and cats" in agency.service(Policies).get("pets").markdown
