"""`make snapshots`: records additions to the routes, tools, commands and settings. It refuses to record a break."""

import sys

from tests.release.breaks import breaks
from tests.release.surfaces import SNAPSHOTS, SURFACES, current, record, recorded


def main():
    surfaces = {name: current(name) for name in SURFACES}
    known = [name for name in surfaces if (SNAPSHOTS / f"{name}.json").exists()]
    if found := [fault for name in known for fault in breaks(recorded(name), surfaces[name])]:
        sys.exit("\n".join(["These changes would break existing programs:", *found]))
    for name, surface in surfaces.items():
        record(name, surface)


if __name__ == "__main__":
    main()
