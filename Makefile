PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: setup demo test test-full proof lint web snapshots lock

setup: $(INSTALLED)

$(INSTALLED): requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps -r requirements.lock
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@

demo: setup
	$(BIN)/mansard serve --demo

test: setup
	$(BIN)/pytest -n auto

# Downloads the local models and needs Chromium on PATH. A browser test that fails runs once more, and is listed.
test-full: setup
	$(BIN)/pytest -m 'models and not browser'
	$(BIN)/pytest -m browser -n 2 --dist loadfile --reruns 1 -rfER
	$(BIN)/pytest -m install

# Takes about an hour, and needs the programs that docs/benchmarks.md names. PROOFS="faults --short" runs less.
proof: setup
	$(BIN)/python -m proof $(PROOFS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds all that follows from the API's schema. Needs Node.
web: setup
	$(BIN)/python -m mansard.api.schema web/openapi.json
	$(BIN)/python -m mansard.api.postman docs/mansard.postman_collection.json
	cd web && npm ci --no-audit --no-fund && npm run build

# Records what has been added to the routes, tools, commands and settings.
snapshots: setup
	$(BIN)/python -m tests.release.snapshot

lock: setup
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements.lock
