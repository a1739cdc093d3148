import { readFileSync } from "node:fs";
import { report, spread, warmPlayer } from "./measure.mjs";

const STARTS = 8;
const SLOWEST_SHOWN = 5;
const TECHNIQUES = [...readFileSync(new URL("../../locales/en.ftl", import.meta.url), "utf8").matchAll(/^lesson-(.+)-idea/gm)].map((line) => line[1]);

/** Runs in the page: times from the change of address until a position is drawn. */
async function timeStart(id) {
  await window.timed(() => (location.hash = "#/stats"), () => !document.querySelector(".diagram"));
  await window.nextFrame();
  return window.timed(() => (location.hash = `#/practice/${id}`), () => document.querySelector(".diagram [role=gridcell]"));
}

export async function practice(browser, site) {
  const player = await warmPlayer(browser, site);
  await player.open(`${site.url}#/learn`);
  const rows = [];
  for (const id of TECHNIQUES) {
    const millis = [];
    while (millis.length < STARTS) millis.push(await player.page.evaluate(timeStart, id));
    rows.push([id, millis]);
  }
  await player.page.context().close();
  const slowest = rows.map(([id, millis]) => [id, spread(millis)]).sort(([, one], [, other]) => other.worst - one.worst);
  const all = spread(rows.flatMap(([, millis]) => millis));
  report("Starting practice, ms: all techniques, and the slowest", { all, ...Object.fromEntries(slowest.slice(0, SLOWEST_SHOWN)) });
}
