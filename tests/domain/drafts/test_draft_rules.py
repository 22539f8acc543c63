import pytest
from pydantic import ValidationError

from mansard.domain.drafts.acts import is_plain_yes
from mansard.domain.drafts.advertising import preferences
from mansard.domain.drafts.draft import Value
from mansard.domain.drafts.schema import data, kinds, schema_of

US_HOME = {"country": "US", "family": "home"}


@pytest.mark.parametrize("text", ["No kids.", "Quiet building, Christians only", "Not suitable for wheelchair users"])
def test_a_preference_is_found(text):
    assert preferences(text, US_HOME)


@pytest.mark.parametrize(
    "text",
    [
        "Master bedroom, family room and a white kitchen. Wheelchair accessible.",
        "No pets. Children welcome.",
        "Great for families, only 5 minutes from the Christian Science church.",
        "There is no kids pool.",
    ],
)
def test_describing_the_property_is_allowed(text):
    assert preferences(text, US_HOME) == {}


@pytest.mark.parametrize("text", ["yes", "Yes please!", "ok, create it", "haan kar do", "ja, passt", "👍"])
def test_a_plain_yes(text):
    assert is_plain_yes(text)


@pytest.mark.parametrize("text", ["yes?", "yes but 22L", "yes no", "don't create it", "ok cancel", "thanks", "ok wait"])
def test_not_a_plain_yes(text):
    assert not is_plain_yes(text)


@pytest.mark.parametrize("source", ["broker", "master", "derived"])
def test_a_value_needs_its_source(source):
    with pytest.raises(ValidationError):
        Value(value=1, source=source)


@pytest.mark.parametrize("family", data("families")["families"])
def test_a_family_holds_known_fields_only(family):
    assert schema_of(family).fields <= kinds().keys()
