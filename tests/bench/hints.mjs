import { LEVELS, report, spread, warmPlayer } from "./measure.mjs";

const GAMES = 6;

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

export async function hints(browser, site) {
  const player = await warmPlayer(browser, site);
  const rows = {};
  for (const level of LEVELS) {
    const millis = [];
    for (let game = 0; game < GAMES; game++) {
      await player.newGame(level);
      millis.push(...(await player.page.evaluate(timeHints)));
    }
    rows[level] = spread(millis);
  }
  await player.page.context().close();
  report("Hint, ms from the tap to its first stage, over whole games", rows);
}
