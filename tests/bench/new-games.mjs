import { LEVELS } from "../support/player.mjs";
import { report, spread, warmPlayer } from "./measure.mjs";

const GAMES = 100;

/** Runs in the page. */
async function timeGames({ level, games }) {
  const millis = [];
  const sheet = () => document.querySelector("[role=dialog]");
  while (millis.length < games) {
    await window.timed(() => document.querySelector("[aria-label='New game']").click(), sheet);
    await window.nextFrame();
    const choice = [...sheet().querySelectorAll("button")].find((button) => button.textContent.startsWith(level));
    millis.push(await window.timed(() => choice.click(), () => !sheet()));
    await window.nextFrame();
  }
  return millis;
}

export async function newGames(browser, site) {
  const rows = {};
  for (const level of LEVELS) {
    const { page } = await warmPlayer(browser, site);
    rows[level] = spread(await page.evaluate(timeGames, { level, games: GAMES }));
    await page.context().close();
  }
  report("New game, ms from the tap to the new board", rows);
}
