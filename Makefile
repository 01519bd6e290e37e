PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: play editor test lint wheel-test bench oracle art locale replays tiled screenshots setup

play: setup
	$(BIN)/moonspire

editor: setup
	$(BIN)/moonspire-editor

test: setup
	$(BIN)/pytest -n auto --maxprocesses 4

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-test:
	PYTHON=$(PYTHON) .ci/wheel

bench: setup
	$(BIN)/pytest tests/benchmarks

oracle: setup
	$(BIN)/pytest tests/benchmarks/oracle.py -o faulthandler_timeout=0

art: setup
	$(BIN)/python -m assets.source $(ONLY)

locale: setup
	$(BIN)/python -m assets.source.catalogs

replays: setup
	for map in levels/*.tmx; do \
		script="tests/replays/$$(basename "$$map" .tmx).txt"; \
		level=$$(sed -n 's/^sheet hero level=\([0-9]*\).*/\1/p' "$$script" 2>/dev/null); \
		$(BIN)/moonspire-editor solve "$$map" --fight --level "$${level:-1}" --out "$$script" || exit 1; \
	done
	$(BIN)/moonspire-editor solve levels/castle.tmx --fight --level 8 --difficulty story --out tests/replays/story/castle.txt

tiled: setup
	$(BIN)/python -m editor.files.tiled_project

screenshots: setup
	$(BIN)/python docs/screenshots.py

setup: $(READY)

$(READY): pyproject.toml
	@PYTHON=$(PYTHON) sh .ci/system-libraries
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev,package]"
	@touch $@
