"""`/healthz` while the local models, the page reader, the plan reader and the geometry checks all work at once."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from time import monotonic

import httpx

from mansard.demo.ifc import Habits, write_ifc
from proof.load.stage import Stage
from proof.load.talks import Talks, TurnError, person
from proof.rig.report import Scale
from proof.rig.server import Server

_INQUIRERS = 8
_BUILDING = "demo-lindenhof-in-ottensen"
_CARDS = 400

Job = Callable[[httpx.AsyncClient], Awaitable[None]]


def run(scale: Scale, stage: Stage) -> None:
    during, talks = "Heavy work", Talks(stage.server, scale.seed)
    with stage.watching_health(during):
        asyncio.run(_work(stage.server, talks, scale))
    stage.report.check(f"{during}: every job ends well", not talks.tally.errors, str(talks.tally))


async def _work(server: Server, talks: Talks, scale: Scale) -> None:
    ends_at = monotonic() + scale.pick(full=30, short=0)
    jobs = {
        "pages of 3 MB": _reading(_result_page(3_000_000)),
        "IFC imports": _importing(write_ifc(Habits(buildings=scale.pick(full=4, short=1)))),
        "furniture checks": _checking("furniture_fit", item="piano"),
        "smoke checks": _checking("smoke_simulation", duration_s=scale.pick(full=600, short=60)),
    }

    async def repeat(name: str, job: Job) -> None:
        async with person(server) as client:
            with talks.tally.noting_errors(name):
                while not talks.tally.done[name] or monotonic() < ends_at:
                    await job(client)
                    talks.tally.done[name] += 1

    async def inquire() -> None:
        while monotonic() < ends_at:
            await talks.hold(Talks.desk_by_planner)

    await asyncio.gather(*(repeat(name, job) for name, job in jobs.items()), *(inquire() for _ in range(_INQUIRERS)))


def _result_page(size: int) -> bytes:
    """As portals make them: cards in deep markup, and the same listings again as the state of an app."""
    cards, state = [], []
    for number in range(100_000, 100_000 + _CARDS):
        title, price = f"Helle Wohnung Nummer {number}", 900 + number % 700
        badges = "".join(f'<li class="badge"><span><i class="icon-{at}"></i>Merkmal</span></li>' for at in range(30))
        cards.append(
            f'<article><h2><a href="/expose/{number}">{title}</a></h2><p>3 Zimmer, 74 m²</p>'
            f"<strong>{price} €</strong><ul>{badges}</ul></article>"
        )
        state.append({"id": number, "url": f"/expose/{number}", "title": title, "price": price, "photos": []})
    page = '<html lang="de"><body><main>{}</main><script type="application/json">{}</script></body></html>'
    photo = {"url": "https://photos.example/0123456789abcdef.jpg", "width": 1024, "height": 768}
    missing = size - len(page.format("".join(cards), json.dumps(state)))
    photos = [photo] * (missing // _CARDS // len(json.dumps(photo)) + 1)
    return page.format("".join(cards), json.dumps([listing | {"photos": photos} for listing in state])).encode()


def _reading(page: bytes) -> Job:
    async def read(client: httpx.AsyncClient) -> None:
        form = {"base_url": "https://portal.example/"}
        uploaded = await client.post("/api/market/uploads", files={"file": ("page.html", page)}, data=form)
        asked = {"url": uploaded.raise_for_status().json()["url"], "max_items": _CARDS}
        offers = (await client.post("/monitor", json=asked)).raise_for_status().json()["offers"]
        if len(offers) != _CARDS:
            raise TurnError(f"{len(offers)} of {_CARDS} offers were read")

    return read


def _importing(plan: bytes) -> Job:
    async def upload(client: httpx.AsyncClient) -> None:
        (await client.post("/api/buildings/upload", files={"file": ("plan.ifc", plan)})).raise_for_status()

    return upload


def _checking(name: str, **inputs: object) -> Job:
    async def check(client: httpx.AsyncClient) -> None:
        (await client.post(f"/api/buildings/{_BUILDING}/checks/{name}", json={"inputs": inputs})).raise_for_status()

    return check
