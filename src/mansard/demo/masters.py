"""The demo agency's invented projects."""

from pathlib import Path
from typing import Any

from mansard.domain.agency import Agency
from mansard.domain.masters.importing import import_rows
from mansard.domain.masters.importing.rows import rows_of_document
from mansard.language.data import load_yaml


def load_masters(agency: Agency) -> None:
    """Add what is missing, and leave what the agency has changed."""
    projects = [_built(project) for project in load_yaml(Path(__file__).with_suffix(".yaml"))]
    import_rows(agency, rows_of_document({"projects": projects}), keep_stored=True)


def _built(project: dict[str, Any]) -> dict[str, Any]:
    """Every tower repeats the project's layouts on each of its listed floors."""
    facts = dict(project)
    layouts, floors, height = facts.pop("layouts"), facts.pop("floors"), facts.pop("total_floors", None)
    shared = facts.pop("every_unit", {})
    units = [
        {"unit": f"{floor or 'G'}{position:02}", "floor": floor, **shared, **layout}
        for floor in floors
        for position, layout in enumerate(layouts, 1)
    ]
    return facts | {"towers": [{"name": name, "total_floors": height, "units": units} for name in facts["towers"]]}
