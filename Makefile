PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
BIN := .venv/bin

.PHONY: demo test test-slow lab export docs score

demo: .venv/library  ## a generated street from raw tiles to roofs, and a few scored houses, into demo/
	$(BIN)/wireframe_demo --out demo --overwrite

test: .venv/tools  ## export drift, ruff, mypy, import-linter, links and nbdev_test
	$(BIN)/python .ci/check.py

test-slow: .venv/tools  ## every notebook in a fresh Jupyter kernel, slow cells included
	$(BIN)/python .ci/run_notebooks.py $(ARGS)

lab: .venv/tools  ## JupyterLab, open at the index
	$(BIN)/jupyter lab --config .ci/jupyter_lab.json --notebook-dir nbs

export: .venv/tools  ## after editing notebooks: format them, clean them and rebuild the library
	$(BIN)/ruff format --quiet
	$(BIN)/nbdev_clean
	$(BIN)/nbdev_export

docs: .venv/tools  ## the site, into _docs/, and README.md
	bash .ci/docs

score: .venv/library  ## make score DATA=folder: predict its clouds and score them against its wireframes
	@test -n "$$DATA" || { echo "usage: make score DATA=folder [MODEL=name]" >&2; exit 2; }
	@out=$$(mktemp -d); trap 'rm -rf "$$out"' EXIT; \
	$(BIN)/wireframe_predict "$$DATA" --out "$$out" --model "$${MODEL:-roof-lidar}" >/dev/null; status=$$?; \
	$(BIN)/wireframe_eval "$$out" "$$DATA" && exit $$status

.venv/library: settings.ini setup.py pins.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint pins.txt --editable .
	touch $@

.venv/tools: .venv/library
	$(BIN)/pip install --quiet --requirement pins.txt
	touch $@
