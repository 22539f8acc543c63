import pytest

from mansard.domain.knowledge.sectors import asked_sectors, is_for_another_sector

OFFICES = "Bei Büroflächen berechnen wir dem Mieter zwei Monatsmieten."
HOMES = "Residential tenants pay no commission."


@pytest.mark.parametrize(
    ("question", "family", "rule", "is_for_others"),
    [
        ("Is there a commission for renting a flat?", None, OFFICES, True),
        ("Is there a commission?", "home", OFFICES, True),
        ("Was kostet die Provision für ein Büro?", None, HOMES, True),
        ("Is there a commission?", "retail", HOMES, True),
        ("Is there a commission?", None, OFFICES, False),
        ("Is there a commission for an office?", None, OFFICES, False),
        ("Do I pay the commission at your office?", None, HOMES, False),
        ("Where do I get the flat's keys?", None, "Keys are collected from our office.", False),
        ("Is there a fee for a flat?", None, "For offices and flats alike there is no fee.", False),
    ],
)
def test_a_rule_for_one_sector_does_not_answer_for_the_other(question, family, rule, is_for_others):
    assert is_for_another_sector(rule, asked_sectors(question, family)) == is_for_others
