"""Value types that several features put in JSON."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, PlainSerializer, StringConstraints, WithJsonSchema


def _as_number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def storable(text: str) -> str:
    # PostgreSQL stores no NUL, and neither database half of a surrogate pair.
    return text.replace("\0", "").encode(errors="replace").decode()


def require_ordered(model: BaseModel, ranges: Iterable[str]) -> None:
    """For a validator: no `min_x` may be above its `max_x`."""
    for name in ranges:
        low, high = getattr(model, f"min_{name}"), getattr(model, f"max_{name}")
        if low is not None and high is not None and low > high:
            raise ValueError(f"min_{name} is above max_{name}")


Amount = Annotated[Decimal, PlainSerializer(_as_number, when_used="json"), WithJsonSchema({"type": "number"})]
Currency = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{3}$", to_upper=True)]
Text = Annotated[str, AfterValidator(storable)]
