# Each target makes its own virtual environment in .venvs/, and needs only Python and Rust.
# `make lint` also needs npx and shellcheck. On Windows, run make from a shell like Git Bash.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN = Scripts
else
PYTHON ?= python3
BIN = bin
endif
# The benchmarks that `make bench` runs, as in `make bench BENCHES=odds`.
BENCHES ?= evaluator odds equilibrium tournament solver environment simulate showdown_file table ledger levels

BIOME = npx --yes @biomejs/biome@2.6.11

# Another platform to build the wheel for, by its name in Rust.
TARGET =

# What is installed: the checkout, or a wheel that is already built.
PACKAGE ?= .
# Puts the package into the environment of the target that is being made.
INSTALL = .venvs/$@/$(BIN)/python -m pip uninstall --quiet --yes pokercrush 2>/dev/null; \
	.venvs/$@/$(BIN)/python -m pip install --quiet $(PACKAGE)

.PHONY: wheel demo test lint bench
.PRECIOUS: .venvs/%/ready

demo: .venvs/demo/ready
	$(INSTALL)
	.venvs/demo/$(BIN)/pokercrush demo

# On Linux, zig links against glibc 2.17, so the wheel serves any distribution without a container.
# GCC's unwinder replaces zig's, which crashes when Python ends a daemon thread inside a call.
# `make wheel TARGET=aarch64-unknown-linux-gnu` builds for Arm, and needs that target's Rust and GCC.
GCC = $(if $(TARGET),$(subst -unknown,,$(TARGET))-gcc,cc)
ifeq ($(shell uname),Linux)
WITH_ZIG = PATH="$(CURDIR)/.venvs/wheel/bin:$$PATH"
PORTABLE = --zig --compatibility manylinux2014 -- -C link-arg=$(shell $(GCC) -print-file-name=libgcc_s.so.1)
endif
wheel: .venvs/wheel/ready
	$(WITH_ZIG) .venvs/wheel/$(BIN)/maturin build --release --locked --out dist \
		$(if $(TARGET),--target $(TARGET)) $(PORTABLE)

test: .venvs/test/ready
	cargo test --locked --lib
	cargo test --locked --doc --profile dev
	$(INSTALL)
	.venvs/test/$(BIN)/python -m pytest --numprocesses auto --dist worksteal

lint: .venvs/lint/ready
	PYO3_PYTHON="$(CURDIR)/.venvs/lint/$(BIN)/python" \
		cargo clippy --locked --all-targets --features python -- -D warnings
	cargo fmt --check
	.venvs/lint/$(BIN)/ruff check
	.venvs/lint/$(BIN)/ruff format --check
	$(BIOME) ci --error-on-warnings
	shellcheck .ci/*
	.venvs/lint/$(BIN)/mypy
	.venvs/lint/$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/windows
	$(INSTALL)
	.venvs/lint/$(BIN)/python -m mypy.stubtest pokercrush._core
	.venvs/lint/$(BIN)/python scripts/copy_docstrings.py --check
	.venvs/lint/$(BIN)/python scripts/write_reference.py --check

bench: .venvs/bench/ready
	$(INSTALL)
	for name in $(BENCHES); do .venvs/bench/$(BIN)/python benches/$$name.py || exit; done

# An environment holds the dependency group of its name, which takes a recent pip.
.venvs/%/ready: pyproject.toml
	$(PYTHON) -m venv .venvs/$*
	.venvs/$*/$(BIN)/python -m pip install --quiet 'pip>=25.1'
	.venvs/$*/$(BIN)/python -m pip install --quiet --group $*
	touch $@
