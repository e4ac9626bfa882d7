# Each target installs what it needs into .venv, and none calls sudo.
PYTHON ?= python3
VENV ?= .venv
EXAMPLES ?= 10000
WORKERS ?= 2
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile

.PHONY: serve build test test-all lint lint-workflows format fuzz soak mutate bench browser other-browsers

serve: $(VENV)/.site
	$(BIN)/foxfire serve $(ARGS)

build: $(VENV)/.site
	$(BIN)/foxfire build $(ARGS)

test: browser node_modules/.installed
	$(PYTEST) $(ARGS)

test-all: lint lint-workflows browser other-browsers
	$(PYTEST) -m "slow or not slow" $(ARGS)

lint: $(VENV)/.test node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

format: $(VENV)/.test node_modules/.installed
	$(BIN)/ruff format .
	npm run --silent format

lint-workflows: export PATH := $(PATH):$(abspath $(VENV))/actionlint/bin
lint-workflows: | $(BIN)/pip
	@command -v actionlint >/dev/null || micromamba create -qy -p $(abspath $(VENV))/actionlint -c conda-forge actionlint \
		|| { echo "actionlint is missing. Install it with: conda install -c conda-forge actionlint"; exit 1; }
	actionlint .github/workflows/*.yml;

fuzz: $(VENV)/.test
	FOXFIRE_FUZZ=$(EXAMPLES) $(BIN)/pytest tests/fuzz $(ARGS)

soak: $(VENV)/.test
	$(BIN)/python -m tests.soak $(ARGS)

mutate: $(VENV)/.bench
	$(BIN)/python -m tests.mutation $(ARGS)

bench: $(VENV)/.bench browser
	$(BIN)/python -m tests.benchmarks $(ARGS)

browser: $(VENV)/.test
	@$(BIN)/python -m tests.browser.chromium

other-browsers: $(VENV)/.test
	@$(BIN)/python -m tests.browser.others

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Foxfire needs Python 3.11 or later. Name one with: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv $(VENV) \
		|| { echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }

$(VENV)/.site $(VENV)/.test $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@

node_modules/.installed: package.json
	@command -v npm >/dev/null \
		|| { echo "npm is missing. It fetches axe-core for the accessibility tests, and the checkers for make lint."; \
			echo "Install Node.js. On Debian or Ubuntu: sudo apt install npm"; exit 1; }
	npm install --silent --no-audit --no-fund
	@touch $@
