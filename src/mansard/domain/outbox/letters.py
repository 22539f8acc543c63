"""An event as an e-mail for people."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from mansard.domain.inquiries.contacts import contact_mentions
from mansard.domain.outbox.mail import Letter, mailbox
from mansard.domain.outbox.records import REPLY, Parcel
from mansard.language.money import format_money
from mansard.language.wording import Wording

_WORDING = Wording(Path(__file__).with_name("wording"))
_LINES_SHOWN = 20

Data = dict[str, Any]


def mailbox_in(contact: str | None) -> str | None:
    """The last e-mail address that a ticket's contact holds."""
    # The pattern for contacts would begin "o'neill@…" at the apostrophe, so whole words are tried first.
    written = [word.strip("<>()[],;:.\"'") for word in (contact or "").split()]
    named = [mention.name for mention in contact_mentions(contact or "")]
    return next(filter(None, map(mailbox, [*reversed(written), *reversed(named)])), None)


def write_letter(parcel: Parcel) -> Letter:
    writer = _Writer(parcel.language, parcel.event, parcel.data)
    if parcel.event == REPLY:
        return writer.reply()
    kinds: dict[str, Callable[[], Letter]] = {
        "ticket": writer.ticket,
        "listing": writer.listing,
        "listings": writer.imported,
        "watch": writer.watch,
        "test": writer.test,
    }
    return kinds[parcel.event.partition(".")[0]]()


class _Writer:
    def __init__(self, language: str, event: str, data: Data) -> None:
        self._language = language
        self._event = event
        self._data = data
        self._say = partial(_WORDING.say, language)

    def reply(self) -> Letter:
        data = self._data
        about = self._say("reply.about", id=data["listing_id"]) if data["listing_id"] else ""
        subject = self._say("reply.subject", about=about, ticket=data["ticket_id"])
        closing = self._say("reply.closing", about=about, ticket=data["ticket_id"])
        return Letter(subject, f"{data['text']}\n\n{data['author']}\n\n{closing}\n")

    def ticket(self) -> Letter:
        data, say = self._data, self._say
        facts = [
            say("ticket.contact", contact=data["contact"]) if data["contact"] else say("ticket.no_contact"),
            say("ticket.status", status=say(f"statuses.{data['status']}")),
            *([say("ticket.assignee", name=data["assignee"])] if data["assignee"] else []),
        ]
        said = [_quoted(text) for text in (data["summary"], *data["details"])]
        if reply := data.get("reply"):
            said.append(f"{say('ticket.replied', name=reply['author'])}\n{_quoted(reply['text'])}")
        what = ", ".join(filter(None, (say(f"reasons.{data['reason']}"), data["listing_id"])))
        letter = self._notice([*said, "\n".join(facts)], what=what, ticket=data["ticket_id"])
        return Letter(letter.subject, letter.body, reply_to=mailbox_in(data["contact"]))

    def listing(self) -> Letter:
        data = self._data
        return self._notice([self._offer(data)], id=data["id"], title=data["title"])

    def imported(self) -> Letter:
        data = self._data
        lines = [f"{listing['id']}: {self._offer(listing)}" for listing in data["listings"]]
        return self._notice([self._listed(lines, data["count"])], count=data["count"], source=data["source"])

    def watch(self) -> Letter:
        data = self._data
        lines = [
            self._say(
                f"changes.{change['kind']}",
                offer=self._offer(change["offer"]),
                before=self._price(change["old_price"], change["old_currency"]),
                url=change["offer"]["url"],
            )
            for change in data["changes"]
        ]
        return self._notice([self._listed(lines, len(lines))], count=len(lines), name=data["name"] or data["page"])

    def test(self) -> Letter:
        return self._notice([self._say("test")])

    def _notice(self, paragraphs: Sequence[str], **values: object) -> Letter:
        subject = self._say(f"subjects.{self._event.replace('.', '_')}", **values)
        return Letter(subject, "\n\n".join([*paragraphs, self._say("open", url=self._data["url"])]) + "\n")

    def _offer(self, offer: Data) -> str:
        parts = (offer["title"], offer.get("city"), self._price(offer.get("price"), offer.get("currency")))
        return " ".join(", ".join(filter(None, parts)).split())

    def _price(self, amount: float | None, currency: str | None) -> str:
        return self._say("no_price") if amount is None else format_money(amount, currency, self._language)

    def _listed(self, lines: Sequence[str], total: int) -> str:
        shown = [f"- {line}" for line in lines[:_LINES_SHOWN]]
        rest = [self._say("more", count=total - len(shown))] if total > len(shown) else []
        return "\n".join([*shown, *rest])


def _quoted(text: str) -> str:
    """So that nothing an inquirer writes can pass for a line of ours."""
    return "\n".join(f"> {line}" for line in text.splitlines())
