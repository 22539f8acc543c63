"""Every failure is answered as `{"detail": "one line"}`."""

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request

from mansard.errors import UNEXPECTED, MansardError
from mansard.storage.outages import outage_behind

_FAULTS_NAMED = 5
_LONGEST_NAME = 60


class Problem(BaseModel):
    detail: str


async def explain(request: Request, error: Exception) -> JSONResponse:
    error = outage_behind(error) or error
    if isinstance(error, MansardError):
        retrying = {"Retry-After": str(error.retry_after)} if error.retry_after else None
        return JSONResponse({"detail": str(error)}, error.status, retrying)
    if isinstance(error, HTTPException):
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        return JSONResponse({"detail": "; ".join(map(_describe, error.errors()[:_FAULTS_NAMED]))}, 422)
    return JSONResponse({"detail": UNEXPECTED}, 500)


def _describe(fault: Mapping[str, Any]) -> str:
    """Names the field and its fault, never its value."""
    part, *path = fault["loc"]
    if part == "body" and not path and fault["type"] != "value_error":
        return "The body must be a JSON object, sent with Content-Type: application/json"
    field = ".".join(map(str, path))[:_LONGEST_NAME] or part
    return f"{field}: {fault['msg'].removeprefix('Value error, ')}"
