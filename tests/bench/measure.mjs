import { LEVELS, PHONE, Player } from "../support/player.mjs";
import { recordRequests } from "../support/worker-memory.mjs";

/** Runs in the page: `timed(act, isDone)` gives the milliseconds from an action until the document shows its result. */
function installTimer() {
  window.timed = (act, isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      const start = performance.now();
      act();
    });
  window.freeze = 0;
  new PerformanceObserver((tasks) => {
    window.freeze = Math.max(window.freeze, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  window.nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Runs in the page. Of the app's timeouts, the one after which it prepares games is among the long ones. */
function dropTimeouts() {
  const setTimer = window.setTimeout;
  window.setTimeout = (run, delay) => (delay >= 100 ? 0 : setTimer(run, delay));
}

/** A visitor whose worker has loaded. */
export async function warmPlayer(browser, site, { prepares = true } = {}) {
  const page = await (await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" })).newPage();
  await page.addInitScript(installTimer);
  await page.addInitScript(recordRequests);
  if (!prepares) await page.addInitScript(dropTimeouts);
  const player = new Player(page, PHONE);
  await player.visit(site.url);
  await player.newGame(LEVELS[0]);
  return player;
}

/** Milliseconds that `run` takes, with the taps that start it, and the page's longest task over 50. */
export async function job({ page }, run) {
  await page.evaluate(() => (window.freeze = 0));
  const start = performance.now();
  await run();
  const total = Math.round(performance.now() - start);
  return { total, "longest freeze": await page.evaluate(() => window.nextFrame().then(() => window.freeze)) };
}

export function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { samples: sorted.length, median: at(0.5), "95%": at(0.95), "99%": at(0.99), worst: at(1) };
}

export const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
