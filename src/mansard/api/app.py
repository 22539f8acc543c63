"""Assembles the application."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from mansard import __version__
from mansard.api import routes
from mansard.domain.agency import Agency
from mansard.errors import MansardError
from mansard.runtime.turns import Turns

STATIC = Path(__file__).with_name("static")


def create_app(agency: Agency) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await agency.service(Turns).finish()

    app = FastAPI(title="Mansard", version=__version__, lifespan=lifespan)
    app.state.agency = agency

    @app.exception_handler(MansardError)
    async def explain(request: Request, error: MansardError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, error.status)

    for found in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{found.name}").router)
    app.mount("/", StaticFiles(directory=STATIC, html=True, check_dir=False))
    return app
