import asyncio

from mansard.agents.intake import turns
from mansard.domain.access import Caller, Role
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.chats.store import Chats

ASHA = Caller(key_id="key_asha", role=Role.BROKER, name="Asha Rao", firm="Rao Realty")
# Complete in one message, and publishable.
OFFICE = "Office for rent in Kestrel Chambers, Baner, Pune, 1200 carpet, 4th floor, bare shell, 2 washrooms, rent 90k"


class Talk:
    def __init__(self, agency, caller=ASHA):
        self.agency, self.caller = agency, caller
        self.id = agency.service(Chats).start(caller)

    def say(self, text):
        return asyncio.run(turns.answer(self.agency, self.caller, self.id, text))

    def confirm(self, preview_hash):
        return turns.confirm(self.agency, self.caller, self.id, preview_hash)

    def create(self, text=OFFICE):
        return self.confirm(self.say(text).preview_hash).listing_id


def stored(agency):
    return list(agency.service(Catalogue).all())
