from io import BytesIO

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

# Drawn at 100 pixels to the metre: a hall of 2 by 5 m and a living room of 5.8 by 5 m, in walls of 20 cm.
PAPER = (1200, 800)
HALL = (200, 150, 400, 650)
LIVING_ROOM = (420, 150, 1000, 650)


def drawn_plan(kind):
    picture = Image.new("RGB", PAPER, "white")
    pen = ImageDraw.Draw(picture)
    pen.rectangle((180, 130, 1019, 669), fill="black")
    for left, top, right, bottom in (HALL, LIVING_ROOM):
        pen.rectangle((left, top, right - 1, bottom - 1), fill="white")
    written = BytesIO()
    picture.save(written, kind)
    return {"name": f"plan.{kind.lower()}", "mimeType": "application/octet-stream", "buffer": written.getvalue()}


class Tracer:
    def __init__(self, page, kind):
        self.page = page
        self.board = page.get_by_role("application")
        page.get_by_label("Drop a PNG").set_input_files(drawn_plan(kind))
        expect(self.board.locator("image")).to_be_visible()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def pick(self, tool):
        self.press(tool)
        expect(self.page.get_by_role("button", name=tool, exact=True)).to_have_attribute("aria-pressed", "true")

    def on_screen(self, x, y):
        box = self.board.locator("image").bounding_box()
        return box["x"] + x * box["width"] / PAPER[0], box["y"] + y * box["height"] / PAPER[1]

    def mark(self, *points):
        for point in points:
            self.page.mouse.click(*self.on_screen(*point))

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(*end), steps=2)
        self.page.mouse.up()

    def set_scale(self, metres):
        length = self.page.get_by_role("spinbutton", name="Length")
        length.fill(str(metres))
        length.press("Enter")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def expect_rooms(self, count):
        expect(self.board.locator(".trace-room")).to_have_count(count)


def test_two_storeys_traced_by_an_unsteady_hand_become_an_exact_plan(sign_in):
    page = sign_in("guest", at="/buildings/trace")
    tracer = Tracer(page, "PDF")
    expect(tracer.board).to_have_attribute("aria-label", "Tracing of Ground floor")
    expect(tracer.board.locator("[data-snaps-to-picture=true]")).to_be_attached()
    tracer.mark((204, 400), (996, 403))
    tracer.set_scale(8)
    tracer.drag((205, 155), (395, 645))
    tracer.press("Hall")
    tracer.pick("Shaped room")
    tracer.mark((425, 154), (995, 155), (996, 645), (424, 646), (425, 154))
    page.get_by_label("Room name").fill("Living room")
    tracer.pick("Door")
    tracer.mark((300, 655), (410, 560))
    expect(page.get_by_role("heading", name="Door, ")).to_contain_text("Living room")
    tracer.pick("Window")
    tracer.drag((600, 145), (800, 145))
    tracer.pick("Stair")
    tracer.mark((250, 480), (250, 220), (250, 220))

    tracer.press("Add storey")
    tracer.expect_rooms(0)
    tracer.pick("Room")
    tracer.mark((204, 154), (996, 646))
    tracer.press("Bedroom")
    tracer.press("Delete this room")
    tracer.expect_rooms(0)
    page.reload()
    tracer.press("Undo")
    tracer.expect_rooms(1)
    expect(tracer.board.locator("[data-snaps-to-picture=true]")).to_be_attached()
    tracer.pick("Select")
    tracer.mark((700, 400))
    expect(tracer.board.locator(".trace-grip")).to_have_count(4)
    tracer.drag((1000, 650), (404, 646))
    tracer.pick("Line up")
    tracer.mark((400, 150), (420, 150))

    tracer.press("Save")
    page.get_by_label("usual width of 3 dropped parts").check()
    page.get_by_label("Building name").fill("Traced house")
    tracer.press("Save building")
    expect(page.get_by_role("heading", name="Traced house")).to_be_visible()
    plan = page.request.get(f"/api/buildings/{page.url.rpartition('/')[2]}").json()["plan"]
    assert plan["source"] == "traced"
    sizes = {
        room["id"]: [max(axis) - min(axis) for axis in zip(*room["outlines"][0]["shell"], strict=True)]
        for room in plan["rooms"]
    }
    drawn = {"hall": [2, 5], "living-room": [5.8, 5], "bedroom": [2, 5]}
    assert sizes == {room: pytest.approx(size, abs=0.025) for room, size in drawn.items()}
    west = {room["id"]: min(x for x, _ in room["outlines"][0]["shell"]) for room in plan["rooms"]}
    assert west["bedroom"] - west["hall"] == pytest.approx(0.2, abs=0.025)
    assert [(sorted(door["joins"]), door["entrance"]) for door in plan["doors"]] == [
        (["hall", "outside"], True),
        (["hall", "living-room"], False),
    ]
    assert [(window["room_id"], round(window["width_m"], 1)) for window in plan["windows"]] == [("living-room", 2)]
    assert [stair["joins"] for stair in plan["stairs"]] == [["hall", "bedroom"]]


def test_a_room_is_traced_by_keyboard_alone(sign_in):
    page = sign_in("guest", at="/buildings/trace")
    tracer = Tracer(page, "PNG")
    tracer.press("Snap to lines")

    def type_keys(*keys):
        for key in keys:
            tracer.board.press(key)

    type_keys("Enter", "ArrowRight", "ArrowRight", "Enter")
    tracer.set_scale(2)
    type_keys("Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown", "Enter")
    expect(page.get_by_role("region", name="Room 1")).to_contain_text("3 m × 2 m · 6 m²")
    type_keys("Delete")
    tracer.expect_rooms(0)
    type_keys("Control+z")
    tracer.expect_rooms(1)
    type_keys("Control+Shift+z")
    tracer.expect_rooms(0)


def test_a_room_is_traced_by_touch(sign_in):
    page = sign_in("guest", at="/buildings/trace")
    # So tall that the second tap lies on the backdrop of the dialog that it opens.
    page.set_viewport_size({"width": 390, "height": 1400})
    tracer = Tracer(page, "JPEG")
    screen = page.context.new_cdp_session(page)

    def tap(*points):
        for x, y in (tracer.on_screen(*point) for point in points):
            screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    tap((200, 100), (1000, 100))
    tracer.set_scale(8)
    tap(HALL[:2], HALL[2:])
    tracer.expect_rooms(1)
