# Every target installs what it lacks into .tools/ (see .ci/install).
SHELL := /bin/bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH):$(CURDIR)/.tools/extras/bin
export TRUNK_SKIP_VERSION_CHECK := true

NPM := npm --prefix tests --silent

.PHONY: serve build site cli test lint test-native test-browser bench build-tools test-tools
.NOTPARALLEL:

serve: build-tools
	trunk serve --open

build: site cli

site: build-tools
	trunk build --locked

cli: build-tools
	cargo build --release --locked

test: lint test-native test-browser

lint: build-tools test-tools
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets --target wasm32-unknown-unknown \
		--no-default-features --features web -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --document-private-items
	$(NPM) run lint
	shellcheck .ci/*
	ruff format --check tests/bench
	ruff check tests/bench
	mypy --config-file tests/bench/pyproject.toml tests/bench
	actionlint .github/workflows/*.yml

test-native: build-tools
	cargo test --locked

test-browser: site test-tools
	$(NPM) test

# For example: make bench ARGS="peers --corpus boards.tsv --first 20"
bench: build test-tools
	@.ci/install bench
	.tools/python/bin/python -B tests/bench/bench.py $(ARGS)

build-tools:
	@.ci/install build

test-tools:
	@.ci/install test
