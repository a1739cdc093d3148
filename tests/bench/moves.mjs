import { PHONE, Player } from "../support/player.mjs";
import { HARD, MASTER, EXTREME } from "../support/puzzles.mjs";
import { solutions } from "../support/sudoku.mjs";
import { report, spread } from "./measure.mjs";

/**
 * Runs in the page: `timeAction(act)` acts at the start of a frame, so that no wait for the display is counted. It gives
 * the milliseconds until that frame has been painted, and until the action's write has been committed too.
 */
function installTimer() {
  const writes = [];
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    writes.push(new Promise((resolve) => this.addEventListener("complete", resolve)));
    commit.call(this);
  };
  const { port1, port2 } = new MessageChannel();
  window.timeAction = (act) =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const start = performance.now();
        act();
        port1.onmessage = async () => {
          const drawn = performance.now() - start;
          const saves = (await Promise.all(writes.splice(0))).length;
          resolve({ drawn, done: performance.now() - start, saves });
        };
        port2.postMessage(null);
      });
    });
}

/** Runs in the page: plays all but the last cell, with a note, a mistake, an erasure, an undo and a redo on the way to each. */
async function play(solution) {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const click = (element) => () => element.click();
  const key = (digit) => click(document.querySelectorAll(".key")[digit - 1]);
  const tool = (index) => click(document.querySelectorAll(".tool")[index]);
  const times = [];
  const time = async (kind, act) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    times.push({ kind, ...(await window.timeAction(act)) });
  };
  for (const cell of cells.filter(({ dataset }) => !dataset.digit).slice(1, 31)) {
    const answer = Number(solution[cells.indexOf(cell)]);
    await time("select", () => cell.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true })));
    await time("notes on or off", tool(2));
    await time("note", key((answer % 9) + 1));
    await time("notes on or off", tool(2));
    await time("digit", key((answer % 9) + 1));
    await time("erase", key(10));
    await time("digit", key(answer));
    await time("undo or redo", tool(0));
    await time("undo or redo", tool(1));
  }
  return times;
}

export async function moves(browser, site) {
  const times = [];
  for (const puzzle of [HARD, MASTER, EXTREME]) {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    const player = new Player(await context.newPage(), PHONE);
    await context.addInitScript(installTimer);
    await player.visit(`${site.url}#p=${puzzle}`);
    await player.page.keyboard.press("f");
    await player.page.waitForTimeout(1500);
    const devtools = await context.newCDPSession(player.page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    times.push(...(await player.page.evaluate(play, solutions(puzzle)[0])));
    await context.close();
  }
  const rows = {};
  for (const kind of new Set(times.map(({ kind }) => kind))) {
    rows[kind] = spread(times.filter((time) => time.kind === kind).map(({ done }) => done));
  }
  const made = times.filter(({ kind }) => !/select|on or off/.test(kind));
  if (made.some(({ saves }) => saves === 0)) throw new Error("A move was not saved.");
  rows["all moves, until drawn"] = spread(made.map(({ drawn }) => drawn));
  rows["all moves, until saved too"] = spread(made.map(({ done }) => done));
  report("Moves with all notes showing, ms (CPU slowed fourfold)", rows);
}
