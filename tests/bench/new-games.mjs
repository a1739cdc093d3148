import { LEVELS } from "../support/player.mjs";
import { report, spread, warmPlayer } from "./measure.mjs";

const GAMES = 100;
const PREPARED_GAMES = 15;

/** Runs in the page. */
async function timeGames({ level, games, pause }) {
  const millis = [];
  const sheet = () => document.querySelector("[role=dialog]");
  while (millis.length < games) {
    await new Promise((resolve) => setTimeout(resolve, pause));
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
    const { page } = await warmPlayer(browser, site, { prepares: false });
    rows[level] = spread(await page.evaluate(timeGames, { level, games: GAMES, pause: 0 }));
    await page.context().close();
  }
  const player = await warmPlayer(browser, site);
  const { page } = player;
  const level = LEVELS.at(-1);
  await player.newGame(level);
  rows[`${level}, prepared`] = spread(await page.evaluate(timeGames, { level, games: PREPARED_GAMES, pause: 1500 }));
  await page.context().close();
  report("New game, ms from the tap to the new board, with nothing prepared ahead unless stated", rows);
}
