// Plays the release build in WebKit and Firefox, and leaves screenshots in target/browsers/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { SCRIPT, hostPage } from "../support/host.mjs";
import { eventually, withDigit } from "../support/player.mjs";
import { HARD } from "../support/puzzles.mjs";
import { DIST, serve } from "../support/server.mjs";
import { emptyCells, solutions } from "../support/sudoku.mjs";
import { BROWSERS, drive } from "./webdriver.mjs";

const PICTURES = join(DIST, "../target/browsers");
const ANIMATION = 1000;
const [SOLUTION] = solutions(HARD);

function playerOf(send, name) {
  /** Runs `script`, in which `root` is the element's shadow root if there is one, or else the document. */
  const run = (script, ...args) =>
    send("/execute/sync", { script: `const root = document.querySelector("nonet-sudoku")?.shadowRoot ?? document; ${script}`, args });
  const find = (selector) =>
    eventually(async () => (await run("return root.querySelector(arguments[0])", selector)) ?? assert.fail(`no ${selector}`));
  const click = async (selector) => {
    await find(selector);
    const [x, y] = await run("const box = root.querySelector(arguments[0]).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)", selector);
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  const grid = () => run('return [...root.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.digit ?? ".").join("")');
  return {
    find,
    click,
    grid,
    visit: (url) => send("/url", { url }),
    gridBecomes: (line) => eventually(async () => assert.equal(await grid(), line)),
    async enter(cell, digit) {
      await click(`[data-cell="${cell}"]`);
      await click(`.key:nth-of-type(${digit})`);
    },
    async fullHint() {
      for (const selector of [".tool.accent", ".hint.strip .primary", ".hint.strip .primary"]) await click(selector);
      await find(".hint.card");
    },
    async picture(title) {
      await setTimeout(ANIMATION);
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(join(PICTURES, `${name}-${title}.png`), await send("/screenshot"), "base64");
    },
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays a game with a hint and a reload, and an embed`, async (t) => {
    const host = hostPage(`${SCRIPT}<p>A host's page</p><nonet-sudoku level="medium" theme="dark" style="width: 380px"></nonet-sudoku>`);
    const site = await serve(DIST, { base: "/games/nonet/", pages: { "host.html": host } });
    t.after(site.close);
    const send = await drive(t, browser);
    const player = playerOf(send, name);
    await send("/window/rect", { width: 500, height: 880 });

    await player.visit(`${site.url}#p=${HARD}`);
    await player.enter(1, SOLUTION[1]);
    await player.gridBecomes(withDigit(HARD, 1, SOLUTION[1]));
    await player.fullHint();
    await player.picture("hint");
    await player.click(".hint .primary");
    await player.find(".after-card");
    const played = await player.grid();
    assert.equal(emptyCells(played).length, emptyCells(HARD).length - 2);
    await send("/refresh", {});
    await player.gridBecomes(played);
    await player.click(".bar [aria-label=Menu]");
    await player.find(".sheet");
    await player.picture("menu");
    await send("/back", {});
    await player.find(".screen:not([inert])");
    for (const cell of emptyCells(played)) await player.enter(cell, SOLUTION[cell]);
    await player.find(".ending");
    await player.picture("won");

    await player.visit(`${site.url}host.html`);
    await player.find("[role=gridcell]");
    const givens = await player.grid();
    const cell = givens.indexOf(".");
    await player.enter(cell, solutions(givens)[0][cell]);
    await player.fullHint();
    await player.picture("embed");
    await send("/refresh", {});
    await player.gridBecomes(withDigit(givens, cell, solutions(givens)[0][cell]));
  });
}
