import { LEVELS } from "../support/player.mjs";
import { report, spread, warmPlayer } from "./measure.mjs";

const GAMES = 100;
const VARIANTS = ["4×4", "6×6", "Diagonal", "Jigsaw", "Killer"];
const VARIANT_GAMES = 40;
const PREPARED_GAMES = 15;

/** Runs in the page. */
async function timeGames({ variant = "Classic", level, games, pause }) {
  const millis = [];
  const sheet = () => document.querySelector("[role=dialog]");
  while (millis.length < games) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    await window.timed(() => document.querySelector("[aria-label='New game']").click(), sheet);
    const button = (name) => [...sheet().querySelectorAll("button")].find(({ textContent }) => textContent.startsWith(name));
    button(variant).click();
    await window.nextFrame();
    const choice = button(level);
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
  for (const variant of VARIANTS) {
    const player = await warmPlayer(browser, site, { prepares: false });
    for (const button of ["New game", variant]) await player.press(button);
    const levels = await player.page.locator(".choice .label").allTextContents();
    await player.closeSheet();
    for (const level of levels) {
      rows[`${variant}, ${level}`] = spread(await player.page.evaluate(timeGames, { variant, level, games: VARIANT_GAMES, pause: 0 }));
    }
    await player.page.context().close();
  }
  const player = await warmPlayer(browser, site);
  const { page } = player;
  const level = LEVELS.at(-1);
  await player.newGame(level);
  rows[`${level}, prepared`] = spread(await page.evaluate(timeGames, { level, games: PREPARED_GAMES, pause: 1500 }));
  await page.context().close();
  report("New game, ms from the tap to the new board, with nothing prepared ahead unless stated", rows);
}
