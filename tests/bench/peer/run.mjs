// Builds and runs the side-by-side benchmark: run.mjs [solve|generate|awkward]... [native|wasm]...
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { FOR_SPEED, optimise } from "../../../scripts/site/wasm.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const target = join(root, "target/peer");
const corpus = process.env.CORPUS ?? join(root, "../shared/corpus");
const inCorpus = (name) => (corpus && existsSync(join(corpus, name)) ? [resolve(corpus, name)] : []);

const PARTS = {
  solve: {
    title: "Counting to two solutions",
    files: inCorpus("solve").flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))),
  },
  generate: { title: "Generating", files: [] },
  awkward: {
    title: "Counting to two on awkward grids",
    files: [...inCorpus("awkward.tsv"), join(root, "tests/fixtures/awkward.txt")].filter(existsSync),
  },
};

const run = (program, ...words) => execFileSync(program, words, { cwd: root, stdio: "inherit" });
const build = (...words) =>
  run("cargo", "build", "--release", "--manifest-path=tests/bench/peer/Cargo.toml", `--target-dir=${target}`, ...words);

/** Each builds the harness, and returns the function that prints a part. */
const PLATFORMS = {
  async wasm() {
    build("--lib", "--target=wasm32-unknown-unknown");
    const built = join(target, "wasm32-unknown-unknown/release/nonet_peer.wasm");
    run("wasm-bindgen", "--target=experimental-nodejs-module", `--out-dir=${target}`, built);
    const module = join(target, "nonet_peer_bg.wasm");
    await optimise(module, module, FOR_SPEED);
    const { report } = await import(pathToFileURL(join(target, "nonet_peer.js")));
    const read = (file) => readFileSync(file, "utf8");
    return (part, files) => console.log(report(part, files, files.map(read)));
  },
  native() {
    build("--bin=peer");
    return (part, files) => run(join(target, "release/peer"), part, ...files);
  },
};

const words = process.argv.slice(2);
if (!words.every((word) => word in PARTS || word in PLATFORMS)) {
  console.error("usage: run.mjs [solve|generate|awkward]... [native|wasm]...");
  process.exit(2);
}

function chosen(choices) {
  const named = Object.entries(choices).filter(([name]) => words.includes(name));
  return named.length ? named : Object.entries(choices);
}

for (const [platform, prepare] of chosen(PLATFORMS)) {
  const print = await prepare();
  for (const [part, { title, files }] of chosen(PARTS)) {
    console.log(`\n${title} (${platform})`);
    print(part, files);
  }
}
