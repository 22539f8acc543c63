"""Writes the OpenAPI schema, from which the web app's types are generated."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mansard.api.app import create_app
from mansard.domain.agency import Agency
from mansard.settings import Settings


def openapi_schema() -> dict[str, Any]:
    with TemporaryDirectory() as home:
        agency = Agency(Settings(home=Path(home), database_url=None))
        try:
            return create_app(agency).openapi()
        finally:
            agency.close()


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(openapi_schema(), indent=1), encoding="utf-8")
