"""Assembles the application."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import Scope

from mansard import __version__
from mansard.api import routes
from mansard.api.admission import Admission
from mansard.api.cors import CrossOrigin, Preflight
from mansard.api.endings import Endings
from mansard.api.gate import Gate
from mansard.api.headers import SecurityHeaders
from mansard.api.idempotency import Idempotency, describe_header
from mansard.api.problems import Problem, explain
from mansard.api.shutdown import Shutdown
from mansard.api.threads import pace_threads
from mansard.api.trace_context import TraceContext
from mansard.domain.agency import Agency
from mansard.errors import MansardError
from mansard.runtime.tracing.exports import Exports
from mansard.runtime.turns import Turns

STATIC = Path(__file__).with_name("static")


def features() -> list[ModuleType]:
    """The route modules. Each has a `router`, and `JOBS` if it has periodic work."""
    return [import_module(f"{routes.__name__}.{found.name}") for found in pkgutil.iter_modules(routes.__path__)]


def create_app(agency: Agency) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        pace_threads(app)
        yield
        await agency.service(Turns).finish(agency.service(Shutdown).seconds_left)

    refused = {"model": Problem, "description": "Refused, with the reason"}
    away = {"model": Problem, "description": "Not now, with the cause. 503 and 507 may have `Retry-After`"}
    app = _Api(
        title="Mansard",
        version=__version__,
        lifespan=lifespan,
        responses={"4XX": refused, "5XX": away},
        middleware=_middleware(),
        swagger_ui_oauth2_redirect_url=None,
    )
    app.state.agency = agency
    for kind in (MansardError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, explain)
    # Built now, so that the first request does not wait for the exporters' imports.
    agency.service(Exports)
    for feature in features():
        app.include_router(feature.router)
    if STATIC.is_dir():
        # Only these are compressed: it would delay streams, and let a response's length give away its secrets.
        app.mount("/", GZipMiddleware(_WebApp(directory=STATIC, html=True), compresslevel=6))
    return app


def _middleware() -> list[Middleware]:
    """In the order in which a request meets them. docs/architecture.md says why."""
    return [
        Middleware(SecurityHeaders),
        Middleware(CrossOrigin),
        Middleware(Endings),
        Middleware(Admission, routers=[feature.router for feature in features()]),
        Middleware(Preflight),
        Middleware(Gate),
        Middleware(Idempotency),
        Middleware(TraceContext),
    ]


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        describe_header(schema := super().openapi())
        return schema


class _WebApp(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Kept by the browser but checked on each use, so that an upgrade shows at once.
        response.headers["Cache-Control"] = "no-cache"
        return response
