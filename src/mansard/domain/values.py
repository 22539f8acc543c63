"""Value types that several features put in JSON."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, PlainSerializer, StringConstraints, WithJsonSchema

LARGEST_FIGURE = 10**15
# What is computed from such figures may be larger. Writing out 1e999999 would hold the interpreter for minutes.
_MOST_DIGITS = 24
_MOST_PLACES = 12


def _of_usual_size(amount: Decimal) -> Decimal:
    if amount.adjusted() >= _MOST_DIGITS:
        raise ValueError("The amount is too large")
    return amount if amount.adjusted() >= -_MOST_PLACES else Decimal(0)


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


Amount = Annotated[
    Decimal,
    AfterValidator(_of_usual_size),
    PlainSerializer(_as_number, when_used="json"),
    WithJsonSchema({"type": "number"}),
]
Price = Annotated[Amount, Field(ge=0, le=LARGEST_FIGURE)]
Size = Annotated[float, Field(ge=0, le=LARGEST_FIGURE, allow_inf_nan=False)]
"""A number of rooms, or an area that may be 0."""
Area = Annotated[float, Field(ge=0.01, le=LARGEST_FIGURE)]
"""In m², and large enough to divide by."""
Whole = Annotated[int, Field(gt=-(2**31), lt=2**31)]
"""What an integer column holds."""
Currency = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{3}$", to_upper=True)]
Text = Annotated[str, AfterValidator(storable)]
