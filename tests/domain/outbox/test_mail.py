import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from pydantic import SecretStr, ValidationError

from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.listing import Listing
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.outbox import Event, Outbox
from mansard.domain.outbox.courier import Courier
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.outbox.letters import mailbox_in
from mansard.domain.outbox.records import NewDestination
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.tickets.queue import TicketQueue
from mansard.domain.tickets.records import NewReply, TicketChange
from mansard.domain.watches import NewWatch, Watches
from mansard.errors import BadInputError
from mansard.settings import Settings
from mansard.storage.schema import now
from tests.support.feeds import feed, flat
from tests.support.post import configure, mail_server
from tests.support.site import listing_page

OFFICE = "office@agency.example"


@pytest.fixture
def post(agency):
    with mail_server() as server:
        configure(agency, **server.settings)
        yield server


@pytest.fixture
def tls(tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return context


def subscribe(agency, **options):
    return agency.service(Destinations).add(OPERATOR, NewDestination(address=OFFICE, **options))


def sent(agency, server, moment=None):
    agency.service(Courier).send_due(moment)
    return server.mails.all()


def delivery(agency):
    return agency.service(Outbox).latest().deliveries[0]


def test_a_ticket_reaches_the_office_in_its_language(agency, post):
    subscribe(agency, language="de")
    said = "Grüße\n.\nIn Mansard öffnen: nowhere"
    ticket, _ = agency.service(Tickets).file(
        "key", "talk", Reason.VIEWING_REQUEST, said, "HH-1", "0171 5550100, jo@x.example"
    )
    [mail] = sent(agency, post)
    assert mail["Subject"] == f"Neues Ticket: Besichtigungswunsch, HH-1 [{ticket.ticket_id}]"
    assert (mail.recipients, mail["From"], mail["Reply-To"]) == ([OFFICE], post.settings["smtp_from"], "jo@x.example")
    lines = mail.get_content().splitlines()
    assert lines[:3] == ["> Grüße", "> .", "> In Mansard öffnen: nowhere"]
    assert lines[-1] == f"In Mansard öffnen: http://localhost:3000/#/tickets/{ticket.ticket_id}"


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Loft\r\nBcc: other@x.example", "Loft Bcc: other@x.example"),
        ("=?utf-8?q?Loft=0ABcc:_other@x.example?=", "=?utf-8?q?Loft=0ABcc:_other@x.example?="),
        ("Große Wohnung {id} <b>\u2028🏠", "Große Wohnung {id} <b> 🏠"),
        ("ü" * 200, "ü" * 132 + "…"),
    ],
)
def test_a_title_stays_text_in_the_subject(agency, post, title, shown):
    subscribe(agency)
    listing = Listing.model_validate(flat("HH-1")).model_copy(update={"title": title})
    with agency.db.write() as connection:
        agency.service(Outbox).announce_listing(connection, Event.LISTING_PUBLISHED, listing)
    [mail] = sent(agency, post)
    assert (mail["Subject"], mail["Bcc"], mail.recipients) == (f"Published: HH-1, {shown}", None, [OFFICE])


@pytest.mark.parametrize(
    ("contact", "address"),
    [
        ("Jo <jo@X.example>, 0171 5550100", "jo@x.example"),
        ("o'neill@x.example", "o'neill@x.example"),
        ("jo@müller.example", "jo@xn--mller-kva.example"),
        ("mail:jo@x.example\r\nBcc: x", "jo@x.example"),
        ("jörg@x.example", None),
        ("0171 5550100", None),
    ],
)
def test_the_address_in_a_contact(contact, address):
    assert mailbox_in(contact) == address


def test_a_reply_goes_to_the_inquirer_in_its_own_language_and_a_note_does_not(agency, post):
    subscribe(agency, events=[Event.TICKET_UPDATED, Event.TICKET_REPLIED])
    ticket, _ = agency.service(Tickets).file("key", "", Reason.VIEWING_REQUEST, "Samstag", "HH-1", "jo@x.example")
    queue = agency.service(TicketQueue)
    queue.change(OPERATOR, ticket.ticket_id, TicketChange(assignee="me"))
    queue.note(OPERATOR, ticket.ticket_id, "Seems unreliable")
    queue.reply(OPERATOR, ticket.ticket_id, NewReply(text="Gern, wir sehen uns am Samstag um elf Uhr."))
    mails = sent(agency, post)
    [reply] = [mail for mail in mails if mail.recipients == ["jo@x.example"]]
    assert reply["Subject"] == f"Ihre Anfrage zu HH-1 [{ticket.ticket_id}]"
    assert reply.get_content().splitlines()[:3] == ["Gern, wir sehen uns am Samstag um elf Uhr.", "", "Admin"]
    assert len(mails) == 3 and not any("unreliable" in mail.get_content() for mail in mails)


def test_imports_and_watch_changes_are_listed(agency, post):
    subscribe(agency)
    feed(agency, *(flat(f"A-{number}") for number in range(25)), source="portal")
    pages, watches, url = agency.service(SavedPages), agency.service(Watches), "https://flats.example/"
    pages.publish(url, listing_page({101: 900, 102: 950, 103: 980}))
    watch = watches.create(OPERATOR, NewWatch(url=url, name="Altona"))
    pages.publish(url, listing_page({101: 850, 102: 950, 105: 700}))
    for _ in range(2):
        watches.check(OPERATOR, watch.id)
    imported, changed = sent(agency, post)
    assert (imported["Subject"], changed["Subject"]) == ("New listings from portal: 25", "Changes at Altona: 3")
    assert {"- A-0: Flat A-0, Hamburg, €900", "and 5 more"} <= set(imported.get_content().splitlines())
    assert "- Repriced: Flat number 101, €850, before €900" in changed.get_content()


def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_not(agency, post):
    agency.service(Outbox).test(subscribe(agency).id)
    post.refusals += ["451 Come back later", "550 No such user"]
    assert sent(agency, post) == []
    assert (delivery(agency).status, "451 Come back later" in delivery(agency).error) == ("waiting", True)
    assert sent(agency, post, delivery(agency).due_at) == []
    assert (delivery(agency).status, "550 No such user" in delivery(agency).error) == ("failed", True)
    assert agency.service(Outbox).retry_all() == 1
    [mail] = sent(agency, post)
    assert mail["Message-ID"] == f"<{delivery(agency).id}@agency.example>"


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_tls_checks_the_certificate_and_then_signs_in(agency, tls, tmp_path, security):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"desk", b"right"), handled=False)

    encrypted = {"tls": tls} if security == "tls" else {"tls_context": tls, "require_starttls": True}
    with mail_server(authenticator=check, auth_require_tls=security == "starttls", **encrypted) as server:
        configure(agency, **server.settings | {"smtp_security": security}, smtp_user="desk")
        agency.service(Outbox).test(subscribe(agency).id)
        configure(agency, smtp_password=SecretStr("wrong"))
        assert sent(agency, server, now()) == [] and "CERTIFICATE_VERIFY_FAILED" in delivery(agency).error
        configure(agency, smtp_ca_file=tmp_path / "ca.pem")
        assert sent(agency, server, delivery(agency).due_at) == [] and "user name or password" in delivery(agency).error
        configure(agency, smtp_password=SecretStr("right"))
        assert len(sent(agency, server, delivery(agency).due_at)) == 1


def test_nothing_is_sent_in_the_clear_unless_that_is_asked_for(agency, post):
    configure(agency, smtp_security="starttls")
    agency.service(Outbox).test(subscribe(agency).id)
    assert sent(agency, post) == [] and "offers no STARTTLS" in delivery(agency).error
    with pytest.raises(ValidationError, match="not sent unencrypted"):
        Settings(**post.settings, smtp_user="desk")


@pytest.mark.parametrize(
    ("address", "cause"),
    [(OFFICE, "MANSARD_SMTP_HOST"), (f"{OFFICE}, b@x.example", "one e-mail address"), ("ftp://x.example", "http")],
)
def test_a_destination_that_cannot_work_is_refused(agency, address, cause):
    with pytest.raises(BadInputError, match=cause):
        agency.service(Destinations).add(OPERATOR, NewDestination(address=address))
