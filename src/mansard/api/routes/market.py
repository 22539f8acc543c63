"""Questions about listing pages, and the offers behind their answers."""

from datetime import timedelta
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Header, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from mansard.agents.market.analyst import Answer, Ask, answer
from mansard.agents.market.tools import extract_offers
from mansard.api.admission import HEAVY, TURN
from mansard.api.auth import Broker, TheAgency
from mansard.api.idempotency import RESUMABLE
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.fetching import MAX_BYTES
from mansard.domain.fetching.saved import Portal, SavedPages
from mansard.domain.offers.export import offers_sheet
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.offers.reading import DEFAULT_LIMIT, MAX_LIMIT
from mansard.domain.offers.selection import Basis
from mansard.domain.offers.sessions import Session, Sessions, handle_of
from mansard.domain.offers.statistics import Group, PriceStats, find_outliers, grouped, stats_by_kind
from mansard.domain.spreadsheets import XLSX_MEDIA_TYPE
from mansard.domain.values import Text
from mansard.errors import NotFoundError
from mansard.runtime.tools import CONVERSATION_ID, ToolContext
from mansard.storage.jobs import Periodic
from mansard.storage.schema import new_id

router = APIRouter(tags=["market"])

JOBS: list[Periodic[Agency]] = [
    Periodic("expire_offer_sessions", timedelta(hours=6), lambda agency: agency.service(Sessions).expire())
]

SessionId = Annotated[str | None, Header(pattern=CONVERSATION_ID, description="Names the conversation")]
UserId = Annotated[str | None, Header(max_length=200, description="Echoed as `_user_id`")]
_MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": XLSX_MEDIA_TYPE,
}
_ASK_EXAMPLE = {
    "output": "12 of 24 offers match: price up to $2,000. …",
    "tools_used": ["extract_offers", "normalize_offers_currency", "filter_offers", "compute_stats"],
    "_session_id": "session_5f0c1a9be3d24c7788a1f6d2",
}
_OFFER_EXAMPLE = {
    "title": "Altbau mit Balkon",
    "price": 1150,
    "currency": "EUR",
    "url": "https://kiezmiete.example/expose/1",
}
_MONITOR_EXAMPLE = {"url": "https://kiezmiete.example/", "offers": [_OFFER_EXAMPLE]}


class Monitor(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"url": "https://kiezmiete.example/", "max_items": 50}]})

    url: Text = Field(min_length=1, max_length=4000)
    max_items: int | None = Field(default=None, ge=1, le=MAX_LIMIT, description="Default: 50")


class NewSession(BaseModel):
    session_id: str
    message: str


class Upload(BaseModel):
    url: str = Field(description="Pass it in `urls`. Only the key that uploaded the file can read it")
    name: str


class SessionOffers(BaseModel):
    session_id: str
    offers: list[MarketOffer] = Field(description="After the conversation's filter, in its currency, each flat once")
    outliers: list[str] = Field(description="URLs of offers with an unusual price")
    stats: list[PriceStats] = Field(description="One entry per currency, offer type and rent period")
    page_stats: list[Group] = Field(description="The same for each page; `label` is the page's URL")
    basis: Basis
    exchanges: list[tuple[str, str]] = Field(description="The latest questions, each with its report")


@router.post(
    "/ask",
    dependencies=[TURN, RESUMABLE],
    responses={
        200: {"content": {"application/json": {"example": _ASK_EXAMPLE}}},
        502: {"description": "The model failed"},
    },
)
async def ask(
    body: Ask,
    agency: TheAgency,
    caller: Broker,
    response: Response,
    x_session_id: SessionId = None,
    x_user_id: UserId = None,
) -> Answer:
    """Ask about one or more listing pages. A URL that cannot be read is reported in `output`.

    `X-Run-Id` names the run, whose steps and cost staff find at `/api/runs/{run_id}`."""
    answered = await answer(agency, caller, body, x_session_id)
    response.headers["X-Session-Id"] = answered.session_id
    response.headers["X-Run-Id"] = answered.run_id or ""
    return answered.model_copy(update={"user_id": x_user_id or None})


@router.post(
    "/monitor",
    dependencies=[HEAVY, RESUMABLE],
    responses={
        200: {"content": {"application/json": {"example": _MONITOR_EXAMPLE}}},
        502: {"description": "The page cannot be read"},
    },
)
def monitor(body: Monitor, agency: TheAgency, caller: Broker, x_session_id: SessionId = None) -> PageOffers:
    """Read the offers on one page, with no question."""
    context = ToolContext(agency, caller, x_session_id or "")
    page = extract_offers.call(context, {"url": body.url.strip(), "limit": body.max_items or DEFAULT_LIMIT})
    return PageOffers(**dict(page))


@router.get("/session/new")
def new_session(caller: Broker) -> NewSession:
    """An id for `X-Session-Id`."""
    return NewSession(session_id=new_id("session"), message="Send this id as X-Session-Id to keep the conversation")


@router.get("/api/market/portals")
def demo_portals(agency: TheAgency, caller: Broker) -> list[Portal]:
    """The demo's synthetic portals. Empty without the demo."""
    return agency.service(SavedPages).portals()


@router.post("/api/market/uploads", dependencies=[HEAVY], status_code=201)
def upload_page(
    file: UploadFile,
    agency: TheAgency,
    caller: Broker,
    base_url: Annotated[str | None, Form(description="Where the page came from, for its relative links")] = None,
) -> Upload:
    """Keep a saved HTML page, which may be gzipped, for a week."""
    name = file.filename or "page.html"
    return Upload(
        url=agency.service(SavedPages).upload(caller, name, file.file.read(MAX_BYTES + 1), base_url), name=name
    )


@router.get("/api/market/sessions/{session_id}")
def session_offers(session_id: str, agency: TheAgency, caller: Broker) -> SessionOffers:
    """The offers that a conversation is looking at, with their statistics."""
    session = _own_session(agency, caller, session_id)
    selection = agency.service(Sessions).selection(session)
    return SessionOffers(
        session_id=session_id,
        offers=selection.offers,
        outliers=[offer.url for offer in find_outliers(selection.offers)],
        stats=stats_by_kind(selection.offers),
        page_stats=grouped(selection.by_page, "page"),
        basis=selection.basis,
        exchanges=session.exchanges,
    )


@router.get("/api/market/sessions/{session_id}/export", response_class=Response)
def export_offers(
    session_id: str, agency: TheAgency, caller: Broker, format: Literal["csv", "xlsx"] = "csv"
) -> Response:
    """The same offers as a spreadsheet, in which no text runs as a formula."""
    offers = agency.service(Sessions).selection(_own_session(agency, caller, session_id)).offers
    headers = {"Content-Disposition": f'attachment; filename="offers.{format}"'}
    return Response(offers_sheet(offers, format), media_type=_MEDIA_TYPES[format], headers=headers)


def _own_session(agency: Agency, caller: Caller, session_id: str) -> Session:
    session = agency.service(Sessions).get(handle_of(caller.key_id, session_id))
    if not (session.pages or session.exchanges):
        raise NotFoundError("No such session")
    return session
