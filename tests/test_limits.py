"""docs/limits.md states what the code enforces. The input proof goes beyond each limit on a real server."""

from mansard.agents import registry
from mansard.agents.inquiry.desk import Inquiry
from mansard.agents.intake.turns import MAX_AUDIO_BYTES
from mansard.agents.market.analyst import Ask
from mansard.api import gate
from mansard.api.admission import kept_streams
from mansard.domain import archives, values, voice
from mansard.domain.broker_messages.reader import MAX_FIGURES
from mansard.domain.buildings import pictures, readers, rollup
from mansard.domain.buildings.checks import smoke_simulation
from mansard.domain.buildings.readers import size
from mansard.domain.buildings.readers.measured.schema import BuildingEntry, PropertyEntry, RoomEntry
from mansard.domain.buildings.store import buildings, panoramas, revisions
from mansard.domain.catalogue import editing, listing
from mansard.domain.chats.records import MAX_MESSAGE_LENGTH
from mansard.domain.drafts import drafting
from mansard.domain.embeds.policies import FOR_VISITORS
from mansard.domain.fetching import addresses, body, fetcher, saved
from mansard.domain.idempotency.attempting import MAX_KEY_LENGTH
from mansard.domain.imports import columns, content, policies, rows, sheets, tables
from mansard.domain.offers import reading
from mansard.domain.outbox.destinations import MAX_DESTINATIONS
from mansard.domain.pages import document, records
from mansard.domain.submissions import photos
from mansard.domain.syncing import uploads
from mansard.domain.tickets.filing import MAX_DETAILS
from mansard.domain.tickets.records import MAX_ENTRY_LENGTH
from mansard.domain.watches.service import WATCHES_PER_KEY
from mansard.domain.workspaces import turn
from mansard.runtime.turns import KEPT_FOR
from mansard.settings import Settings
from tests.support.limits import PAGE, documented_limits


def bound(model, field):
    schema = model.model_json_schema()["properties"][field]
    choice = schema.get("anyOf", [schema])[0]
    return choice.get("maxLength") or choice.get("maxItems") or choice["maximum"]


def default(setting):
    return Settings.model_fields[setting].default


def enforced_limits():
    return {
        "The address and headers together": gate.MAX_HEAD_BYTES,
        "A body that is no upload, and any body from a visitor": gate.MAX_JSON_BYTES,
        "A message to `/mcp`": gate.MAX_JSON_BYTES,
        "An upload, unless a row below says otherwise": gate.MAX_UPLOAD_BYTES,
        "Nesting of a JSON body": gate.MAX_NESTING,
        "A price, an area or a number of rooms": values.LARGEST_FIGURE,
        "An `Idempotency-Key`": MAX_KEY_LENGTH,
        "A visitor key's writes from one address": FOR_VISITORS.per_address_per_minute,
        "A visitor key's writes from everyone": FOR_VISITORS.per_minute,
        "A visitor key's spending on hosted models": FOR_VISITORS.daily_cap_usd,
        "Turns, `MANSARD_MAX_TURNS`": default("max_turns"),
        "Files, pages and checks, `MANSARD_MAX_HEAVY_JOBS`": default("max_heavy_jobs"),
        "Live streams, `MANSARD_MAX_STREAMS`": default("max_streams"),
        "Of those, for visitor and guest keys": default("max_streams") - kept_streams(default("max_streams")),
        "Other requests, `MANSARD_MAX_REQUESTS`": default("max_requests"),
        "Uploaded imports, waiting or being read": uploads.MAX_AT_ONCE,
        "Sending a body": gate.BODY_SECONDS,
        "Fetching a page": fetcher.SECONDS_PER_PAGE,
        "Parsing a plan or a PDF, `MANSARD_PLAN_TIMEOUT`": default("plan_timeout"),
        "Resuming a turn's events with `Last-Event-ID`": KEPT_FOR.total_seconds(),
        "An inquiry": bound(Inquiry, "inquiry"),
        "The `history` sent with it": bound(Inquiry, "history"),
        "A note or a reply on a ticket": MAX_ENTRY_LENGTH,
        "What an inquirer adds to a ticket": MAX_DETAILS,
        "A policy page": policies.MAX_PAGE_BYTES,
        "A listing's city or locality": listing.MAX_PLACE_LENGTH,
        "An edited field of a listing": editing.MAX_TEXT,
        "Destinations for e-mail and webhooks": MAX_DESTINATIONS,
        "A broker's message": MAX_MESSAGE_LENGTH,
        "Figures in a message": MAX_FIGURES,
        "A voice note": MAX_AUDIO_BYTES,
        "A voice note's length": voice.MAX_SECONDS,
        "A photo": photos.MAX_PHOTO_BYTES,
        "A photo's pixels": photos.MAX_PIXELS,
        "Photos of a listing": photos.MAX_PHOTOS,
        "Open drafts in a chat": drafting.MAX_DRAFTS,
        "Steps of undo": drafting.UNDO_STEPS,
        "A file of listings": sheets.MAX_FILE_BYTES,
        "A zip or gzip file, unpacked": archives.MAX_BYTES,
        "Files in an archive": archives._MOST_FILES,
        "Archives inside one another": archives._DEEPEST,
        "A workbook, unpacked": sheets.MAX_UNPACKED_BYTES,
        "Rows": rows.MAX_ROWS,
        "Columns": tables.MAX_COLUMNS,
        "Nesting of a record": columns.MAX_NESTING,
        "A description": content.MAX_DESCRIPTION,
        "A page, packed or unpacked": min(body.MAX_BYTES, document.MAX_BYTES),
        "Tags in a page": document.MAX_TAGS,
        "Nesting of a page's embedded data": records._MAX_DEPTH,
        "Redirects": fetcher.MAX_REDIRECTS,
        "A URL": addresses.MAX_URL_LENGTH,
        "A market question": bound(Ask, "question"),
        "Pages named in a question": bound(Ask, "urls"),
        "Offers read from a page": reading.MAX_LIMIT,
        "Following pages of a list": reading.MAX_PAGES,
        "Uploaded pages of a key": saved.UPLOADS_PER_KEY,
        "Watches of a key": WATCHES_PER_KEY,
        "A plan file": readers.MAX_BYTES,
        "Rooms of a building": size.MAX_ROOMS,
        "Corners of all its rooms": size.MAX_CORNERS,
        "Buildings in a file of the simple format": bound(PropertyEntry, "buildings"),
        "Storeys in the simple format": bound(BuildingEntry, "storeys"),
        "Rooms of a storey in the simple format": bound(BuildingEntry, "rooms"),
        "Corners of a room in the simple format": bound(RoomEntry, "polygon"),
        "A picture, a PDF or a panorama": pictures.MAX_PICTURE_BYTES,
        "A picture's pixels": pictures.MAX_PIXELS,
        "Panoramas of a building": panoramas.MAX_PANORAMAS,
        "What-ifs of a key in a building": revisions.MAX_WHAT_IFS,
        "Buildings of a guest": buildings.MAX_BUILDINGS_PER_GUEST,
        "Buildings in a rollup": rollup.MAX_BUILDINGS,
        "Buildings in an investigator's turn": turn.MAX_BUILDINGS,
        "A message to the investigator": turn.LONGEST_MESSAGE,
        "Rooms in a smoke simulation": smoke_simulation.MOST_ROOMS,
        "A smoke simulation's length": bound(registry()["smoke_simulation"].arguments, "duration_s"),
        "A side of an item to move": bound(registry()["furniture_fit"].arguments, "length_m"),
    }


def test_the_page_gives_the_numbers_of_the_code():
    assert {what: limit.value for what, limit in documented_limits().items()} == enforced_limits()


def test_every_row_of_the_page_is_compared():
    lines = PAGE.read_text(encoding="utf-8").splitlines()
    listed = [line for line in lines if line.startswith("| ") and not line.startswith("| What |")]
    assert len(listed) == len(documented_limits())
