import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EASY, EXTREME, HARD } from "../support/puzzles.mjs";
import { DIST } from "../support/server.mjs";
import { job, report, spread, warmPlayer } from "./measure.mjs";

const TARGET = join(DIST, "../target");

/** Runs in the page: types a puzzle, and times each given until the verdict on it has come. */
async function timeTyping(line) {
  const millis = [];
  for (const key of line) {
    const replies = window.replies;
    const start = performance.now();
    document.querySelector(".studio").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    while (key !== "." && window.replies === replies) await scheduler.postTask(() => {});
    if (key !== ".") millis.push(performance.now() - start);
    await window.nextFrame();
  }
  return millis;
}

function countReplies() {
  window.replies = 0;
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", () => window.replies++);
    }
  };
}

export async function solver(browser, site) {
  const player = await warmPlayer(browser, site);
  const { page } = player;
  await page.addInitScript(countReplies);
  await player.reload();
  const screen = await player.open(`${site.url}#/solver`);
  const shown = (text) => screen.root.getByText(text).first().waitFor({ timeout: 300_000 });
  const typing = [];
  for (const puzzle of [EASY, HARD, EXTREME]) {
    await screen.press("Clear");
    await page.waitForTimeout(500);
    typing.push(...(await page.evaluate(timeTyping, puzzle)));
  }
  const jobs = {};
  for (const count of [2, 100_000]) {
    const path = join(TARGET, "puzzles.txt");
    writeFileSync(path, execFileSync(join(TARGET, "release/nonet"), ["generate", "--level=easy", `--count=${count}`], { maxBuffer: 2 ** 24 }));
    jobs[`open a file of ${count}`] = await job(player, async () => {
      await screen.root.locator("[type=file]").setInputFiles(path);
      await shown(`${count.toLocaleString("en")} puzzles`);
    });
  }
  for (const [name, puzzle] of Object.entries({ easy: EASY, extreme: EXTREME })) {
    jobs[`walk through, ${name}`] = await job(player, async () => {
      await page.goto(`${site.url}#/walk/p=${puzzle}`);
      await screen.gridBecomes(puzzle);
      await shown(/^Step 1 of/);
    });
    jobs[`all steps at the start, ${name}`] = await job(player, async () => {
      await screen.press("All steps here");
      await shown(/every step that/);
    });
  }
  await page.context().close();
  report("Solver, ms from a typed given to its verdict", [spread(typing)]);
  report("Solver, ms (a freeze under 50 reads 0)", jobs);
}
