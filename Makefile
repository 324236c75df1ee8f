# Every target installs what it lacks into .tools/ (see .ci/install).
SHELL := /bin/bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/rust/bin:$(PATH):$(CURDIR)/.tools/extras/bin
export TRUNK_SKIP_VERSION_CHECK := true

NPM := npm --prefix tests --silent

.PHONY: serve build site cli test lint test-native test-browser build-tools test-tools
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
	$(NPM) run lint
	shellcheck .ci/*
	actionlint .github/workflows/*.yml

test-native: build-tools
	cargo test --locked

test-browser: site test-tools
	$(NPM) test

build-tools:
	@.ci/install build

test-tools:
	@.ci/install test
