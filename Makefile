PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: play test lint wheel check bench monkey balance search chances fixtures pictures venv afresh

play: $(VENV)/.play
	@$(BIN)/python -m horsegame

# Many tests start the game, which should be compiled only once.
test: $(VENV)/.test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal $(TESTS)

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
	test -f venv/lib/python3.*/site-packages/horsegame/py.typed; \
	venv/bin/python -c "import horsegame.ui.app, horsegame.ui.screens as screens, importlib, pkgutil; \
	[importlib.import_module(each.name) for each in pkgutil.walk_packages(screens.__path__, 'horsegame.ui.screens.')]"

check: test lint wheel

# A missed target fails it, but only once everything has been measured.
bench: $(VENV)/.bench
	@missed=0; for each in saves frames lab inquiry start calls; do \
	$(BIN)/python -m tests.benchmarks.$$each || missed=1; done; exit $$missed

monkey: $(VENV)/.play
	$(BIN)/python -m tests.support.monkey

balance: $(VENV)/.play
	@$(BIN)/python -m tests.benchmarks.championship
	@$(BIN)/python -m tests.benchmarks.championship_chances
	@$(BIN)/python -m tests.benchmarks.dynasty
	@$(BIN)/python -m tests.benchmarks.balance
	@$(BIN)/python -m tests.benchmarks.buildings
	@$(BIN)/python -m tests.benchmarks.free_play
	@$(BIN)/python -m tests.benchmarks.chances
	@$(BIN)/python -m tests.benchmarks.blunders
	@$(BIN)/python -m tests.benchmarks.calibration
	@$(BIN)/python -m tests.benchmarks.strides
	@$(BIN)/python -m tests.benchmarks.dailies

search: $(VENV)/.search
	$(BIN)/python -m tests.benchmarks.search

chances: $(VENV)/.search
	$(BIN)/python -m tests.benchmarks.fit_chances

fixtures: $(VENV)/.play
	$(BIN)/python -m tests.fixtures.regenerate

# Needs the DejaVu Sans Mono font.
pictures: $(VENV)/.pictures
	$(BIN)/python -m tests.support.pictures

# Each stamp says that the game, and the extra of that name, are installed.
STAMPS = $(addprefix $(VENV)/.,play test lint bench search pictures)
NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
HAS_PIP = $(BIN)/python -m pip --version >/dev/null 2>&1
# Stamps outlast the Python that they were made for, when that is upgraded or removed.
STALE := $(shell $(BIN)/python -c 'import platformdirs' 2>/dev/null || echo afresh)

$(STAMPS): $(VENV)/.%: pyproject.toml $(STALE)
	@$(MAKE) --no-print-directory venv
	$(BIN)/python -m pip install -q -e ".$(filter-out [play],[$*])"
	@touch $@

afresh:
	@rm -f $(STAMPS)

# Keeps a sound environment, gives pip to one of uv's, and makes any other again.
venv:
	@if [ -f $(VENV)/pyvenv.cfg ] && $(BIN)/python $(NEW_ENOUGH) && \
		{ $(HAS_PIP) || { $(BIN)/python -m ensurepip >/dev/null 2>&1 && $(HAS_PIP); }; }; then :; \
	elif $(PYTHON) $(NEW_ENOUGH); then \
		echo "Setting up $(VENV)"; \
		$(PYTHON) -m venv $$([ -f $(VENV)/pyvenv.cfg ] && echo --clear) $(VENV); \
	else \
		found=$$($(PYTHON) --version 2>&1) || found="not installed"; \
		echo "horsegame needs Python 3.11 or newer, and $(PYTHON) is $$found." >&2; \
		echo "Install a newer one and name it, as in: make play PYTHON=python3.13" >&2; \
		exit 1; \
	fi
