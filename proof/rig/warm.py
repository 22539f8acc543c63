"""Importing this loads what a server loads at its start and in its first turns. Only `forking` does so."""

import asyncio
import gc
import os
from contextlib import chdir, closing

from proof.rig.server import environment, scratch


def _warm_up() -> None:
    import langchain_openai  # noqa: F401

    import mansard.agents.investigator.turn
    import mansard.api.server
    import mansard.cli.main  # noqa: F401
    from mansard.agents.inquiry import desk
    from mansard.agents.intake import turns
    from mansard.api.app import create_app
    from mansard.domain import needs
    from mansard.domain.access import OPERATOR
    from mansard.domain.agency import Agency
    from mansard.domain.chats.store import Chats
    from mansard.settings import load_settings

    with closing(Agency(load_settings())) as agency:
        create_app(agency)
        asyncio.run(desk.answer(agency, OPERATOR, desk.Inquiry(inquiry="Can I view HH-1001?")))
        asyncio.run(turns.answer(agency, OPERATOR, agency.service(Chats).start(OPERATOR), "Office for rent in Pune"))
        needs.route("What if we widen the door?")


with scratch() as _folder, chdir(_folder):
    _isolated = environment(_folder)
    os.environ.clear()
    os.environ.update(_isolated)
    gc.disable()
    _warm_up()
    gc.freeze()
    gc.enable()
