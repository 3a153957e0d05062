PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint wheel check bench monkey balance fixtures pictures

play: $(VENV)/.play
	@$(BIN)/horsegame

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs the wheel outside the checkout, where a missing asset cannot hide.
wheel: $(VENV)/.lint
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	$(BIN)/python -m build --wheel --outdir "$$away" . >/dev/null; \
	$(PYTHON) -m venv "$$away/venv"; cd "$$away"; venv/bin/pip install -q ./*.whl; \
	export HORSEGAME_SAVES="$$away/saves"; \
	venv/bin/horsegame new trial --seed 1; \
	venv/bin/horsegame autoplay trial; \
	venv/bin/horsegame verify trial; \
	venv/bin/horsegame import venv/lib/*/site-packages/horsegame/saves/example.jsonl; \
	venv/bin/python -c "import horsegame.ui.app"

check: test lint wheel

# A missed target fails it, but only once everything has been measured.
bench: $(VENV)/.bench
	@missed=0; for each in saves frames lab start; do \
	$(BIN)/python -m tests.benchmarks.$$each || missed=1; done; exit $$missed

monkey: $(VENV)/.play
	$(BIN)/python -m tests.support.monkey

balance: $(VENV)/.play
	@$(BIN)/python -m tests.benchmarks.balance
	@$(BIN)/python -m tests.benchmarks.buildings
	@$(BIN)/python -m tests.benchmarks.dynasty

fixtures: $(VENV)/.play
	$(BIN)/python -m tests.fixtures.regenerate

# Needs the DejaVu Sans Mono font.
pictures: $(VENV)/.pictures
	$(BIN)/python -m tests.support.pictures

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench $(VENV)/.pictures: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e ".[$*]"
	@touch $@
