"""Past capacity, a request is refused at once with 503 and Retry-After.

Every request takes one of the `requests` places as it arrives. A route that declares `TURN`, `HEAVY` or `STREAM`
exchanges it for a place of that kind, once the key is checked and the body has come.
"""

from collections.abc import AsyncIterator, Callable, Iterable
from math import ceil
from operator import attrgetter
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mansard.api.auth import identify
from mansard.api.problems import explain
from mansard.concurrency.places import Place, Places
from mansard.domain.access import Caller, Role
from mansard.domain.capacity import Capacity
from mansard.errors import BusyError

# A busy worker is alive, and a load balancer that dropped it would only load the others.
_ALWAYS_ANSWERED = "/healthz"
_ONE_STREAM_KEPT_IN = 10


def capacity_of(request: Request) -> Capacity:
    capacity: Capacity = request.app.state.agency.service(Capacity)
    return capacity


def move_to(places: Places, request: Request, leaving_free: int = 0) -> Place:
    place = places.take(leaving_free)
    request.state.arrival.leave()
    return place


def kept_streams(limit: int) -> int:
    """Anyone may have a visitor or guest key and hold a stream for long, so the last places are the agency's own."""
    return min(ceil(limit / _ONE_STREAM_KEPT_IN), limit - 1)


def move_to_stream(request: Request, caller: Caller) -> Place:
    streams = capacity_of(request).streams
    kept = 0 if caller.may(Role.BROKER) else kept_streams(streams.limit)
    return move_to(streams, request, leaving_free=kept)


class _Takes:
    def __init__(self, kind: str) -> None:
        self.places: Callable[[Capacity], Places] = attrgetter(kind)

    async def __call__(self, request: Request) -> AsyncIterator[Place]:
        with move_to(self.places(capacity_of(request)), request) as place:
            yield place


class _TakesStream(_Takes):
    async def __call__(self, request: Request) -> AsyncIterator[Place]:
        with move_to_stream(request, await identify(request)) as place:
            yield place


TURN = Depends(_Takes("turns"))
HEAVY = Depends(_Takes("heavy"))
STREAM = Depends(_TakesStream("streams"))
TurnPlace = Annotated[Place, TURN]


class Admission:
    def __init__(self, app: ASGIApp, routers: Iterable[APIRouter]) -> None:
        self._app = app
        self._declared = [
            (route, needed.call)
            for router in routers
            for route in router.routes
            if isinstance(route, APIRoute)
            for needed in route.dependant.dependencies
            if isinstance(needed.call, _Takes)
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == _ALWAYS_ANSWERED:
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        try:
            arrival = request.state.arrival = self._admit(request)
        except BusyError as refusal:
            await (await explain(request, refusal))(scope, receive, send)
            return

        async def leaving(message: Message) -> None:
            # The work is done, and a slow reader must not keep its place.
            arrival.leave()
            await send(message)

        with arrival:
            await self._app(scope, receive, leaving)

    def _admit(self, request: Request) -> Place:
        """What its route would refuse is refused here, where that costs no thread, query or upload."""
        capacity = capacity_of(request)
        for route, takes in self._declared:
            if request.method in (route.methods or ()) and route.path_regex.match(request.scope["path"]):
                takes.places(capacity).refuse_if_full()
        return capacity.requests.take()
