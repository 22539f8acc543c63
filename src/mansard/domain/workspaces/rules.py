"""The investigator's rules and wording, which are data."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from mansard.language.data import load_yaml
from mansard.language.wording import Wording

WORDING = Wording(Path(__file__).with_name("wording"))
EDIT, ROLLUP = "plan_edit", "city_rollup"


class Rules(BaseModel):
    ask_first: frozenset[str]
    impersonal_inputs: frozenset[str]
    about_fit: frozenset[str]
    shows_edit: dict[str, list[str]]
    go_on: list[str]
    recap: list[str]
    around_recap: list[str]
    around_size: list[str]


@cache
def rules() -> Rules:
    return Rules.model_validate(load_yaml(Path(__file__).with_name("rules.yaml")))
