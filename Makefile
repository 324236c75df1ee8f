# Every target installs what it lacks into .tools/ (see .ci/install/).
SHELL := /bin/bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH)
export TRUNK_SKIP_VERSION_CHECK := true

NPM := npm --prefix tests --silent

.PHONY: serve build site cli test lint test-native test-browser test-install bench
.PHONY: rust node build-tools test-tools lint-tools
.NOTPARALLEL:

serve: build-tools
	trunk serve --open

build: site cli

site: build-tools
	trunk build --locked

cli: rust
	cargo build --release --locked

test: test-native test-browser

lint: lint-tools
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets --target wasm32-unknown-unknown \
		--no-default-features --features web -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --document-private-items
	$(NPM) run lint
	shellcheck --external-sources --source-path=SCRIPTDIR .ci/run .ci/test-install .ci/install/*
	ruff format --check tests/bench
	ruff check tests/bench
	mypy --config-file tests/bench/pyproject.toml tests/bench
	actionlint .github/workflows/*.yml

test-native: rust
	@.ci/install/veripb
	cargo test --locked

test-browser: site test-tools
	$(NPM) test

test-install: node
	.ci/test-install

# For example: make bench ARGS="peers --corpus boards.tsv --first 20"
bench: build test-tools
	@.ci/install/veripb --optimised
	@.ci/install/python --requirement tests/bench/requirements.txt
	.tools/python/bin/python -B tests/bench/bench.py $(ARGS)

rust node:
	@.ci/install/$@

build-tools: rust
	@.ci/install/trunk
	@.ci/install/wasm-opt
	@.ci/install/wasm-bindgen
	@.ci/install/mdbook

test-tools: rust node
	@.ci/install/veripb
	@.ci/install/chromium
	@.ci/install/firefox
	@.ci/install/webkit

lint-tools: rust node
	@.ci/install/linters
