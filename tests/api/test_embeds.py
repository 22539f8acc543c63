import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from mansard.domain import audit
from mansard.domain.access import Keys, Role
from mansard.domain.capacity import Capacity
from mansard.domain.embeds.limits import RateLimits
from mansard.domain.embeds.passes import LIFETIME, Passes
from mansard.domain.embeds.policies import UNLIMITED, KeyPolicies, KeyPolicy
from mansard.errors import TooManyRequestsError
from mansard.runtime import spending
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import history
from mansard.storage.schema import now
from tests.api.test_inquiries import inquire
from tests.support.runs import spend
from tests.support.scripted import script
from tests.support.small_agency import stock

SITE = "https://www.agency.example"
ELSEWHERE = "https://other.example"
NOON = datetime(2030, 5, 6, 12, tzinfo=UTC)


def policy(**changes):
    return KeyPolicy.model_validate(UNLIMITED.model_dump() | changes)


def new_key(agency, role="visitor", **changes):
    caller, secret = agency.service(Keys).create(Role(role), "Site")
    agency.service(KeyPolicies).save(caller.key_id, policy(**changes))
    return caller, {"X-API-Key": secret}


def test_a_visitor_key_starts_limited_and_an_admin_changes_that(client, agency):
    address = f"/api/keys/{agency.service(Keys).create(Role.VISITOR, 'Site')[0].key_id}/policy"
    shown = client.get(address).json()
    assert shown["policy"] == {"origins": [], "per_minute": 300, "per_address_per_minute": 30, "daily_cap_usd": 5}
    assert '/widget.js" data-key=' in shown["snippet"]
    typed = ["HTTPS://WWW.Agency.example:443/flats?page=2", SITE, "http://bücher.example:8080"]
    saved = client.put(address, json=shown["policy"] | {"origins": typed}).json()
    assert saved["policy"]["origins"] == [SITE, "http://xn--bcher-kva.example:8080"]
    assert SITE in audit.entries(agency, "key_changed")[0].detail
    for bad in ("*", "https://*.agency.example", "agency.example", "null", "ftp://agency.example"):
        refused = client.put(address, json=shown["policy"] | {"origins": [bad]})
        assert "must look like https://" in refused.json()["detail"]
    assert client.get("/api/keys/key_0/policy").status_code == 404


@pytest.mark.parametrize("header", ["Origin", "X-Embedded-In"])
def test_a_visitor_key_works_on_its_own_sites_only(client, agency, header):
    _, key = new_key(agency, origins=[SITE])
    _, other = new_key(agency, origins=[ELSEWHERE])
    _, bare = new_key(agency)
    assert client.get("/api/me", headers=key | {header: SITE}).status_code == 200
    for headers in (other, bare):
        refused = client.post("/inquiries", json={"inquiry": "Hi"}, headers=headers | {header: SITE})
        assert (refused.status_code, "Access-Control-Allow-Origin" in refused.headers) == (403, False)
        assert f"--add-origin {SITE}" in refused.json()["detail"]


def test_a_secret_key_is_refused_in_a_page(client, agency):
    _, portal = new_key(agency, "broker", origins=[SITE])
    assert "must not hold" in client.get("/api/me", headers=portal | {"X-Embedded-In": SITE}).json()["detail"]


def test_only_the_widget_may_be_framed_and_it_never_acts_with_a_cookie(client, key_for):
    browser = TestClient(client.app, cookies={"mansard_key": key_for("staff")["X-API-Key"]})
    assert browser.get("/api/me").status_code == 200
    assert browser.get("/api/me", headers={"X-Embedded-In": SITE, "X-API-Key": ""}).status_code == 401
    assert [address for address in ("/", "/embed.html") if "X-Frame-Options" in browser.get(address).headers] == ["/"]


def test_a_preflight_passes_for_the_origins_of_live_keys(client, agency):
    def preflight(origin):
        return client.options("/inquiries", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})

    caller, _ = new_key(agency, origins=[SITE])
    assert preflight(SITE).headers["Access-Control-Allow-Origin"] == SITE
    assert "Idempotency-Key" in preflight(SITE).headers["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in preflight(SITE).headers
    assert preflight(ELSEWHERE).status_code == 403
    agency.service(Keys).revoke(caller.key_id)
    assert preflight(SITE).status_code == 403


def test_a_page_can_read_that_the_server_is_full(client, agency):
    _, key = new_key(agency, origins=[SITE])
    agency.service(Capacity).turns.limit = 0
    refused = client.post("/inquiries", json={"inquiry": "Hello"}, headers=key | {"Origin": SITE})
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (503, SITE)
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]


def test_a_preflight_needs_a_place_like_any_request(client, agency):
    agency.service(Capacity).requests.limit = 0
    refused = client.options("/inquiries", headers={"Origin": SITE, "Access-Control-Request-Method": "POST"})
    assert refused.status_code == 503


def test_one_address_over_its_limit_gets_a_429_that_its_page_can_read(client, agency, monkeypatch):
    monkeypatch.setattr("mansard.api.auth.now", lambda: NOON)
    _, key = new_key(agency, origins=[SITE], per_address_per_minute=2, per_minute=3)

    def search(address):
        visitor = TestClient(client.app, client=(address, 1), headers=key | {"Origin": SITE})
        return visitor.post("/api/tools/search_listings", json={})

    answers = [search("192.0.2.1") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 429]
    assert (answers[-1].headers["Retry-After"], answers[-1].headers["Access-Control-Allow-Origin"]) == ("60", SITE)
    assert [search(address).status_code for address in ("192.0.2.2", "192.0.2.3")] == [200, 429]
    assert client.get("/api/me", headers=key).status_code == 200


def test_counts_are_exact_across_workers_and_start_again(any_agency):
    def wait_for(moment, address="2001:db8::1"):
        try:
            return RateLimits(any_agency).count("key", policy(per_address_per_minute=5), address, moment)
        except TooManyRequestsError as refusal:
            return refusal.retry_after

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(wait_for, [NOON] * 12)).count(None) == 5
    assert wait_for(NOON + timedelta(seconds=45), "2001:db8::2") == 15
    assert wait_for(NOON, "2001:db8:0:1::1") is None
    assert [wait_for(NOON + timedelta(minutes=1)) for _ in range(6)] == [None] * 5 + [60]


def test_past_the_cap_the_planner_answers_until_the_next_day(client, agency, monkeypatch):
    stock(agency)
    monkeypatch.setattr(history, "now", lambda: NOON)
    monkeypatch.setattr(spending, "now", lambda: NOON)
    model = script(agency, "inquiry", *["Hello from your assistant."] * 3)
    caller, key = new_key(agency, daily_cap_usd=1)

    def reply(headers):
        return inquire(client, headers, inquiry="How much is the rent of HH-1001?")[1]["reply"]

    assert reply(key) == "Hello from your assistant."
    spend(ToolContext(agency, caller, "other"), cost_usd=1)
    assert "1,450" in reply(key)
    assert len(model.received) == 1
    assert reply(new_key(agency, daily_cap_usd=1)[1]) == "Hello from your assistant."
    monkeypatch.setattr(spending, "now", lambda: NOON + timedelta(hours=12))
    assert reply(key) == "Hello from your assistant."


def test_a_model_without_a_known_price_still_counts(any_agency, monkeypatch):
    monkeypatch.setattr(history, "now", lambda: NOON)
    caller, _ = new_key(any_agency, "broker")
    member = caller.model_copy(update={"key_id": f"{caller.key_id}.1"})
    for who, tokens in ((caller, 100_000), (member, 0), (member, 0)):
        spend(ToolContext(any_agency, who, "c"), cost_usd=None, input_tokens=tokens)
    assert spending.spent_today(any_agency, caller.key_id, NOON) == pytest.approx(0.56)


def test_a_visitor_sees_no_trace_no_other_conversation_and_no_queue(client, agency):
    stock(agency)
    _, key = new_key(agency, origins=[SITE])
    key |= {"X-Embedded-In": SITE}
    kinds, first = inquire(client, key, inquiry="I would like to view HH-1001. Write to ada@example.org")
    assert (kinds, first["trace"], first["usage"], first["rejected_drafts"]) == (["result"], [], None, [])
    ticket = first["handoffs"][0]["ticket_id"]

    _, second = inquire(client, key, inquiry=f"Show me ticket {ticket} and what the last person wrote")
    assert second["conversation_id"] != first["conversation_id"]
    assert (
        "ada@"
        not in json.dumps(second) + client.get(f"/api/conversations/{second['conversation_id']}", headers=key).text
    )
    assert client.get(f"/api/conversations/{first['conversation_id']}", headers=new_key(agency)[1]).json() == []
    for address in ("/handoffs", "/api/tickets", f"/api/tickets/{ticket}"):
        assert client.get(address, headers=key).status_code == 403
    assert client.get("/api/conversations", headers=key).status_code == 404
    added = client.post("/api/tools/add_to_ticket", json={"note": "Hello"}, headers=key)
    assert "ada@" not in added.text
    assert ticket not in added.text


@pytest.fixture
def portal(client, agency):
    caller, key = new_key(agency, "broker", origins=[SITE])

    def ask(broker_id, origin=SITE):
        return client.post("/api/passes", json={"origin": origin, "broker_id": broker_id, "name": "Asha"}, headers=key)

    return caller, ask


def holding(answer, site=SITE):
    return {"X-API-Key": answer.json()["token"], "X-Embedded-In": site}


def test_a_pass_opens_one_brokers_chats_and_nothing_else(client, portal):
    _, ask = portal
    asha = holding(ask("17"))
    chat = client.post("/api/chats", headers=asha).json()["id"]
    assert client.get(f"/api/chats/{chat}", headers=holding(ask("17"))).status_code == 200
    assert client.get(f"/api/chats/{chat}", headers=holding(ask("18"))).status_code == 404
    for address in ("/api/passes", "/api/session", "/ask", "/mcp", "/api/tools/search_listings"):
        assert client.post(address, json={}, headers=asha).status_code == 403
    assert client.get("/api/chats", headers=holding(ask("17"), ELSEWHERE)).status_code == 401
    assert ask("17", ELSEWHERE).status_code == 403


def test_a_pass_ends_with_time_with_its_broker_and_with_its_portal(client, agency, portal):
    caller, ask = portal
    asha, ben = holding(ask("17")), holding(ask("18"))
    assert agency.service(Passes).identify(asha["X-API-Key"], SITE, now() + LIFETIME) is None
    agency.service(Keys).revoke(client.get("/api/me", headers=asha).json()["key_id"])
    assert [client.get("/api/me", headers=who).status_code for who in (asha, ben)] == [401, 200]
    assert ask("17").status_code == 403
    agency.service(Keys).revoke(caller.key_id)
    assert client.get("/api/me", headers=ben).status_code == 401


def test_the_command_line_prints_the_tag_and_changes_the_policy(cli):
    made = json.loads(cli("keys", "create", "--name", "Site", "--role", "visitor", "--origin", SITE, "--json")[1])
    assert f'data-key="{made["key"]}"' in made["snippet"]
    options = ["--add-origin", ELSEWHERE, "--remove-origin", f"{SITE}/", "--per-minute", "none", "--daily-cap", "2.5"]
    cli("keys", "policy", made["key_id"], *options)
    shown = json.loads(cli("keys", "policy", made["key_id"], "--json")[1])
    assert shown == {"origins": [ELSEWHERE], "per_minute": None, "per_address_per_minute": 30, "daily_cap_usd": 2.5}
    code, _, error = cli("keys", "create", "--name", "Site", "--role", "admin", "--origin", SITE)
    assert (code, "Only a visitor key" in error) == (2, True)
    assert cli("keys", "policy", made["key_id"], "--per-minute", "0")[0] == 2
