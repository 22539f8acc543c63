"""Which threads do a request's blocking work."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from fastapi import FastAPI, Request

from mansard.concurrency.threads import PacedThreads

Result = TypeVar("Result")

# Two, so that one computes while the other has a query out.
_STEPS_AT_ONCE = _KEY_CHECKS_AT_ONCE = 2
_KEY_CHECKS_WAITING = 16


def pace_threads(app: FastAPI) -> None:
    """Call on the application's loop, as it starts."""
    settings = app.state.agency.settings
    # The local models compute outside the interpreter, so they can keep more steps busy.
    computing = _STEPS_AT_ONCE if settings.retrieval == "lexical" else 1 + settings.inference_threads
    steps = PacedThreads("step", computing=computing, waiting=settings.max_turns + settings.max_heavy_jobs)
    steps.loop.set_default_executor(steps)
    app.state.key_checks = PacedThreads("key-check", computing=_KEY_CHECKS_AT_ONCE, waiting=_KEY_CHECKS_WAITING)


async def at_the_door(check: Callable[[Request], Result], request: Request) -> Result:
    """Keys are checked on threads of their own, so that a read or a refusal never waits behind the turns' steps."""
    threads = getattr(request.app.state, "key_checks", None)
    return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, check, request)
