"""Who is calling. Every route names the least role that may use it."""

import re
from typing import Annotated, cast
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request
from fastapi.security import APIKeyCookie, APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from mansard.api.threads import at_the_door
from mansard.domain.access import Caller, Keys, Role
from mansard.domain.agency import Agency
from mansard.domain.embeds import passes
from mansard.domain.embeds.limits import RateLimits
from mansard.domain.embeds.policies import KeyPolicies, issuer_of
from mansard.errors import ForbiddenError
from mansard.storage.schema import now

COOKIE = "mansard_key"
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
# The widget's frame is served from here, so it names the page around it, as the browser told it.
EMBEDDED_IN = "X-Embedded-In"
_OPEN_TO_A_PASS = re.compile(r"/api/(me|chats(/.*)?)")


async def _agency(request: Request) -> Agency:
    agency: Agency = request.app.state.agency
    return agency


TheAgency = Annotated[Agency, Depends(_agency)]


def authenticate(request: Request) -> Caller:
    """The holder of the request's key, looked up once per request."""
    caller: Caller | None = getattr(request.state, "caller", None)
    if caller:
        return caller
    given = key_in_headers(request)
    site = request.headers.get(EMBEDDED_IN) or (None if _same_origin(request) else request.headers.get("Origin"))
    if given and given.startswith(passes.PREFIX):
        caller = request.app.state.agency.service(passes.Passes).identify(given, site, now())
        if caller and not _OPEN_TO_A_PASS.fullmatch(request.scope["path"]):
            raise ForbiddenError("A pass opens the intake chat only")
    # A page that frames the widget must never act with the cookie of a colleague who visits it.
    elif secret := given or (EMBEDDED_IN not in request.headers and request.cookies.get(COOKIE)):
        caller = request.app.state.agency.service(Keys).identify(secret)
    if caller is None:
        raise _invalid_key()
    if not given and request.method not in SAFE_METHODS and not _same_origin(request):
        raise ForbiddenError("This request came from another site. Send the key in X-API-Key instead")
    if given and site:
        _check_site(request, caller, site)
    request.state.caller = caller
    return caller


def key_in_headers(request: Request) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("Authorization"))
    return request.headers.get("X-API-Key") or (token if scheme.lower() == "bearer" else None)


def secret_of(request: Request) -> str:
    """The key of a request that has been authenticated."""
    return key_in_headers(request) or request.cookies[COOKIE]


async def identify(request: Request) -> Caller:
    """`authenticate` for the event loop. A request that shows no key is refused without taking a thread."""
    if caller := getattr(request.state, "caller", None):
        return cast(Caller, caller)
    refuse_strangers(request)
    return await at_the_door(authenticate, request)


def refuse_strangers(request: Request) -> None:
    if not ("X-API-Key" in request.headers or "Authorization" in request.headers or COOKIE in request.cookies):
        raise _invalid_key()


def _invalid_key() -> HTTPException:
    return HTTPException(401, "Invalid API key", headers={"WWW-Authenticate": "Bearer"})


def count_request(request: Request) -> None:
    """Refuse a request that has no key, or that is over its key's rate limits."""
    caller = authenticate(request)
    agency: Agency = request.app.state.agency
    policy = agency.service(KeyPolicies).of(caller.key_id, caller.role)
    agency.service(RateLimits).count(caller.key_id, policy, request.client.host if request.client else "", now())


def _check_site(request: Request, caller: Caller, site: str) -> None:
    """A public key works only on its own sites. A secret one without origins may serve any program."""
    origins = request.app.state.agency.service(KeyPolicies).of(caller.key_id, caller.role).origins
    is_embedded = EMBEDDED_IN in request.headers
    if is_embedded and caller.may(Role.GUEST) and issuer_of(caller.key_id) == caller.key_id:
        raise ForbiddenError(f"A page must not hold a {caller.role} key. Use a visitor key, and revoke this one")
    if site in origins:
        request.state.allowed_origin = site
    elif origins or is_embedded or caller.role == Role.VISITOR:
        raise passes.refusal_of(site, caller.key_id)


def _same_origin(request: Request) -> bool:
    """SameSite lets another port or subdomain send the cookie. Browsers set at least one of these headers."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    if origin := request.headers.get("Origin"):
        public = urlsplit(request.app.state.agency.settings.public_url).netloc
        return origin.partition("://")[2] in (request.headers.get("Host"), public)
    return True


class Requires:
    def __init__(self, role: Role) -> None:
        self.role = role

    async def __call__(
        self,
        request: Request,
        header: Annotated[str | None, Depends(APIKeyHeader(name="X-API-Key", auto_error=False))],
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
        cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
    ) -> Caller:
        """The three schemes are parameters so that the API's schema lists them."""
        caller = await identify(request)
        caller.require(self.role)
        return caller


Visitor = Annotated[Caller, Depends(Requires(Role.VISITOR))]
Guest = Annotated[Caller, Depends(Requires(Role.GUEST))]
Broker = Annotated[Caller, Depends(Requires(Role.BROKER))]
Staff = Annotated[Caller, Depends(Requires(Role.STAFF))]
Admin = Annotated[Caller, Depends(Requires(Role.ADMIN))]
