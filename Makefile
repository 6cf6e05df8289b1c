PYTHON ?= python3
VENV := .venv
BIN := $(abspath $(VENV)/bin)
PIP := "$(BIN)/python" -m pip --disable-pip-version-check --quiet
export PATH := $(BIN):$(PATH)

CLIENT := $(shell find client_web -name node_modules -prune -o -type f -print)

.PHONY: run test test-thorough dev-setup debian-programs chaos bench lint lint-python lint-client format types watch pictures

run: $(VENV)/installed
	@exec "$(BIN)/plansza" serve $(ARGS)

test: dev-setup
	@$(MAKE) --no-print-directory --jobs 2 lint
	"$(BIN)/python" -m pytest --numprocesses 3 --dist worksteal $(ARGS)

test-thorough: dev-setup
	"$(BIN)/python" -m pytest --numprocesses 3 --dist worksteal -m thorough $(ARGS)

.PHONY: test-install
test-install: dev-setup
	"$(BIN)/python" -m pytest -m install -s tests/install $(ARGS)

.PHONY: test-browsers
test-browsers: $(VENV)/dev-installed
	@$(MAKE) --silent $(VENV)/installed $(VENV)/browsers-installed
	@"$(BIN)/python" -m tests.other_browsers.install
	"$(BIN)/python" -m pytest tests/other_browsers $(ARGS)

$(VENV)/browsers-installed: pyproject.toml
	@$(PIP) install --editable '.[browsers]'
	@touch $@

# pip and apt work side by side, as each keeps only one core busy.
dev-setup:
	@$(MAKE) --silent --jobs 2 debian-programs $(VENV)/dev-installed
	@$(MAKE) --silent $(VENV)/installed
	@"$(BIN)/python" -m harness.programs

debian-programs: $(VENV)/created
	@"$(BIN)/python" -m harness.debian

chaos: dev-setup
	@"$(BIN)/python" -m tests.chaos

PEERS := bench/peers
bench: dev-setup $(PEERS)/node_modules $(if $(filter-out 0,$(QUICK)),,$(PEERS)/.venv)
	@"$(BIN)/python" -m bench $(ARGS)

$(PEERS)/node_modules: $(PEERS)/package-lock.json | dev-setup
	cd $(PEERS) && "$(BIN)/npm" ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(PEERS)/.venv:
	"$(BIN)/python" -m venv $@
	$@/bin/pip --disable-pip-version-check --quiet install py-draughts==1.10.1 || (rm -rf $@; false)

.PHONY: windows test-windows
windows: $(VENV)/windows-installed $(VENV)/installed
	@"$(BIN)/python" -m tools.windows

test-windows: $(VENV)/dev-installed windows
	@"$(BIN)/python" -m harness.apt wine wine64 xvfb xdotool fonts-liberation
	"$(BIN)/python" -m pytest --timeout 600 tests/windows $(ARGS)

$(VENV)/windows-installed: pyproject.toml | $(VENV)/created
	@echo "Installing the tools that build for Windows…"
	@$(PIP) install --editable '.[windows]'
	@touch $@ $(VENV)/installed

lint: lint-python lint-client

lint-python: $(VENV)/dev-installed $(VENV)/installed
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/mypy" --platform win32 --follow-imports silent --cache-dir .mypy_cache/win32 \
		server/system/loop.py server/system/network.py server/work server/window

lint-client: $(VENV)/dev-installed $(VENV)/installed
	"$(BIN)/python" -m tools.wire_types --check
	cd client_web && node_modules/.bin/biome ci --error-on-warnings && node_modules/.bin/tsc
	client_web/node_modules/.bin/biome ci --error-on-warnings --config-path client_web $(PEERS)/*.mjs

format: $(VENV)/dev-installed
	"$(BIN)/ruff" format
	"$(BIN)/ruff" check --fix
	cd client_web && node_modules/.bin/biome check --write

types: $(VENV)/dev-installed $(VENV)/installed
	"$(BIN)/python" -m tools.wire_types

watch: $(VENV)/dev-installed
	cd client_web && "$(BIN)/node" build.mjs --watch

pictures: dev-setup
	"$(BIN)/python" -m tools.pictures

# From outside, or pyenv would insist on .python-version, which is there for Procfile hosts.
$(VENV)/created:
	@cd .. && $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Plansza needs Python 3.11 or newer: make PYTHON=python3.11")'
	cd .. && $(PYTHON) -m venv "$(abspath $(VENV))"
	@touch $@

# Installing also builds the browser client, on a Node that pip fetches for the build.
$(VENV)/installed: pyproject.toml $(CLIENT) | $(VENV)/created
	@echo "Installing Plansza and building its client…"
	@$(PIP) install --editable .
	@touch $@

$(VENV)/dev-installed: pyproject.toml | $(VENV)/created
	@echo "Installing Plansza and the tools for working on it…"
	@$(PIP) install --editable '.[dev]'
	@touch $@ $(VENV)/installed
