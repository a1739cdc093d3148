// Trunk's post-build hook. It turns the page and worker that Trunk staged into the site: docs/architecture.md lists its files.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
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

const asConstants = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile()).sort();

function hashOf(folder, html) {
  const hash = createHash("sha256").update(html);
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

/** Gives `scriptOf(name, style, options)`, which bundles one of the app's scripts with its own style. */
function scriptBundler(languages) {
  const alias = { "#play": join(play, "play.js"), "#assets": "./src/app/js/assets.js", "#connect": "./src/app/js/connect.js" };
  const [, FAILURE_TO_LOAD] = /^failure-load = (.+)/m.exec(readFileSync("locales/en.ftl", "utf8"));
  return (name, style, { define, ...options } = {}) => {
    const constants = asConstants({ FIRST_STYLE: bundle("style/first.css"), OWN_STYLE: bundle(style), LANGUAGES: languages, FAILURE_TO_LOAD });
    return bundle(join("src/app/js", name), { alias, define: { ...constants, ...define }, ...options });
  };
}

function writeAssets(scriptOf) {
  const engine = join(site, "nonet-worker.js");
  const texts = {
    "page.js": scriptOf("page.js", "style/page.css"),
    "embed.js": scriptOf("embed.js", "style/element.css"),
    "theme.js": bundle("src/app/js/theme.js"),
    "worker.js": bundle("src/worker/worker.js", { alias: { "#engine": engine } }),
    "later.css": bundle("style/later.css"),
    "studio.css": bundle("style/studio.css"),
  };
  Object.entries(texts).forEach(([name, text]) => writeFileSync(join(assets, name), text));
  rmSync(engine);
  cpSync("src/app/install", assets, { recursive: true });
}

/** The files whose names never change. Each leads to one release's folder. */
function writeEntrances(release, html, scriptOf) {
  // The element's script is whole, and not an import of the one in the folder, which would cost a round trip.
  const banner = { js: `const RELEASE_URL=new URL("${release}/",import.meta.url).href;` };
  const FILES = filesIn(join(site, release)).map((name) => `${release}/${name}`);
  const texts = {
    "index.html": html.replaceAll('"assets/', `"${release}/`),
    "embed.js": scriptOf("embed.js", "style/element.css", { banner, define: { "import.meta.url": "RELEASE_URL" } }),
    "sw.js": bundle("src/offline/sw.js", { format: "iife", define: asConstants({ RELEASE: release, FILES }) }),
  };
  Object.entries(texts).forEach(([name, text]) => writeFileSync(join(site, name), text));
  cpSync("src/app/js/embed-types.d.ts", join(site, "embed.d.ts"));
  ["LICENSE-MIT", "LICENSE-APACHE"].forEach((name) => cpSync(name, join(site, name)));
}

mkdirSync(assets);
await writeModules();
const scriptOf = scriptBundler(writeCatalogues(join(assets, "locales")));
writeAssets(scriptOf);
const html = readFileSync(join(site, "index.html"), "utf8")
  .replace(/<!--.*?-->|<link data-trunk.*?>|^\s+/gms, "")
  .replace("<style>", () => `<style>${bundle("style/inline.css")}`);

// Each release has a folder of its own, so the files of two never mix.
const release = `assets/${hashOf(assets, html)}`;
mkdirSync(join(site, "assets"));
renameSync(assets, join(site, release));
writeEntrances(release, html, scriptOf);
