// Runs scripts/setup on pretend machines, where Rust, rustup and the network are small shell scripts.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const SETUP = fileURLToPath(new URL("../scripts/setup", import.meta.url));
const UTILITIES = `awk bash cat chmod cp cut dirname grep gzip ln mkdir readlink rm sed sha256sum shasum sleep sort
  tail tar touch uname`.split(/\s+/);
const utilityPaths = execSync(`command -v ${UTILITIES.join(" ")}; true`, { shell: "bash", encoding: "utf8" });

const WASM = "lib/rustlib/wasm32-unknown-unknown";
const rustc = (version, sysroot) => `[ "$1" = --version ] && echo "rustc ${version}" || echo "$HOME/${sysroot}"`;
const RUSTUP = `case $1 in
  target) mkdir -p "$HOME/system/${WASM}" ;;
  toolchain) mkdir -p "$HOME/pinned/${WASM}" ;;
  which) echo "$HOME/pinned/bin/cargo" ;;
esac`;
const curl = (checksum) => `for url; do :; done
case $url in
  *.sha256) ${checksum} ;;
  *) while [ "$1" != --output ]; do shift; done; cp "$HOME/rustup-init" "$2" ;;
esac`;

function machine(t, commands) {
  const home = mkdtempSync(join(tmpdir(), "nonet setup "));
  t.after(() => rmSync(home, { recursive: true }));
  const script = (path, body) => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\necho "\${0##*/} $*" >>"$HOME/calls"\n${body}\n`, { mode: 0o755 });
  };
  for (const [name, body] of Object.entries({ cc: "", cargo: "", ...commands })) script(`bin/${name}`, body);
  for (const path of utilityPaths.trim().split("\n")) symlinkSync(path, join(home, "bin", path.split("/").at(-1)));
  script("pinned/bin/rustc", rustc("1.999.0", "pinned"));
  script("rustup", RUSTUP);
  script("rustup-init", 'mkdir -p "$CARGO_HOME/bin" && cp "$HOME/rustup" "$CARGO_HOME/bin"');
  return {
    home,
    script,
    calls: () => readFileSync(join(home, "calls"), "utf8"),
    setup: (env) => spawnSync(SETUP, ["rust"], { env: { HOME: home, PATH: join(home, "bin"), ...env }, encoding: "utf8" }),
  };
}

function assertSucceeds({ status, stderr }) {
  assert.equal(status, 0, stderr);
}

test("a working Rust is used as it is", (t) => {
  const { home, setup, calls } = machine(t, { rustc: rustc("1.999.0", "system"), rustup: RUSTUP, micromamba: "" });
  mkdirSync(join(home, "system", WASM), { recursive: true });
  assertSucceeds(setup());
  assert.doesNotMatch(calls(), /rustup|micromamba/);
});

test("rustup adds the wasm target to a recent Rust", (t) => {
  const { setup, calls } = machine(t, { rustc: rustc("1.999.0", "system"), rustup: RUSTUP });
  assertSucceeds(setup());
  assert.match(calls(), /rustup target add wasm32/);
  assert.doesNotMatch(calls(), /rustup toolchain/);
});

test("rustup installs a toolchain beside an old Rust, once", (t) => {
  const { setup, calls } = machine(t, { rustc: rustc("1.9.0", "system"), rustup: RUSTUP });
  assertSucceeds(setup());
  assertSucceeds(setup());
  assert.equal(calls().match(/rustup toolchain install/g).length, 1);
});

test("a missing rustup is installed only if its checksum matches", (t) => {
  const { setup, script, calls } = machine(t, { curl: curl("echo 0123") });
  assert.match(setup().stderr, /does not match its published checksum/);
  assert.doesNotMatch(calls(), /^rustup-init/m);

  script("bin/curl", curl('sha256sum "$HOME/rustup-init" || shasum -a 256 "$HOME/rustup-init"'));
  assertSucceeds(setup());
  assert.match(calls(), /^rustup-init .*--no-modify-path/m);
});

test("a stalled install is stopped, and starts afresh next time", (t) => {
  const create = `while [ "$1" != --prefix ]; do shift; done
    mkdir -p "$HOME/pinned/${WASM}" && mkdir "$2" && cp -R "$HOME/pinned/bin" "$2"`;
  const { setup, script, calls } = machine(t, { micromamba: `${create}; sleep 600`, curl: "exit 1" });
  const stalled = setup({ NONET_TIME_LIMIT: "1" });
  assert.equal(stalled.status, 1);
  assert.match(stalled.stderr, /gave up after 1 s/);

  script("bin/micromamba", create);
  assertSucceeds(setup());
  assert.equal(calls().match(/micromamba create/g).length, 2);
});
