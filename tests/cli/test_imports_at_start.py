"""Starting is quick only while the heavy libraries stay out of it."""

import json
import subprocess
import sys

import pytest

HELP = "from mansard.cli.main import app"
SERVER = "from mansard.api.server import features; features()"


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (HELP, {"pydantic", "sqlalchemy", "numpy", "httpx", "langchain_core", "fastapi"}),
        (SERVER, {"mcp", "scipy", "deepagents", "ifcopenshell", "openpyxl", "anthropic", "openai"}),
    ],
    ids=["help", "server"],
)
def test_a_start_leaves_out_what_it_does_not_need(code, unwanted):
    listing = f"{code}; import json, sys; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True).stdout)
    assert unwanted.intersection(loaded) == set()
