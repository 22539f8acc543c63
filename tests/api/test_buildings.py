import json
from base64 import b64decode
from io import BytesIO

import pytest
from lxml import html
from PIL import Image

from mansard.api import gate
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.store import Buildings
from tests.support.flat import FLAT, flat, listed, picture

WIDEN = {"action": "widen_door", "door": "bathroom door", "width_m": 0.9}


@pytest.fixture
def url(agency):
    (building_id,) = agency.service(Buildings).add(OPERATOR, [flat(city="Köln")], shared=True)
    return f"/api/buildings/{building_id}"


def test_a_plan_is_uploaded_or_traced_then_changed_and_deleted(client, agency, key_for):
    upload = {"file": ("flat.json", json.dumps(FLAT))}
    added = client.post("/api/buildings/upload", files=upload, data={"listing_id": listed(agency, city="Leeds")})
    (building_id,) = added.json()["building_ids"]
    guest = key_for("guest")
    assert (
        client.post("/api/buildings", json=FLAT | {"source": "traced", "name": "Mine"}, headers=guest).status_code
        == 201
    )
    found = client.get("/api/buildings", headers=guest).json()
    assert [(one["name"], one["city"], one["source"], one["may_change"]) for one in found] == [
        ("Lindenweg 4", "Leeds", "measured", False),
        ("Mine", None, "traced", True),
    ]
    url = f"/api/buildings/{building_id}"
    assert client.patch(url, json={"name": "No"}, headers=guest).status_code == 403
    changed = client.patch(url, json={"name": "Flat 2", "record": {"area_m2": 50}}).json()
    assert (changed["name"], changed["record"]["area_m2"], len(changed["plan"]["rooms"])) == ("Flat 2", 50, 5)
    assert client.delete(url).status_code == 204
    assert client.get(url).status_code == 404


def test_a_bad_slow_or_huge_plan_gets_its_reason(client, agency):
    def upload(content, **options):
        return client.post("/api/buildings/upload", files={"file": ("flat.json", content)}, **options)

    cut = upload(json.dumps(FLAT)[:80])
    assert (cut.status_code, "truncated" in cut.json()["detail"]) == (422, True)
    agency.settings.plan_timeout = 1e-6
    assert "MANSARD_PLAN_TIMEOUT" in upload(json.dumps(FLAT)).json()["detail"]
    assert upload("{}", headers={"Content-Length": str(199 * gate.MEGABYTE)}).status_code == 422
    huge = upload("{}", headers={"Content-Length": str(201 * gate.MEGABYTE)})
    assert (huge.status_code, huge.json()["detail"]) == (413, "The request is larger than 200 MB")
    assert client.get("/api/buildings").json() == []


def test_a_picture_or_a_pdf_page_becomes_a_picture_to_trace(client):
    def prepare(content, page=1):
        return client.post("/api/plan-pictures", files={"file": ("plan", content)}, data={"page": page}).json()

    turned = Image.Exif()
    turned[0x0112] = 6
    photo = prepare(picture((400, 200), exif=turned))
    assert (photo["width"], photo["height"], photo["pages"]) == (200, 400, 1)
    pdf = picture(kind="PDF", save_all=True, append_images=[Image.new("RGB", (10, 200), "black")])
    second = prepare(pdf, 2)
    assert (second["width"], second["height"], second["pages"]) == (150, 3000, 2)
    with Image.open(BytesIO(b64decode(second["data_url"].partition(",")[2]))) as drawn:
        assert drawn.convert("L").getpixel((75, 1500)) < 20
    assert prepare(pdf[:200])["detail"] == "This PDF is damaged"
    assert "no page 2" in prepare(picture(), 2)["detail"]
    assert "not a PNG, JPEG, WebP or PDF" in prepare(b"<svg/>")["detail"]


def test_a_guest_tries_an_edit_checks_it_and_undoes_it(client, url, key_for):
    client.headers.update(key_for("guest"))

    def verdict(**where):
        result = client.post(f"{url}/checks/door_widths", json={"inputs": {"room": "bathroom"}, **where}).json()
        return result["verdict"], result["revision"]

    assert client.post(f"{url}/edits", json=WIDEN | {"as_built": True}).status_code == 403
    keyed = {"Idempotency-Key": "one-edit-that-is-sent-twice"}
    first, again = (client.post(f"{url}/edits", json=WIDEN, headers=keyed).json() for _ in range(2))
    assert first == again
    branch = first["branch"]
    assert (verdict(), verdict(branch=branch)) == (("fail", 1), ("pass", 2))
    assert client.post(f"{url}/undo", json={"branch": branch}).json()["revision"] == 1
    assert (verdict(branch=branch), verdict(revision=2)) == (("fail", 1), ("pass", 2))
    assert [one["undone"] for one in client.get(f"{url}/revisions").json()["revisions"]] == [False, True]
    assert client.post(f"{url}/checks/plan_edit", json={"inputs": WIDEN}).status_code == 422
    assert client.delete(f"{url}/branches/{branch}").status_code == 204
    assert client.get(url, params={"branch": branch}).status_code == 404


def test_the_forms_give_titles_units_and_what_is_required(client):
    forms = {form["name"]: form for form in client.get("/api/checks", params={"language": "de"}).json()}
    assert (forms["plan_edit"]["title"], forms["plan_edit"]["kind"]) == ("Planänderung", "edit")
    flood = forms["flood_exposure"]["input_schema"]
    assert (flood["required"], flood["properties"]["water_level_m"]["unit"]) == (["water_level_m"], "m")
    assert forms["smoke_simulation"]["input_schema"]["properties"]["walking_speed_m_s"]["unit"] == "m/s"
    assert all(form["description"] for form in forms.values())


def test_a_rollup_streams_its_progress(client, url, agency):
    agency.service(Buildings).add(OPERATOR, [flat(name="Second", city="Cologne"), flat(city="Bonn")])
    lines = client.post("/api/rollups", json={"city": "Koeln", "check": "room_census"}).text.splitlines()
    events = [line.removeprefix("event: ") for line in lines if line.startswith("event: ")]
    _, first, _, result = (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: "))
    assert events == ["start", "progress", "progress", "result"]
    assert (first["done"], first["total"], result["metrics"]["total_rooms"]["value"]) == (1, 2, 10)
    assert client.post("/api/rollups", json={"city": "Köln", "check": "flood_exposure"}).status_code == 422
    saved = client.post(
        "/api/reports", json={"tool": "city_rollup", "inputs": {"city": "Köln", "check": "room_census"}}
    )
    assert "2. Second" in client.get(f"/api/reports/{saved.json()['id']}/print").text


def test_a_report_is_private_and_outlives_its_what_if(client, url, key_for):
    guest, name = key_for("guest"), "<script>alert(1)</script>"
    relabel = {"action": "relabel_room", "room": "bedroom", "name": name}
    edit = client.post(f"{url}/edits", json=relabel, headers=guest).json()
    asked = {"tool": "door_widths", "building_id": edit["building_id"], "branch": edit["branch"], "language": "de"}
    report = f"/api/reports/{client.post('/api/reports', json=asked, headers=guest).json()['id']}"
    client.delete(f"{url}/branches/{edit['branch']}", headers=guest)

    assert [one["revision"] for one in client.get("/api/reports", headers=guest).json()] == [2]
    stranger = key_for("broker")
    assert client.get("/api/reports", headers=stranger).json() == []
    assert {client.request(method, report, headers=stranger).status_code for method in ("GET", "DELETE")} == {404}
    page = html.fromstring(client.get(f"{report}/print", headers=guest).text)
    assert page.xpath("//script | //*[@src or @href]") == []
    assert name in page.xpath("//svg/text/text()")
    assert page.xpath("//svg/g[@class='pin fail']/text[@class='number']/text()") == ["1"]
    assert "Variante, nicht der Bestand" in page.text_content()


def test_a_panorama_is_kept_without_its_metadata(client, url, key_for):
    where = Image.Exif()
    where[0x010E] = "taken at home"
    added = client.post(f"{url}/panoramas", files={"file": picture(exif=where)}, data={"room": "Bad"}).json()
    assert client.get(url).json()["panoramas"] == [added] == [{"file_id": added["file_id"], "room_id": "bathroom"}]
    address, guest = f"{url}/panoramas/{added['file_id']}", key_for("guest")
    kept = client.get(address, headers=guest)
    assert kept.headers["Content-Type"] == "image/jpeg" and b"taken at home" not in kept.content
    assert "twice as wide" in client.post(f"{url}/panoramas", files={"file": picture((400, 300))}).json()["detail"]
    assert [client.delete(address, headers=who).status_code for who in (guest, None, None)] == [403, 204, 404]
