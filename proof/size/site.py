"""One catalogue: its server, what it should hold, and a second worker that shares nothing with it but the database."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pydantic import SecretStr

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.catalogue.editing import Editor
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue
from mansard.settings import Settings
from proof.rig.events import events_in
from proof.rig.server import Server
from proof.size.questions import Question
from proof.size.searches import Search, expected

SEARCH, EDIT = "search", "edit"
_SAVED_AT_ONCE = 20_000


class Site:
    def __init__(self, agency: Agency, server: Server) -> None:
        self.agency = agency
        self.client = server.client()
        self._server = server
        self.stock: dict[str, Listing] = {}
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.wrong: dict[str, list[str]] = defaultdict(list)

    def fill(self, stock: Sequence[Listing]) -> None:
        """While the server starts, so that it has seen none of them before the first question."""
        for start in range(0, len(stock), _SAVED_AT_ONCE):
            self.agency.service(Catalogue).save(stock[start : start + _SAVED_AT_ONCE])
        self.stock = {listing.id: listing for listing in stock}
        self._server.wait_ready()
        self.client.base_url = self._server.url

    def ask(self, question: Question) -> None:
        conversation = self.inquire(question.follows)["conversation_id"] if question.follows else None
        with self._timed(question.kind):
            result = self.inquire(question.text, conversation)
        cited = [self.stock[found["listing_id"]] for found in result["citations"] if found["listing_id"]]
        if self.stock[question.about.id].status != Status.PUBLISHED:
            is_right = all(listing.status == Status.PUBLISHED for listing in cited)
        else:
            is_right = bool(cited) and all(one.status == Status.PUBLISHED and question.fits(one) for one in cited)
        if not is_right:
            self.wrong[question.kind].append(f"{question.text!r} gave {result['reply']!r}")

    def search(self, search: Search) -> int:
        with self._timed(SEARCH):
            found = self.client.post("/api/tools/search_listings", json=search).raise_for_status().json()
        answer = (found["total"], [listing["id"] for listing in found["listings"]])
        if answer != (right := expected(search, self.stock.values())):
            self.wrong[SEARCH].append(f"{search} gave {answer}, not {right}")
        return answer[0]

    def edit(self, listing_id: str, changes: Mapping[str, Any]) -> None:
        with self._timed(EDIT):
            self.agency.service(Editor).edit(OPERATOR, listing_id, changes)
        self.stock[listing_id] = self.stock[listing_id].model_copy(update=changes)

    def inquire(self, text: str, conversation: str | None = None) -> Any:
        response = self.client.post("/inquiries", json={"inquiry": text, "conversation_id": conversation})
        last = events_in(response.raise_for_status().text)[-1]
        if last.kind != "result":
            raise RuntimeError(f"{text!r} ended in {last.data}")
        return last.data

    @contextmanager
    def _timed(self, kind: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[kind].append(time.perf_counter() - start)


@contextmanager
def serving(folder: Path, database_url: str | None) -> Iterator[Site]:
    server = Server(folder, {"MANSARD_DATABASE_URL": database_url} if database_url else {}, arguments=())
    url = SecretStr(database_url) if database_url else None
    with closing(Agency(Settings(home=folder / "home", database_url=url, read_only=False))) as agency:
        site = Site(agency, server)
        server.launch()
        try:
            yield site
        finally:
            site.client.close()
            server.kill()
