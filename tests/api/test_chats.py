from io import BytesIO

import pytest
from PIL import Image

from mansard.domain.submissions.photos import MAX_PHOTO_BYTES
from mansard.domain.voice import Transcription
from mansard.errors import BadInputError
from tests.support.intake import OFFICE

pytestmark = pytest.mark.both_databases


@pytest.fixture
def broker(key_for):
    return key_for("broker")


@pytest.fixture
def chat(client, broker):
    return f"/api/chats/{client.post('/api/chats', headers=broker).json()['id']}"


@pytest.fixture
def say(client, broker, chat):
    return lambda text: client.post(f"{chat}/messages", json={"text": text}, headers=broker)


@pytest.fixture
def create(client, broker, chat, say):
    def created(text=OFFICE):
        card = {"preview_hash": say(text).json()["preview_hash"]}
        return client.post(f"{chat}/confirm", json=card, headers=broker).json()

    return created


def test_a_listing_reaches_the_desk_only_once_published_and_without_private_fields(client, create):
    created = create(f"{OFFICE}, owner Mr Shah 9000000001")
    assert (created["listing_id"], created["status"]) == ("ML-1001", "pending")
    assert "9000000001" not in created["blocks"][1]["text"]

    def at_the_desk():
        return client.post("/api/tools/get_listing", json={"listing_id": "ML-1001"})

    assert at_the_desk().status_code == 404
    (pending,) = client.get("/api/moderation").json()
    assert pending["listing"]["private"]["owner_contact"] == "9000000001"
    assert client.post("/api/moderation/ML-1001/publish", json={"revision": "older"}).status_code == 409
    client.post("/api/moderation/ML-1001/publish", json={"revision": pending["revision"]})
    assert at_the_desk().json()["price"] == 90000
    assert "9000000001" not in at_the_desk().text


def test_advertising_rules_block_publishing_until_they_are_met(client, create, say):
    create("Büro zu vermieten in Leipzig Plagwitz, 85 qm, 1.200 € kalt, EG, 2 WCs, möbliert")
    refused = client.post("/api/moderation/ML-1001/publish")
    assert refused.status_code == 409 and "GEG" in refused.json()["detail"]
    assert client.post("/api/moderation/ML-1001/reject", json={"reason": " "}).status_code == 422
    client.post("/api/moderation/ML-1001/reject", json={"reason": "Energiedaten fehlen"})
    assert "Energiedaten fehlen" in say("meine Inserate").json()["reply"]
    create("ML-1001: Verbrauchsausweis 112 kWh Gas")
    assert client.post("/api/moderation/ML-1001/publish").json()["status"] == "published"


def test_another_broker_sees_nothing(client, key_for, chat, say, create):
    create()
    card = {"preview_hash": say(OFFICE).json()["preview_hash"]}
    other = key_for("broker", "Ravi")
    assert client.get("/api/chats", headers=other).json() == []
    attempts = [
        client.get(chat, headers=other),
        client.delete(chat, headers=other),
        client.post(f"{chat}/messages", json={"text": "yes"}, headers=other),
        client.post(f"{chat}/confirm", json=card, headers=other),
        client.post("/api/tools/get_my_listing", json={"listing_id": "ML-1001"}, headers=other),
        client.post("/api/tools/update_draft", json={"action": "withdraw", "listing_id": "ML-1001"}, headers=other),
    ]
    assert {response.status_code for response in attempts} == {404}


def test_bad_messages_and_unknown_cards_are_refused(client, broker, chat, say):
    assert [say(text).status_code for text in (" ", "x" * 6001)] == [422, 422]
    assert client.post(f"{chat}/confirm", json={"preview_hash": "none"}, headers=broker).status_code == 409


def test_a_voice_note_can_be_replayed_and_a_silent_one_changes_nothing(client, broker, chat, monkeypatch):
    def transcribe(agency, audio, hints):
        if audio == b"silence":
            raise BadInputError("I could not hear any speech")
        return Transcription("Two BHK for rent in Pune, forty thousand", 3)

    monkeypatch.setattr("mansard.domain.voice.transcribe", transcribe)
    heard = client.post(f"{chat}/voice", files={"file": b"OggS note"}, headers=broker).json()
    assert "I heard Rent ₹40,000/month" in heard["reply"]
    replay = client.get(f"{chat}/voice/{heard['audio_id']}", headers=broker)
    assert (replay.content, replay.headers["content-type"]) == (b"OggS note", "audio/ogg")
    before = client.get(chat, headers=broker).json()
    assert client.post(f"{chat}/voice", files={"file": b"silence"}, headers=broker).status_code == 422
    assert client.get(chat, headers=broker).json() == before


def test_photos_are_checked_stripped_and_as_visible_as_their_listing(client, broker, key_for, create):
    create()
    exif, picture, visitor = Image.Exif(), BytesIO(), key_for("visitor")
    exif[0x010E] = "where it was taken"
    Image.new("RGB", (30, 20)).save(picture, "JPEG", exif=exif)

    def upload(content, headers=broker):
        return client.post("/api/listings/ML-1001/photos", files={"file": content}, headers=headers)

    assert [upload(bad).status_code for bad in (b"<svg/>", bytes(MAX_PHOTO_BYTES + 1))] == [422, 413]
    assert upload(picture.getvalue(), key_for("broker", "Ravi")).status_code == 404
    photo = f"/api/photos/{upload(picture.getvalue()).json()['photo_id']}"
    assert client.get(photo, headers=visitor).status_code == 404
    client.post("/api/moderation/ML-1001/publish")
    served = client.get(photo, headers=visitor).content
    assert Image.open(BytesIO(served)).size == (30, 20) and b"where it was taken" not in served
    assert upload(picture.getvalue()).json()["status"] == "pending"
    client.delete(photo, headers=broker)
    assert client.get(photo, headers=broker).status_code == 404
