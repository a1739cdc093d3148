// Compiles, splits and optimises the wasm modules.

import { execFile, execFileSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

// Those of Rust's wasm target, and SIMD. wasm-opt must be told them.
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "mutable-globals", "reference-types", "multivalue"];

export const FOR_SPEED = ["-O3"];
// Tuned for gzip, which rewards code that stays alike and close together.
export const FOR_SIZE = [
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
];

const run = (command, ...args) =>
  execFileSync(command, args, { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });

export function optimise(from, to, passes) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return promisify(execFile)("wasm-opt", [...passes, ...features, "--strip-producers", "--strip-target-features", from, "-o", to]);
}

/** Panic messages name source files. This drops the builder's own folders from those of the dependencies. */
function shortPaths() {
  const { packages } = JSON.parse(run("cargo", "metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"));
  const registries = new Set(packages.filter(({ source }) => source).map(({ manifest_path }) => join(manifest_path, "../..")));
  const flags = [...registries].map((folder) => `--remap-path-prefix=${folder}=`);
  return `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`;
}

/**
 * The module and its glue name each function between them with a hash, which gzip cannot shrink. Numbers padded to the
 * same length leave the binary valid and all but vanish.
 */
function dropHashes(...files) {
  const numbers = new Map();
  const renamed = (name) => {
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return `$${numbers.get(name).toString(36)}`.padStart(name.length, "_");
  };
  for (const file of files) {
    writeFileSync(file, readFileSync(file, "latin1").replace(/__wbg_\w+?_[\da-f]{16}|_ZN12wasm_bindgen\w+?17h[\da-f]{16}E/g, renamed), "latin1");
  }
}

/**
 * Leaves in `folder` the app's first download, `play_bg.wasm`, with its glue, `play.js`. Gives the names of the
 * other modules there: one for each `#[wasm_split]` name, and any code that they share.
 */
export function splitApp(folder) {
  const target = ["--package=nonet-app", "--bin=nonet-play", "--profile=small", "--target=wasm32-unknown-unknown"];
  const messages = run("cargo", "rustc", ...target, shortPaths(), "--message-format=json-render-diagnostics", "--", "-Clink-arg=--emit-relocs");
  const { executable } = messages.trim().split("\n").map((line) => JSON.parse(line)).findLast((message) => message.executable);

  rmSync(folder, { recursive: true, force: true });
  run("wasm-split-cli", executable, folder, "--out-name=play");
  run("wasm-bindgen", join(folder, "play.wasm"), `--out-dir=${folder}`, "--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle");
  dropHashes(join(folder, "play.js"), join(folder, "play_bg.wasm"));
  return readdirSync(folder).filter((name) => name.endsWith(".wasm") && !name.startsWith("play"));
}
