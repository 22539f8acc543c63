"""Who is calling. Every route names the least role that may use it."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import APIKeyCookie, APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer

from mansard.domain.access import Caller, Keys, Role
from mansard.domain.agency import Agency

COOKIE = "mansard_key"


async def _agency(request: Request) -> Agency:
    agency: Agency = request.app.state.agency
    return agency


TheAgency = Annotated[Agency, Depends(_agency)]


class Requires:
    def __init__(self, role: Role) -> None:
        self.role = role

    def __call__(
        self,
        agency: TheAgency,
        header: Annotated[str | None, Depends(APIKeyHeader(name="X-API-Key", auto_error=False))],
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
        cookie: Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
    ) -> Caller:
        secret = header or (bearer and bearer.credentials) or cookie
        caller = agency.service(Keys).identify(secret) if secret else None
        if caller is None:
            raise HTTPException(401, "Invalid API key")
        caller.require(self.role)
        return caller


Visitor = Annotated[Caller, Depends(Requires(Role.VISITOR))]
Guest = Annotated[Caller, Depends(Requires(Role.GUEST))]
Broker = Annotated[Caller, Depends(Requires(Role.BROKER))]
Staff = Annotated[Caller, Depends(Requires(Role.STAFF))]
Admin = Annotated[Caller, Depends(Requires(Role.ADMIN))]
