import pytest
from fastapi.testclient import TestClient

from mansard.api import app as assembly
from mansard.api.gate import MAX_HEAD_BYTES, MAX_JSON_BYTES, MAX_UPLOAD_BYTES
from tests.conftest import ADMIN_KEY
from tests.support.notebook import REGISTRY

JSON = {"Content-Type": "application/json"}
ECHO = "/api/tools/echo"


@pytest.fixture(autouse=True)
def notebook_tools(monkeypatch):
    monkeypatch.setattr("mansard.api.routes.tools.registry", lambda: REGISTRY)


@pytest.fixture
def stranger(agency):
    return TestClient(assembly.create_app(agency), raise_server_exceptions=False)


def test_a_bad_body_gets_one_clear_line(client):
    for body, reason in [
        (b'{"text": ', "not valid JSON"),
        (b'{"text": 1e999}', "too many digits"),
        (b'{"text": NaN}', "NaN is not a number"),
        (b'{"text": "\xff"}', "UTF-8"),
        (rb'{"text": "a\u0000"}', "NUL"),
        (rb'{"\u0000": 1}', "NUL"),
        (rb'{"text": ["\ud83d"]}', "surrogate"),
        (b"[" * 40 + b"]" * 40, "nested"),
        (b"[" * 100_000, "nested"),
        (b"9" * 5000, "too many digits"),
        (b'["private"]', "must be a JSON object"),
        (b'{"text": ["private"]}', "text: Input should be a valid string"),
    ]:
        response = client.post(ECHO, content=body, headers=JSON)
        assert (response.status_code, reason in response.json()["detail"]) == (422, True), body[:30]
        assert "private" not in response.text
    assert client.post(ECHO, content=rb'{"text": "\ud83d\ude00"}', headers=JSON).json()["text"] == "😀"


def test_a_bad_address_is_refused_without_an_echo(client):
    assert client.get("/api/turns/%00/events").status_code == client.get("/api/me?a=%00").status_code == 422
    response = client.get("/api/agents?conversations=private")
    assert response.json()["detail"].startswith("conversations: ") and "private" not in response.text


def test_size_is_limited_whether_or_not_it_is_declared(client, key_for):
    large = b" " * (MAX_JSON_BYTES + 1)
    assert client.post(ECHO, content=large, headers=JSON).status_code == 413
    assert client.post(ECHO, content=iter([large]), headers=JSON).status_code == 413
    assert client.post(ECHO, content=large, headers={"Content-Type": "text/csv"}).status_code == 413
    upload = {"Content-Type": "multipart/form-data", "Content-Length": str(MAX_UPLOAD_BYTES + 1)}
    assert client.post(ECHO, content=b"a", headers=upload).json() == {"detail": "The request is larger than 64 MB"}
    from_a_visitor = client.post(ECHO, content=b"a", headers=upload | key_for("visitor"))
    assert from_a_visitor.json() == {"detail": "The request is larger than 2 MB"}


def test_the_address_and_headers_are_limited_together(client):
    half = "a" * (MAX_HEAD_BYTES // 2)
    assert client.get(f"/api/me?a={half}").status_code == 200
    assert client.get(f"/api/me?a={half}", headers={"X-Filler": half}).status_code == 431


def test_the_key_is_checked_before_the_body(stranger):
    for headers in ({}, {"X-API-Key": "wrong"}, {"Authorization": "Bearer wrong"}):
        response = stranger.post(ECHO, content=b"{", headers=JSON | headers)
        assert (response.status_code, response.json()) == (401, {"detail": "Invalid API key"})
    assert stranger.post(ECHO, headers={"Authorization": f"Bearer {ADMIN_KEY}"}).status_code == 200


def test_a_cookie_writes_only_from_the_same_origin(stranger):
    stranger.post("/api/session", headers={"X-API-Key": ADMIN_KEY})
    for headers, status in [
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://testserver"}, 200),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://testserver:8080"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "X-API-Key": ADMIN_KEY}, 200),
    ]:
        assert stranger.post(ECHO, headers=headers).status_code == status, headers


def test_a_crash_shows_nothing_of_itself(stranger):
    response = stranger.post(ECHO, json={"text": "crash"}, headers={"X-API-Key": ADMIN_KEY})
    assert (response.status_code, response.json()) == (500, {"detail": "Something went wrong on our side"})


def test_only_the_reference_pages_may_run_outside_scripts(stranger):
    refused = stranger.get("/api/me").headers
    assert (refused["X-Content-Type-Options"], refused["Cache-Control"]) == ("nosniff", "no-store")
    assert "default-src 'self'" in refused["Content-Security-Policy"]
    assert "script-src" not in refused["Content-Security-Policy"]
    for page in map(stranger.get, ("/docs", "/redoc")):
        assert 'src="https://cdn.jsdelivr.net' in page.text
        assert "script-src 'unsafe-inline' https://cdn.jsdelivr.net" in page.headers["Content-Security-Policy"]


def test_only_static_files_are_compressed(agency, tmp_path, monkeypatch):
    (tmp_path / "static").mkdir()
    (tmp_path / "static" / "index.html").write_text("<p>Mansard</p>" * 200)
    monkeypatch.setattr(assembly, "STATIC", tmp_path / "static")
    browser = TestClient(assembly.create_app(agency))
    assert browser.get("/").headers["Content-Encoding"] == "gzip"
    assert (
        "Content-Encoding"
        not in browser.post(ECHO, json={"text": "a" * 5000}, headers={"X-API-Key": ADMIN_KEY}).headers
    )


def test_a_tool_call_belongs_to_a_conversation(client, key_for):
    assert client.post(ECHO).json()["conversation"] == ""
    assert client.post(ECHO, headers={"X-Session-Id": "mine"}).json()["conversation"] == "mine"
    assert client.post(ECHO, headers={"X-Session-Id": "a" * 129}).status_code == 422
    shared = key_for("guest")
    one, two = client.post(ECHO, headers=shared), client.post(ECHO, headers=shared)
    assert one.headers["X-Session-Id"] == one.json()["conversation"] != two.json()["conversation"]


def test_no_argument_is_an_approval(client):
    assert client.post("/api/tools/publish").status_code == 409
    assert client.post("/api/tools/publish", json={"approve": True}).status_code == 422
    assert client.post("/api/tools/shout").status_code == 404
