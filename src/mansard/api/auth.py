"""Who is calling. Every route names the least role that may use it."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request
from fastapi.security import APIKeyCookie, APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from mansard.domain.access import Caller, Keys, Role
from mansard.domain.agency import Agency
from mansard.errors import ForbiddenError

COOKIE = "mansard_key"
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


async def _agency(request: Request) -> Agency:
    agency: Agency = request.app.state.agency
    return agency


TheAgency = Annotated[Agency, Depends(_agency)]


def authenticate(request: Request) -> Caller:
    """The holder of the request's key, looked up once per request."""
    caller: Caller | None = getattr(request.state, "caller", None)
    if caller:
        return caller
    scheme, token = get_authorization_scheme_param(request.headers.get("Authorization"))
    given = request.headers.get("X-API-Key") or (token if scheme.lower() == "bearer" else None)
    if secret := given or request.cookies.get(COOKIE):
        caller = request.app.state.agency.service(Keys).identify(secret)
    if caller is None:
        raise HTTPException(401, "Invalid API key", headers={"WWW-Authenticate": "Bearer"})
    if not given and request.method not in SAFE_METHODS and not _same_origin(request):
        raise ForbiddenError("This request came from another site. Send the key in X-API-Key instead")
    request.state.caller = caller
    return caller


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

    def __call__(
        self,
        request: Request,
        header: Annotated[str | None, Depends(APIKeyHeader(name="X-API-Key", auto_error=False))],
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
        cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
    ) -> Caller:
        """The three schemes are parameters so that the API's schema lists them."""
        caller = authenticate(request)
        caller.require(self.role)
        return caller


Visitor = Annotated[Caller, Depends(Requires(Role.VISITOR))]
Guest = Annotated[Caller, Depends(Requires(Role.GUEST))]
Broker = Annotated[Caller, Depends(Requires(Role.BROKER))]
Staff = Annotated[Caller, Depends(Requires(Role.STAFF))]
Admin = Annotated[Caller, Depends(Requires(Role.ADMIN))]
