import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS } from "../support/player.mjs";
import { workerBytes } from "../support/worker-memory.mjs";
import { megabytes, report, spread, warmPlayer } from "./measure.mjs";

const GAMES = 6;
/** Files in the corpus, and how many of their puzzles to play, evenly spaced. */
const SETS = { "rated.tsv": 60, "solve/hardest-1106.txt": 10 };

/** Runs in the page: wins the game by hints, and gives the time that each took to appear. */
async function timeHints() {
  const millis = [];
  const find = (selector) => document.querySelector(selector);
  while (!find(".ending")) {
    millis.push(await window.timed(() => find(".tool.accent").click(), () => find(".hint")));
    while (find(".hint")) await window.timed(() => find(".hint .primary").click(), () => true);
    await window.nextFrame();
  }
  return millis;
}

function sample(file, count) {
  const puzzles = readFileSync(join(process.env.CORPUS, file), "utf8").match(/^[.\d]{81}/gm);
  return Array.from({ length: count }, (_, index) => puzzles[Math.floor(((index + 0.5) * puzzles.length) / count)]);
}

export async function hints(browser, site) {
  const player = await warmPlayer(browser, site);
  const rows = {};
  async function row(name, games, open) {
    const millis = [];
    for (const game of games) {
      await open(game);
      millis.push(...(await player.page.evaluate(timeHints)));
    }
    rows[name] = { ...spread(millis), "worker MB": megabytes(await workerBytes(player.page)) };
  }
  for (const level of LEVELS) await row(level, Array(GAMES).fill(level), () => player.newGame(level));
  for (const [file, count] of process.env.CORPUS ? Object.entries(SETS) : []) {
    await row(file, sample(file, count), async (puzzle) => {
      await player.page.goto(`${site.url}#p=${puzzle}`);
      await player.gridBecomes(puzzle);
    });
  }
  await player.page.context().close();
  report("Hint, ms from the tap to its first stage, over whole games", rows);
}
