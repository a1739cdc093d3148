// Trunk's post-build hook. It turns the page and worker that Trunk staged into the site: docs/architecture.md lists its files.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { writeCatalogues } from "./catalogues.mjs";
import { FOR_SIZE, FOR_SPEED, optimise, splitApp } from "./wasm.mjs";

const BROWSERS = ["safari16.4", "chrome105", "firefox114"];

const site = process.env.TRUNK_STAGING_DIR;
const [assets, play] = [join(site, "release"), resolve("target/site")];

function bundle(entry, options = {}) {
  const settings = { entryPoints: [entry], bundle: true, minify: true, format: "esm", charset: "utf8", target: BROWSERS, write: false };
  // wasm-bindgen lists an imported module once for each of its functions.
  const logOverride = { "duplicate-object-key": "silent" };
  return buildSync({ ...settings, logOverride, ...options }).outputFiles[0].text;
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile()).sort();

function hashOf(folder) {
  const hash = createHash("sha256");
  filesIn(folder).forEach((name) => hash.update(name).update(readFileSync(join(folder, name))));
  return hash.digest("hex").slice(0, 12);
}

async function writeModules() {
  const [worker, parts] = [join(site, "nonet-worker_bg.wasm"), splitApp(play)];
  await Promise.all([
    optimise(worker, join(assets, "worker.wasm"), FOR_SPEED),
    optimise(join(play, "play_bg.wasm"), join(assets, "play.wasm"), FOR_SIZE),
    ...parts.map((name) => optimise(join(play, name), join(assets, name), FOR_SIZE)),
  ]);
  rmSync(worker);
}

function writeScriptsAndStyles(languages) {
  const alias = {
    "#play": join(play, "play.js"),
    "#engine": join(site, "nonet-worker.js"),
    "#assets": "./src/app/js/assets.js",
    "#connect": "./src/app/js/connect.js",
  };
  const define = { FIRST_STYLE: JSON.stringify(bundle("style/first.css")), LANGUAGES: JSON.stringify(languages) };
  const entries = { "page.js": "src/app/js", "theme.js": "src/app/js", "worker.js": "src/worker", "later.css": "style" };
  for (const [name, folder] of Object.entries(entries)) {
    writeFileSync(join(assets, name), bundle(join(folder, name), { alias, define }));
  }
  rmSync(alias["#engine"]);
}

function writePage(release) {
  const page = join(site, "index.html");
  const html = readFileSync(page, "utf8")
    .replace(/<!--.*?-->|<link data-trunk.*?>|^\s+/gms, "")
    .replaceAll('"assets/', `"${release}/`)
    .replace("<style>", () => `<style>${bundle("style/page.css")}`);
  writeFileSync(page, html);
}

mkdirSync(assets);
await writeModules();
writeScriptsAndStyles(writeCatalogues(join(assets, "locales")));
copyFileSync("style/icon.svg", join(assets, "icon.svg"));

// Each release has a folder of its own, so the files of two never mix.
const release = `assets/${hashOf(assets)}`;
mkdirSync(join(site, "assets"));
renameSync(assets, join(site, release));
writePage(release);
