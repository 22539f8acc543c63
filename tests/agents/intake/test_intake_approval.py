import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mansard.agents.intake.tools import drafts
from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.chats.store import Chats
from mansard.domain.submissions.moderation import Moderation
from mansard.errors import ConflictError, ForbiddenError
from mansard.runtime.tools import ToolContext
from tests.support.intake import ASHA, OFFICE, Talk, stored


def test_simultaneous_taps_create_one_listing(any_agency):
    talk = Talk(any_agency)
    card = talk.say(OFFICE).preview_hash
    with ThreadPoolExecutor(4) as pool:
        ids = {result.listing_id for result in pool.map(talk.confirm, [card] * 4)}
    assert [listing.id for listing in stored(any_agency)] == list(ids) == ["ML-1001"]
    chats = any_agency.service(Chats)
    assert chats.view(ASHA, talk.id).status == "completed"
    chats.delete(ASHA, talk.id)
    assert chats.all(ASHA) == []


def test_a_crash_while_saving_leaves_the_card_open(agency, monkeypatch):
    talk = Talk(agency)
    card = talk.say(OFFICE).preview_hash
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(Catalogue, "save", lambda *_: 1 / 0)
        talk.confirm(card)
    talk.confirm(card)
    assert len(stored(agency)) == 1


def test_an_edit_voids_the_card_even_when_undone(agency):
    talk = Talk(agency)
    card = talk.say(OFFICE).preview_hash
    talk.say("make it 95k")
    talk.say("undo")
    with pytest.raises(ConflictError):
        talk.confirm(card)


def test_read_only_blocks_the_tap_and_the_yes(agency):
    agency.settings.read_only = True
    talk = Talk(agency)
    with pytest.raises(ForbiddenError):
        talk.confirm(talk.say(OFFICE).preview_hash)
    assert "read-only" in talk.say("yes").reply
    assert stored(agency) == []


def test_an_edit_keeps_what_changed_meanwhile_and_returns_to_moderation(any_agency):
    talk = Talk(any_agency)
    listing_id = talk.create()
    published = any_agency.service(Moderation).publish(OPERATOR, listing_id)
    card = talk.say(f"change {listing_id} rent to 95k").preview_hash
    meanwhile = published.model_copy(update={"title": "Reworded", "photos": ["https://example.com/a.jpg"]})
    any_agency.service(Catalogue).save([meanwhile])
    talk.confirm(card)
    assert stored(any_agency) == [meanwhile.model_copy(update={"price": 95000, "status": "pending"})]


def test_an_outside_client_needs_the_persons_approval(agency):
    context = ToolContext(agency, ASHA, "session")
    drafts.update_draft.call(context, {"said": OFFICE})
    arguments = {"preview_hash": drafts.preview_listing.call(context, {}).preview_hash}
    with pytest.raises(ConflictError, match="not approved"):
        drafts.create_listing.call(context, arguments)
    approval, card = drafts.create_listing.approval, drafts.OfCard(**arguments)
    assert "Rent: ₹90,000/month" in approval.describe(context, card)
    linked = agency.service(Chats).view(ASHA, approval.link(context, card).rpartition("/#/intake/")[2])
    assert linked.messages[-1].blocks[0].preview_hash == linked.preview_hash == card.preview_hash
    approval.grant(context, card)
    assert drafts.create_listing.call(context, arguments) == drafts.create_listing.call(context, arguments)
    assert len(stored(agency)) == 1


def test_the_terminal_chat_lists_a_property(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{OFFICE}\n\nyes\n"))
    code, out, _ = cli("chat", "--json")
    assert code == 0
    assert json.loads(out)["turns"][-1]["blocks"][0]["listing_id"] == "ML-1001"
