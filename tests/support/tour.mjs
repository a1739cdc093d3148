// A walk through every state of the play screen. It goes by keys and classes, so it is the same in every language.

import { EASY, EASY_SOLUTION, MASTER } from "./puzzles.mjs";
import { emptyCells } from "./sudoku.mjs";

/** The sheets that the menu opens: the place of each one's item, from either end, and what it shows once it has loaded. */
const SHEETS = [
  ["new game", 0, ".choice"],
  ["games", 1, ".thumbnail"],
  ["settings", -10, ".setting"],
  ["shortcuts", -9, ".shortcut"],
  ["bookmarks", -7, ".bookmark"],
  ["needs", -2, ".need"],
];

async function chooseItem(page, place) {
  await page.locator(".item").first().waitFor();
  await (await page.locator(".item").all()).at(place).click();
}

/** Turns every tool on, takes up `settings`, and awaits `look(name)` in each state. */
export async function tour(site, player, settings, look) {
  const { page } = player;
  const store = (chosen) => Object.entries(chosen).forEach(([name, choice]) => localStorage.setItem(`nonet.${name}`, choice));
  await page.addInitScript(store, { tools: "all", ...settings });
  const shown = (selector) => page.locator(selector).filter({ visible: true }).first().waitFor();
  const steps = {
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async at(cell, ...keys) {
      await player.cell(cell).focus();
      await steps.keys(...keys);
    },
    async stop(name, selector) {
      await shown(selector);
      await look(name);
    },
    shown,
  };

  await player.visit(`${site.url}#p=${EASY}`);
  await markedBoard(steps);
  await hints(steps);
  await sheets(page, steps);
  await endings(page, steps);
  await page.goto(`${site.url}#p=${MASTER}`);
  await player.gridBecomes(MASTER);
  await chain(page, steps);
  await page.goto(`${site.url}#p=123`);
  await steps.stop("notice", ".notice");
}

async function markedBoard({ at, keys, stop }) {
  await at(1, "Alt+1", "Alt+4", "Alt+8");
  await at(2, "m", "1", "9", "Alt+9", "m");
  await keys("k");
  for (const [index, cell] of [9, 10, 11, 12, 13, 14, 15, 16, 17].entries()) await at(cell, String(index + 1));
  await stop("colouring", ".colouring");
  await keys("k");
  await at(3, EASY_SOLUTION[3], "g");
  await at(0, "7");
  await at(4, "s");
  await stop("marks and errors", "[aria-invalid]");
  await at(0, "s", "v");
  await stop("remark", ".remark");
  await keys("p");
  await stop("paused", ".cover");
  await keys("p");
}

async function hints({ keys, shown, stop }) {
  await keys("h");
  await stop("correction", ".hint.card");
  await keys("h");
  await shown(".tools");
  for (const [name, selector] of [["where", ".hint.strip"], ["technique", ".hint.strip"], ["why", ".hint.card"]]) {
    await keys("h");
    await stop(`hint: ${name}`, selector);
  }
  await keys("Escape");
}

async function sheets(page, { keys, stop }) {
  const openMenu = () => page.locator(".bar .row button").last().click();
  await openMenu();
  await stop("menu", ".item");
  for (const [name, item, content] of SHEETS) {
    await chooseItem(page, item);
    await stop(name, `.sheet ${content}`);
    await keys("Escape");
    await openMenu();
  }
}

/** Starts with the menu open. */
async function endings(page, { at, keys, stop }) {
  await chooseItem(page, -3);
  await stop("solution shown", ".ending");
  await keys("Control+z");
  for (const cell of emptyCells(EASY)) await at(cell, EASY_SOLUTION[cell]);
  await stop("won", ".figures");
}

async function chain(page, { keys, shown, stop }) {
  for (;;) {
    await keys("h");
    await shown(".hint.strip");
    await keys("h", "h");
    await shown(".hint.card");
    if ((await page.locator(".arrowhead").count()) > 2) break;
    await keys("h");
  }
  await stop("chain", ".hint.card");
  await keys(".", ".");
  await stop("inference", ".hint.card");
}
