# Each target makes its own virtual environment in .venvs/, and needs only Python and Rust.
# `make lint` also needs npx and shellcheck.
PYTHON ?= python3
# The benchmarks that `make bench` runs, as in `make bench BENCHES=odds`.
BENCHES ?= evaluator odds equilibrium tournament solver environment simulate showdown_file table ledger levels

BIOME = npx --yes @biomejs/biome@2.6.11

# What is installed: the checkout, or a wheel that is already built.
PACKAGE ?= .
# Puts the package into the environment of the target that is being made.
INSTALL = .venvs/$@/bin/python -m pip uninstall --quiet --yes pokercrush 2>/dev/null; \
	.venvs/$@/bin/python -m pip install --quiet $(PACKAGE)

.PHONY: wheel demo test lint bench
.PRECIOUS: .venvs/%/ready

demo: .venvs/demo/ready
	$(INSTALL)
	.venvs/demo/bin/pokercrush demo

# On Linux, zig links against glibc 2.17, so the wheel serves any distribution without a container.
# The system's unwinder replaces zig's, which crashes when Python ends a daemon thread inside a call.
PORTABLE = --zig --compatibility manylinux2014 -- -C link-arg=$(shell cc -print-file-name=libgcc_s.so.1)
wheel: .venvs/wheel/ready
	PATH="$(CURDIR)/.venvs/wheel/bin:$$PATH" maturin build --release --locked --out dist \
		$(if $(filter Linux,$(shell uname)),$(PORTABLE))

test: .venvs/test/ready
	cargo test --locked
	$(INSTALL)
	.venvs/test/bin/python -m pytest

lint: .venvs/lint/ready
	PYO3_PYTHON="$(CURDIR)/.venvs/lint/bin/python" \
		cargo clippy --locked --all-targets --features python -- -D warnings
	cargo fmt --check
	.venvs/lint/bin/ruff check
	.venvs/lint/bin/ruff format --check
	$(BIOME) ci --error-on-warnings
	shellcheck .ci/*
	.venvs/lint/bin/mypy
	$(INSTALL)
	.venvs/lint/bin/python -m mypy.stubtest pokercrush._core
	.venvs/lint/bin/python scripts/copy_docstrings.py --check

bench: .venvs/bench/ready
	$(INSTALL)
	for name in $(BENCHES); do .venvs/bench/bin/python benches/$$name.py || exit; done

# An environment holds the dependency group of its name, which takes a recent pip.
.venvs/%/ready: pyproject.toml
	$(PYTHON) -m venv .venvs/$*
	.venvs/$*/bin/python -m pip install --quiet 'pip>=25.1'
	.venvs/$*/bin/python -m pip install --quiet --group $*
	touch $@
