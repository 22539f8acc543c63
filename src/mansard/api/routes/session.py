"""Signing the web app in and out."""

from fastapi import APIRouter, Request, Response

from mansard.api.auth import COOKIE, Visitor
from mansard.domain.access import Caller

router = APIRouter(tags=["session"])

_THIRTY_DAYS = 30 * 24 * 3600


@router.get("/api/me")
def me(caller: Visitor) -> Caller:
    return caller


@router.post("/api/session")
def sign_in(caller: Visitor, request: Request, response: Response) -> Caller:
    """Keep the key given in `X-API-Key` in a cookie that scripts cannot read."""
    if secret := request.headers.get("X-API-Key"):
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, secret, max_age=_THIRTY_DAYS, httponly=True, samesite="strict", secure=secure)
    return caller


@router.delete("/api/session", status_code=204)
def sign_out(caller: Visitor, response: Response) -> None:
    response.delete_cookie(COOKIE)
