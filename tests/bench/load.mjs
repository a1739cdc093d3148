import { PHONE } from "../support/player.mjs";
import { report, spread } from "./measure.mjs";

const VISITS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page: notes when the board has been drawn, and when anything first was. */
function watchLoad() {
  window.loaded = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[role=gridcell]")) return;
      observer.disconnect();
      const note = () => resolve({ playable: performance.now(), painted: performance.getEntriesByName("first-paint")[0]?.startTime });
      requestAnimationFrame(() => setTimeout(note));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

async function coldVisit(browser, site, isSlow) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  if (isSlow) {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.addInitScript(watchLoad);
  await page.goto(site.url);
  const times = await page.evaluate(() => window.loaded);
  await context.close();
  return times;
}

export async function load(browser, site) {
  const rows = {};
  for (const [name, isSlow] of [["unthrottled", false], ["slow phone", true]]) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await coldVisit(browser, site, isSlow));
    rows[`${name}: first paint`] = spread(visits.map(({ painted, playable }) => painted ?? playable));
    rows[`${name}: playable`] = spread(visits.map(({ playable }) => playable));
  }
  report("Cold load, ms (slow phone: 1.6 Mbit/s, 150 ms latency, CPU slowed fourfold)", rows);
}
