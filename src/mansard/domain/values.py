"""Value types that several features put in JSON."""

from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, PlainSerializer, StringConstraints, WithJsonSchema


def _as_number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def storable(text: str) -> str:
    # PostgreSQL stores no NUL, and neither database half of a surrogate pair.
    return text.replace("\0", "").encode(errors="replace").decode()


Amount = Annotated[Decimal, PlainSerializer(_as_number, when_used="json"), WithJsonSchema({"type": "number"})]
Currency = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{3}$", to_upper=True)]
Text = Annotated[str, AfterValidator(storable)]
