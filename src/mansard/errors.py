"""Errors whose message is meant for the person, or the model, that can act on it."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import ValidationError

UNEXPECTED = "Something went wrong on our side"


class MansardError(Exception):
    status = 400
    # Seconds after which the same request may succeed.
    retry_after: int | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        # So that it comes back from a helper process, whatever arguments its class takes.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class BadInputError(MansardError):
    status = 422


class ForbiddenError(MansardError):
    status = 403


class NotFoundError(MansardError):
    status = 404


class ConflictError(MansardError):
    status = 409


class InProgressError(ConflictError):
    retry_after = 1


class GoneError(MansardError):
    status = 410


class TooLargeError(MansardError):
    status = 413


class TooManyRequestsError(MansardError):
    status = 429

    def __init__(self, retry_after: int) -> None:
        super().__init__(f"Too many requests. Try again in {retry_after} s")
        self.retry_after = retry_after


class UpstreamError(MansardError):
    """A page, provider or other outside service failed."""

    status = 502


class ProviderError(UpstreamError):
    retry_after = 10


class UnavailableError(MansardError):
    """The installation lacks something: an extra, a model or its database."""

    status = 503


class BusyError(UnavailableError):
    """The server is at capacity. Nothing was done, so the same request may be sent again."""

    def __init__(self, busy_with: str, retry_after: int) -> None:
        super().__init__(f"Mansard is busy with {busy_with}. Please try again in {retry_after} seconds")
        self.retry_after = retry_after


class OutageError(UnavailableError):
    """A fault that passes and is not the request's. It is never a tool's result or a file's fault: the work stops."""

    retry_after = 2


class DiskFullError(OutageError):
    status = 507
    retry_after = 30


def as_event(error: Exception) -> dict[str, object]:
    """The data of a stream's `error` event, which stands in for a status and `Retry-After` where those apply."""
    if not isinstance(error, MansardError):
        return {"detail": UNEXPECTED}
    retrying = {"status": error.status, "retry_after": error.retry_after} if error.retry_after else {}
    return {"detail": str(error), **retrying}


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise UnavailableError(
            f'This needs the {extra} extra. In the Mansard folder, run: pip install ".[{extra}]"'
        ) from error


def describe_invalid(error: "ValidationError") -> str:
    """One line that names each bad field, without echoing its value."""
    return "; ".join(
        ": ".join(filter(None, (".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, "))))
        for fault in error.errors()
    )
