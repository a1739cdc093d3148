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

async function keepOffline() {
  // The worker hears which release this page is, and can then drop the older ones.
  navigator.serviceWorker.controller?.postMessage(import.meta.url);
  await navigator.serviceWorker.register("sw.js").catch(console.warn);
}

async function run() {
  if (!isSupported()) return fail("unsupported");
  // A Content-Security-Policy may have refused the page's inline copy of this.
  const ownStyle = new CSSStyleSheet();
  ownStyle.replaceSync(OWN_STYLE);
  document.adoptedStyleSheets = [ownStyle, ...Object.values(styles)];
  const [catalogue] = await Promise.all([words(spoken, "first"), loadModule()]);
  start(element("nonet"), spoken, catalogue);
  // The wait leaves the network to the rest of the app. A page in a frame is someone's embed.
  if (parent === self && "serviceWorker" in navigator) setTimeout(keepOffline, 1000);
}

document.documentElement.lang = spoken;
document.body.className = "loading";
failures.addEventListener("crash", () => fail("crash"));
run().catch((error) => {
  console.error(error);
  return fail(error instanceof WebAssembly.RuntimeError ? "crash" : "load");
});
