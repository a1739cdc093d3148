import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportBackup, importBackup } from "../support/backups.mjs";
import { playNatively } from "../support/native.mjs";
import { DIST } from "../support/server.mjs";
import { job, megabytes, report, spread, warmPlayer } from "./measure.mjs";

/** Runs in the page. */
function watch() {
  new MutationObserver(() => {
    if (document.querySelector("[role=gridcell]")) window.started ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

async function starts(player) {
  const millis = [];
  while (millis.length < 7) {
    await player.reload();
    millis.push(await player.page.evaluate(() => window.started));
  }
  return spread(millis);
}

/** Runs in the page: times a key until the document changes. */
async function timeKey(event) {
  const press = () => document.querySelector(".nonet").dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true }));
  const millis = [];
  while (millis.length < 50) {
    millis.push(await window.timed(press, () => true));
    await window.nextFrame();
  }
  return millis;
}

export async function library(browser, site) {
  const player = await warmPlayer(browser, site, { prepares: false });
  const { page } = player;
  await page.addInitScript(watch);
  const backup = playNatively("library", 5000, 200);
  const [times, jobs] = [{ "start, empty library": await starts(player) }, {}];
  // Playwright would hand over a text by decoding it in the page, which would count as a freeze.
  const path = join(DIST, "../target/library.json");
  writeFileSync(path, backup);
  jobs.import = await job(player, () => importBackup(player, { path }));
  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  times["start, 5,200 games"] = await starts(player);
  jobs.export = await job(player, () => exportBackup(player));
  jobs["open the list"] = await job(player, async () => {
    await player.choose("My games");
    await page.locator(".thumbnail").first().waitFor();
  });

  const long = await warmPlayer(browser, site, { prepares: false });
  await long.page.addInitScript(watch);
  await importBackup(long, playNatively("long", 10_000));
  await long.press(/cells to go/);
  await long.page.getByRole("dialog").waitFor({ state: "detached" });
  times["start, 10,000 moves"] = await starts(long);
  await long.touch(long.cell((await long.grid()).indexOf(".")));
  times["move, 10,000 moves"] = spread(await long.page.evaluate(timeKey, { code: "Digit1", altKey: true }));
  times["undo, 10,000 moves"] = spread(await long.page.evaluate(timeKey, { key: "z", ctrlKey: true }));

  report("A large library and a long game (ms)", times);
  report("Jobs on 5,200 games (ms, with the taps that start them; a freeze under 50 reads 0)", jobs);
  report("Size of 5,200 games (MB)", [{ stored: megabytes(usage), backup: megabytes(backup.length) }]);
  await Promise.all([page.context().close(), long.page.context().close()]);
}
