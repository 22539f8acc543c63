import json

import pytest

from mansard.agents.market.guard import check_report
from mansard.domain.fetching.saved import SavedPages
from mansard.runtime.planner import Call
from mansard.runtime.run import Step
from tests.support.scripted import script
from tests.support.site import listing_page

URL = "https://flats.example/"
STATS = Step(tool="compute_stats", arguments={}, result={"count": 14, "avg": 1234.56, "currency": "EUR"}, duration_ms=0)


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("Fourteen offers average €1,235.", True),
        ("The average is €1,300.", False),
        ("The average is $1,235.", False),
        ("The average is about nine hundred euros.", False),
        ("Es sind siebzehn Angebote.", False),
        ("The middle half is what matters.", True),
        ("Half of them have a balcony.", False),
        ("See https://other.example/1", False),
    ],
)
def test_the_guard_checks_figures_words_currencies_and_links(reply, passes):
    assert (not check_report(reply, [STATS], question="Average?", pages=[])) == passes


def ask(client, agency, *steps):
    agency.service(SavedPages).publish(URL, listing_page({101: 900, 102: 1000, 103: 1400}))
    model = script(agency, "market", *steps)
    return client.post("/ask", json={"question": "Average?", "urls": [URL]}), model


def test_a_model_that_keeps_inventing_is_replaced_by_the_plain_report(client, agency):
    calls = [Call("extract_offers", {"url": URL}), Call("compute_stats", {"prices": [7777]}), Call("compute_stats")]
    output = ask(client, agency, calls, "It is €7,777.", "It is €7,777.")[0].json()["output"]
    assert "average €1,100" in output
    assert "7,777" not in output


@pytest.mark.parametrize("prices", [[], [None] * 5, [900] * 5])
def test_a_models_own_list_of_prices_is_not_reported_as_the_offers(client, agency, prices):
    calls = [Call("extract_offers", {"url": URL}), Call("compute_stats", {"prices": prices})]
    assert ask(client, agency, calls, "", "")[0].json()["output"].startswith("Found 3 offers.")


def test_a_model_reads_only_the_named_pages(client, agency):
    _, model = ask(client, agency, Call("extract_offers", {"url": "https://other.example/"}), "No data.")
    assert "Only the pages that the analyst named" in model.received[1][-1].text


def test_a_provider_failure_is_502(client, agency):
    assert ask(client, agency, RuntimeError("down"))[0].status_code == 502


def test_what_a_model_reads_from_a_page_must_be_in_it(client, agency):
    agency.settings.market_model = "openai:test"
    agency.service(SavedPages).publish(URL, b'<p>We ask 950 for <a href="/mill">the old mill</a>, write to us.</p>')
    claims = [
        {"price": price, "currency": "EUR", "url": URL + path}
        for price, path in [(950, "mill"), (700, "mill"), (950, "barn")]
    ]
    script(agency, "market", json.dumps({"offers": claims}))
    offers = client.post("/monitor", json={"url": URL}).json()["offers"]
    assert [(offer["price"], offer["url"]) for offer in offers] == [(950, URL + "mill")]


def test_a_verdict_on_unread_pages_is_an_error_that_does_not_quote_it(client, agency):
    response, _ = ask(client, agency, *["They are a bargain at €7,777."] * 2)
    assert response.status_code == 502
    assert "7,777" not in response.text and "not borne out" in response.text


def test_an_invention_without_a_figure_is_written_again(client, agency):
    links = "\n".join(f"- {offer['url']}" for offer in _offers(client, agency))
    honest = f"The three flats cost €1,100 on average, so the typical asking price is modest. Some examples:\n{links}"
    calls = [Call("extract_offers", {"url": URL}), Call("compute_stats")]
    response, _ = ask(client, agency, calls, f"All are near good schools.\n{links}", honest)
    assert response.json()["output"] == honest


def _offers(client, agency):
    agency.service(SavedPages).publish(URL, listing_page({101: 900, 102: 1000, 103: 1400}))
    return client.post("/monitor", json={"url": URL}).json()["offers"]
