"""`python -m mansard.demo.ifc FILE` writes the building as IFC. With no FILE it renews the demo's reading of it."""

import sys
from pathlib import Path

from mansard.demo.buildings import READ_FROM_IFC
from mansard.demo.ifc import Habits, write_ifc
from mansard.domain.buildings.readers import read_plan_file

if __name__ == "__main__":
    content = write_ifc(Habits())
    if sys.argv[1:]:
        Path(sys.argv[1]).write_bytes(content)
    else:
        (building,) = read_plan_file(content, "lindenhof.ifc")
        READ_FROM_IFC.write_text(building.model_dump_json(exclude_defaults=True) + "\n", encoding="utf-8")
