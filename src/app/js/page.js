// Loads the app into the page, and says so in words if that fails.

import { connect } from "./connect.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Trunk writes hashed file names into the page's preload links. @param {string} id */
const preloaded = (id) => /** @type {HTMLLinkElement} */ (element(id)).href;

/** The smallest module with a SIMD type in it. */
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

const catalogue = fetchText(preloaded("nonet-catalogue"));
const fetchHints = () => fetchText(preloaded("nonet-catalogue").replace(/ftl$/, "hints.ftl"));

/** The app cannot speak for itself now, so this reads a one-line message from its catalogue. @param {string} id */
async function fail(id) {
  const message = new RegExp(`^${id} = (.+)`, "m").exec(await catalogue.catch(() => ""));
  if (message) element("failure").textContent = message[1] ?? "";
  document.body.className = "failed";
}

async function start() {
  if (!self.WebAssembly?.validate(SIMD_MODULE) || !CSS.supports("container-type", "size")) {
    return fail("failure-unsupported");
  }
  const app = await import(preloaded("nonet-module"));
  await app.default({ module_or_path: preloaded("nonet-wasm") });
  app.start(element("nonet"), await catalogue, fetchHints, connect, () => fail("failure-crash"));
}

document.body.className = "loading";
start().catch((error) => {
  console.error(error);
  return fail(error instanceof WebAssembly.RuntimeError ? "failure-crash" : "failure-load");
});
