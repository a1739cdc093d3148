import { generateInWorker, workerBytes } from "../support/worker-memory.mjs";
import { megabytes, report, warmPlayer } from "./measure.mjs";

const STAGES = [0, 100, 1000, 10_000];

export async function memory(browser, site) {
  const { page } = await warmPlayer(browser, site);
  const rows = {};
  let made = 0;
  for (const games of STAGES) {
    await generateInWorker(page, made, games - made);
    made = games;
    rows[`${games} games`] = { MB: megabytes(await workerBytes(page)) };
  }
  await page.context().close();
  report("The worker's memory after generating games at every level in turn", rows);
}
