"""What all commands share: the agency, `--json` and progress on stderr."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

if TYPE_CHECKING:
    from mansard.domain.agency import Agency

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]

# Markup is off because most of what is printed is other people's text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


@contextmanager
def open_agency() -> Iterator["Agency"]:
    from mansard.domain.agency import Agency
    from mansard.settings import load_settings

    with closing(Agency(load_settings())) as agency:
        yield agency


def print_json(value: Any) -> None:
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(value, by_alias=True), ensure_ascii=False, indent=2))
