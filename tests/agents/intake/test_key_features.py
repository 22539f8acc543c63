from mansard.domain.drafts.counting import count_features
from tests.support.intake import Talk

FLAT = "2bhk flat for rent in Kestrel Heights, Baner, Pune, 900 carpet, 4th floor of 9, 2 baths, unfurnished, rent 40k"


def test_a_feature_in_two_wordings_counts_once():
    assert count_features(["parking", "Allocated parking", "balcony", "Wine fridge", "natural_light"]) == 4


def test_it_does_not_make_up_the_five(agency):
    talk = Talk(agency)
    talk.say(FLAT)
    asked = talk.say("balcony, allocated parking, lift, garden")
    assert "Pick 1 more" in asked.model_dump_json()
