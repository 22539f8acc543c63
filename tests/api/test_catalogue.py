from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from mansard.domain.access import OPERATOR
from mansard.domain.answers.records import AnswerContent
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.syncing.tables import uploads
from mansard.domain.syncing.uploads import Uploads
from mansard.storage.files import files
from mansard.storage.schema import now
from tests.support.feeds import feed, flat, stored

TABLE = b"ref,title,what it costs,misc\nX1,Attic flat,450,will take 400\nX2,Cellar,dear,\n"


@pytest.fixture
def settled(client, agency):
    """An upload as it is once the work that a response began has ended."""

    def wait(response):
        assert response.status_code == 202, response.text
        agency.service(Uploads)._worker.submit(print).result()
        return client.get(f"/api/imports/{response.json()['id']}").json()

    return wait


def stored_files(agency):
    with agency.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(files))


def test_an_upload_is_previewed_mapped_and_imported(client, agency, settled):
    upload = settled(client.post("/api/imports", files={"file": ("stock.csv", TABLE)}))
    address = f"/api/imports/{upload['id']}"
    assert (upload["state"], upload["report"]["rejected_count"]) == ("previewed", 2)
    assert upload["preview"]["columns"][2] == {
        "heading": "what it costs",
        "samples": ["450", "dear"],
        "target": "private",
    }

    failed = settled(client.post(f"{address}/preview", json={"currency": "Taler"}))
    assert (failed["state"], "Taler" in failed["error"]) == ("failed", True)
    options = {"currency": "EUR", "mapping": {"what it costs": "rent", "misc": "private"}}
    upload = settled(client.post(f"{address}/preview", json=options))
    assert (upload["preview"]["listings"][0]["price"], stored(agency, "price")) == (450, {})

    upload = settled(client.post(f"{address}/commit", json=options))
    assert (upload["state"], stored(agency, "price"), stored_files(agency)) == ("imported", {"X1": 450}, 0)
    assert client.post(f"{address}/commit", json=options).status_code == 409
    [source] = client.get("/api/feeds").json()
    assert (source["last_run"]["file"], source["listings"]) == ("stock.csv", {"published": 1})


def test_an_upload_that_a_crash_left_behind(client, agency, settled):
    address = f"/api/imports/{settled(client.post('/api/imports', files={'file': ('a.csv', TABLE)}))['id']}"
    with agency.db.write() as connection:
        connection.execute(update(uploads).values(state="importing", updated_at=now() - timedelta(hours=1)))
    assert "interrupted" in client.get(address).json()["error"]
    assert settled(client.post(f"{address}/preview", json={}))["state"] == "previewed"
    agency.service(Uploads).forget_old(now() + timedelta(days=2))
    assert (client.get(address).status_code, stored_files(agency)) == (404, 0)


def test_private_fields_never_reach_an_inquirer(client, agency, key_for):
    feed(agency, flat("A-100", owner_name="Zebedee", misc="Zebedee is in a hurry"), mapping={"misc": "private"})
    client.patch("/api/catalogue/A-100", json={"changes": {"private.key_safe": "Zebedee's shed"}})
    guest = key_for("guest")
    paths = ["/api/listings", "/api/listings/A-100", "/api/catalogue/A-100"]
    paths += [f"/sources/A-100%23{name}" for name in ("price", "owner_name", "misc", "private", "key_safe")]
    answers = [client.get(path, headers=guest) for path in paths]
    for question in ("Who is the owner of A-100?", "Tell me about A-100", "Where is the key safe of A-100?"):
        answers.append(client.post("/inquiries", json={"inquiry": question}, headers=guest))
    assert all(answer.status_code == 200 for answer in answers[-3:])
    assert not any("Zebedee" in answer.text for answer in answers)
    assert client.get("/api/catalogue/A-100").text.count("Zebedee") == 4


def test_a_saved_answer_outlives_a_withdrawal_and_a_return(client, agency):
    feed(agency, flat("A-100"), flat("A-200"))
    content = AnswerContent(question="Is there a sauna?", answer="Yes, on the roof.")
    agency.service(SavedAnswers).add(OPERATOR, "A-100", content)
    assert feed(agency, flat("A-200"), full=True).withdrawn == 1
    feed(agency, flat("A-100", price=950))
    assert "on the roof" in client.post("/inquiries", json={"inquiry": content.question, "listing_id": "A-100"}).text


def test_staff_find_and_edit_listings_of_any_status(client, agency):
    def found(**query):
        return [row["id"] for row in client.get("/api/catalogue", params=query).json()["listings"]]

    feed(agency, flat("A/1", title="Große Wohnung", city="Köln"), flat("A/12", status="sold"), source="north")
    feed(agency, flat("B"), source="south")
    assert found() == ["B", "A/12", "A/1"]
    assert found(text="a 1")[0] == "A/1"
    assert found(text="grosse cologne") == ["A/1"]
    assert (found(text="%"), found(status="sold"), found(source="south")) == ([], ["A/12"], ["B"])
    assert client.get("/api/catalogue?status=sold").json()["by_status"] == {"published": 2, "sold": 1}

    entry = client.patch("/api/catalogue/A/1", json={"changes": {"title": "Loft"}}).json()
    assert entry["edits"] == [{"field": "title", "value": "Loft", "feed_value": "Große Wohnung"}]
    assert found(text="loft") == ["A/1"]
    assert client.delete("/api/catalogue/A/1/edits?field=title").json()["edits"] == []
    assert client.delete("/api/catalogue/A/1/edits?field=title").status_code == 409


def test_an_edited_policy_outlives_its_file_until_given_back(client):
    def upload(text, name="pets.md"):
        return client.post("/api/policies/upload", files={"file": (name, f"# Pets\n\n## Dogs\n\n{text}".encode())})

    assert (upload("No.").json()["imported"], upload("Ask.").json()["updated"]) == (1, 1)
    assert upload("No.", "pets.exe").status_code == 422
    [page] = client.get("/api/policies").json()
    edit = {"title": "Pets", "markdown": "## Dogs\n\nWelcome.", "revision": page["revision"]}
    assert client.put("/api/policies/pets", json=edit).json()["is_edited"]
    assert client.put("/api/policies/pets", json=edit).status_code == 409
    assert upload("Small ones.").json()["kept_edits"] == ["pets"]
    assert "Welcome." in client.get("/sources/policy:pets%23dogs").text
    [section] = client.delete("/api/policies/pets/edits").json()["sections"]
    assert (section["chunk_id"], section["text"]) == ("policy:pets#dogs", "Small ones.")

    assert client.post("/api/policies", json=edit).status_code == 409
    assert client.delete("/api/policies/pets").status_code == 204
    assert client.post("/api/policies", json=edit).json()["slug"] == "pets"
    assert upload("No.").json()["kept_edits"] == ["pets"]
