# docs/development.md describes these targets and their settings.

CORPUS ?= ../shared/corpus
TOOLS := scripts/with-tools
PEER := --manifest-path tests/bench/peer/Cargo.toml
SHELL_SCRIPTS := .ci/run scripts/setup scripts/serve scripts/with-tools scripts/lib/*.sh
BROWSER_TEST := $(TOOLS) node --test --test-concurrency=1 --test-reporter=spec
# The corpus as an absolute path, or nothing. Make's own functions would split a path at its spaces.
corpus = $(shell folder="$(CORPUS)"; case "$$folder" in ("~/"*) folder="$$HOME/$${folder:2}";; esac; [ -d "$$folder" ] && cd "$$folder" && pwd)

SHELL := bash
export TRUNK_SKIP_VERSION_CHECK := true

.PHONY: run dist player test lint test-native test-setup test-browser size browsers conformance bench
.NOTPARALLEL:

run: dist
	@$(TOOLS) scripts/serve

dist:
	@scripts/setup site
	$(TOOLS) trunk build --release
	tar -czf target/nonet-site.tar.gz -C dist .

test: lint test-native test-setup test-browser

lint:
	@scripts/setup linters
	$(TOOLS) cargo fmt --all --check
	$(TOOLS) cargo clippy --workspace --all-targets -- -D warnings
	$(TOOLS) cargo clippy --workspace --all-targets --target wasm32-unknown-unknown -- -D warnings
	$(TOOLS) cargo fmt $(PEER) --check
	$(TOOLS) cargo clippy $(PEER) --target-dir target/peer --all-targets -- -D warnings
	$(TOOLS) cargo clippy $(PEER) --target-dir target/peer --all-targets --target wasm32-unknown-unknown -- -D warnings
	$(TOOLS) npm run --silent lint
	@if $(TOOLS) shellcheck --version >/dev/null 2>&1; then set -x; $(TOOLS) shellcheck -x $(SHELL_SCRIPTS); \
	else echo "Skipped shellcheck: it is not installed."; fi

test-native:
	@scripts/setup rust
	$(TOOLS) cargo test --workspace

test-setup:
	@scripts/setup node
	$(TOOLS) node --test --test-reporter=spec tests/setup.test.mjs

# The native player, which writes scripts and backups for the browser.
player:
	@scripts/setup rust
	$(TOOLS) cargo build --release -p nonet-checks --bin player --target-dir target

# The byte check is one of these tests.
test-browser: dist player
	@scripts/setup chromium
	$(BROWSER_TEST) tests/browser/*.test.mjs

size: dist
	@scripts/setup chromium
	$(BROWSER_TEST) tests/browser/size.test.mjs

browsers: dist
	@scripts/setup browsers
	$(BROWSER_TEST) tests/other-browsers/*.test.mjs

conformance:
	@[ -n "$(corpus)" ] || echo "Checking only the variants: there is no corpus at $(CORPUS). Set CORPUS=<dir>."
	@scripts/setup rust
	@$(TOOLS) cargo run --release -p nonet-checks --bin conformance -- "$(corpus)" $(if $(corpus),,variants)

bench: dist player
	@scripts/setup chromium qqwing
	CORPUS="$(corpus)" $(TOOLS) node tests/bench/peer/run.mjs
	$(TOOLS) cargo build --release -p nonet --target-dir target
	CORPUS="$(corpus)" $(TOOLS) node tests/bench/command.mjs
	CORPUS="$(corpus)" $(TOOLS) node tests/bench/browser.mjs
