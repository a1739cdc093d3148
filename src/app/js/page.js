// Loads the app into the page, and says so in words if that fails.

import { start } from "#play";
import { failures, language, styles, words } from "./assets.js";
import { failure, isSupported, loadModule, stored } from "./load.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const spoken = language(stored("nonet.language"));

/** @param {Parameters<typeof failure>[1]} cause */
async function fail(cause) {
  element("failure").textContent = (await failure(spoken, cause)) ?? element("failure").textContent;
  document.body.className = "failed";
}

async function run() {
  if (!isSupported()) return fail("unsupported");
  document.adoptedStyleSheets = Object.values(styles);
  const [catalogue] = await Promise.all([words(spoken, "first"), loadModule()]);
  start(element("nonet"), spoken, catalogue);
}

document.documentElement.lang = spoken;
document.body.className = "loading";
failures.addEventListener("crash", () => fail("crash"));
run().catch((error) => {
  console.error(error);
  return fail(error instanceof WebAssembly.RuntimeError ? "crash" : "load");
});
