"""Runs the application on a port, with the background work that only a real server does."""

import logging
import math
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from mansard import garbage
from mansard.api.app import create_app, features
from mansard.api.investigations import Investigations
from mansard.api.shutdown import Shutdown
from mansard.concurrency.tuning import allow_open_files, share_the_heap, share_the_interpreter
from mansard.domain.agency import Agency
from mansard.domain.capacity import Helpers
from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.backlog import Backlog
from mansard.domain.outbox.courier import Courier
from mansard.settings import load_settings
from mansard.storage.jobs import Jobs

# Requests end themselves with the grace. uvicorn cuts only those that cannot, such as one to a client that is stuck.
_LAST_WORDS_SECONDS = 3


def application(agency: Agency | None = None) -> FastAPI:
    """One worker's application."""
    logging.basicConfig(format="%(levelname)s: %(message)s")
    agency = agency or Agency(load_settings())
    agency.provide(Helpers, Helpers(agency, agency.settings.helper_processes))
    share_the_interpreter()
    share_the_heap()
    allow_open_files()
    app = create_app(agency)
    serving = app.router.lifespan_context

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        periodic = [job for feature in features() for job in getattr(feature, "JOBS", ())]
        with closing(agency), closing(Jobs(agency.db, agency, periodic)) as jobs:
            agency.service(Shutdown).listen()
            jobs.start()
            agency.service(Courier).start()
            agency.service(Knowledge).prepare_in_background()
            agency.service(Backlog).start()
            async with serving(app):
                agency.service(Investigations).adopt_abandoned()
                garbage.started()
                yield

    app.router.lifespan_context = lifespan
    return app


class _Workers(Multiprocess):
    def terminate_all(self) -> None:
        # While this process holds the port open, new connections would wait for a worker that never comes.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def run(listener: socket.socket, public_url: str, workers: int, agency: Agency) -> None:
    """A single worker is this process, and goes on with the agency that it has open."""
    # Workers are new processes, which read their settings from the environment.
    os.environ["MANSARD_PUBLIC_URL"] = public_url
    if workers > 1:
        os.environ["MANSARD_MCP_STATELESS"] = "true"
    config = uvicorn.Config(
        f"{__name__}:application" if workers > 1 else partial(application, agency),
        factory=True,
        workers=workers,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=load_settings().trusted_proxies,
        timeout_graceful_shutdown=math.ceil(load_settings().shutdown_grace) + _LAST_WORDS_SECONDS,
        timeout_worker_healthcheck=60,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            _Workers(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])
