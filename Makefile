PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
SIDE_BY_SIDE = $(MAKE) --jobs=2 --output-sync --no-print-directory

.PHONY: setup demo test test-full test-models test-install proof proof-short lint web lint-web snapshots lock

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
	$(SIDE_BY_SIDE) test-models test-install
	$(BIN)/pytest -m browser -n 2 --dist loadfile --reruns 1 -rfER

test-models: setup
	$(BIN)/pytest -m 'models and not browser'

test-install: setup
	$(BIN)/pytest -m install

# Takes about 45 minutes, and needs the programs that docs/proofs.md names. PROOFS="faults size" runs only those.
proof: setup
	$(BIN)/python -m proof $(PROOFS)

proof-short: setup
	$(SIDE_BY_SIDE) short-faults short-input short-load short-size

short-%: setup
	$(BIN)/python -m proof --short $*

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

lint-web: web
	cd web && npm run lint && npm run typecheck

# Records what has been added to the routes, tools, commands and settings.
snapshots: setup
	$(BIN)/python -m tests.release.snapshot

lock: setup
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements.lock
