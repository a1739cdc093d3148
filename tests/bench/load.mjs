import { PHONE } from "../support/player.mjs";
import { report, spread } from "./measure.mjs";

const VISITS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page: notes when anything was first drawn, and when a board that takes a digit was. */
function watchLoad() {
  const find = (selector) => (document.querySelector("nonet-sudoku")?.shadowRoot ?? document).querySelector(selector);
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.loaded = new Promise((resolve) => {
    addEventListener("ready", resolve);
    new MutationObserver(() => find("[role=gridcell]") && resolve()).observe(document, { subtree: true, childList: true });
  }).then(async () => {
    await nextFrame();
    const playable = performance.now();
    const cell = find("[role=gridcell]:not([data-digit])");
    cell.click();
    find(".key").click();
    await nextFrame();
    if (!cell.dataset.digit) throw new Error("The board took no digit.");
    return { playable, painted: performance.getEntriesByName("first-paint")[0]?.startTime };
  });
}

async function coldVisit(browser, url, isSlow) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  // The new tab's process is still starting, and the last one's still ending, which is no part of a load.
  await page.waitForTimeout(1000);
  if (isSlow) {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.addInitScript(watchLoad);
  await page.goto(url);
  const times = await page.evaluate(() => window.loaded);
  await context.close();
  return times;
}

export async function load(browser, site) {
  const rows = {};
  for (const [name, isSlow, file] of [["unthrottled", false, ""], ["slow phone", true, ""], ["slow phone, element", true, "host.html"]]) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await coldVisit(browser, site.url + file, isSlow));
    rows[`${name}: first paint`] = spread(visits.map(({ painted, playable }) => painted ?? playable));
    rows[`${name}: playable`] = spread(visits.map(({ playable }) => playable));
  }
  report("Cold load, ms (slow phone: 1.6 Mbit/s, 150 ms latency, CPU slowed fourfold)", rows);
}
