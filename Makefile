# Every target does its own set-up, in .venv. Python 3.11 or newer is all that it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin

.PHONY: quickstart test lint setup

quickstart: setup
	$(BIN)/hopsense quickstart

test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" .ci/typecheck

setup: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -c constraints.txt -e ".[demo,lora,dev]"
	touch $@
